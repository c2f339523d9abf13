// Sends a live page's forms without leaving it, so that its place and whatever else was typed are kept.

import { post, setting, warn } from "./stream.js";

/** A form's token is used for one answer, so that a second try is known for what it is, and a second use is not. */
export const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

function showAnswer() {
  document.querySelector("#answer .faults, #answer .secret")?.closest("#answer")?.scrollIntoView({ block: "nearest" });
  const notices = document.getElementById("notices");
  notices?.classList.add("floating");
  notices?.getAnimations().forEach((fading) => (fading.currentTime = 0));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function sendInPlace(form, button) {
  const token = form.elements.namedItem("once");
  if (!(token instanceof HTMLInputElement) || form.hasAttribute("aria-busy")) return;
  token.value ||= newToken();
  const fields = [...new FormData(form, button)].map(([name, value]) => [name, String(value)]);
  const action = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  form.setAttribute("aria-busy", "true");
  const answer = await post(action, new URLSearchParams(fields));
  warn(answer ? "" : setting(document, "unanswered"));
  if (answer?.isShown) {
    token.value = "";
    if (answer.reply.ok) form.reset();
    showAnswer();
    document.dispatchEvent(new Event("answered"));
  } else if (answer?.reply.redirected) {
    location.assign(answer.reply.url);
  } else if (answer) {
    leaveWith(action, fields);
  }
  form.removeAttribute("aria-busy");
}

/**
 * Sends fields again as a plain form does, for an answer that is a page of its own, such as a question.
 * @param {string} action
 * @param {string[][]} fields
 */
export function leaveWith(action, fields) {
  const form = Object.assign(document.createElement("form"), { method: "post", action });
  form.append(...fields.map(([name, value]) => Object.assign(document.createElement("input"), { type: "hidden", name, value })));
  document.body.append(form);
  form.submit();
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !form.matches("main [method=post]:not([enctype])")) return;
  event.preventDefault();
  void sendInPlace(form, event.submitter);
});
