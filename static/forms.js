// Sends a live page's forms without leaving it, so that its place and whatever else was typed are kept.
// Uploads, and the forms within an element marked `data-leaves`, are sent as on any other page.

import { guardingTaps } from "./patch.js";
import { post, setting } from "./stream.js";

/** A retry reuses its form's token, and a new action gets a new one. */
export const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Each busy form's latest request. @type {WeakMap<Element, { content: string, done: Promise<void> }>} */
const latest = new WeakMap();

/**
 * Sends one request of a form at a time. A second tap on the same button is dropped, and any other waits its turn.
 * @param {Element} form
 * @param {string} content
 * @param {() => Promise<void>} send
 */
export async function inTurn(form, content, send) {
  const before = latest.get(form);
  if (before?.content === content) return;
  const own = { content, done: (before?.done ?? Promise.resolve()).then(send) };
  latest.set(form, own);
  form.setAttribute("aria-busy", "true");
  await own.done;
  if (latest.get(form) !== own) return;
  latest.delete(form);
  form.removeAttribute("aria-busy");
}

/**
 * Shows in a form why it was not saved, until it is sent again.
 * @param {Element} form
 * @param {string} text
 * @param {number} version The complaint also goes once the form has a later version than this.
 */
export function complain(form, text, version = Infinity) {
  const complaint = Object.assign(document.createElement("p"), { className: "error", role: "alert", textContent: text });
  complaint.dataset.version = String(version);
  form.append(complaint);
}

const NOTICES_LAST = 30000;
let answeredAt = Date.now();
/** The form that the refusal on the page is about. @type {Element | undefined} */
let refused;

/** A refusal goes with its form, and an old notice goes once the page has moved on. */
function dropOldAnswers() {
  const old = [refused?.isConnected === false && "answer", Date.now() - answeredAt > NOTICES_LAST && "notices"];
  for (const part of old.map((id) => id && document.getElementById(id))) {
    if (part && part.children.length > 0) guardingTaps(() => part.replaceChildren());
  }
}

document.addEventListener("patched", dropOldAnswers);

function showAnswer() {
  document.querySelector("#answer .faults, #answer .secret")?.closest("#answer")?.scrollIntoView({ block: "nearest" });
  const notices = document.getElementById("notices");
  notices?.classList.add("floating");
  notices?.getAnimations().forEach((fading) => (fading.currentTime = 0));
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} token
 * @param {string} action
 * @param {string[][]} fields
 */
async function sendInPlace(form, token, action, fields) {
  form.querySelector(".error[data-version]")?.remove();
  refused = undefined;
  answeredAt = Date.now();
  const answer = await post(action, new URLSearchParams(fields));
  if (!answer) {
    complain(form, setting(document, "unanswered"));
  } else if (answer.isShown) {
    token.value = "";
    if (answer.reply.ok) form.reset();
    else if (form.isConnected) refused = form;
    showAnswer();
    document.dispatchEvent(new Event("answered"));
  } else if (answer.reply.redirected) {
    location.assign(answer.reply.url);
  } else {
    leaveWith(action, fields);
  }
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
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !form.matches("main [method=post]")) return;
  const token = form.elements.namedItem("once");
  if (!(token instanceof HTMLInputElement)) return;
  // A form that came by the stream has no token yet.
  token.value ||= newToken();
  if (form.matches("[enctype], [data-leaves] form")) return;
  event.preventDefault();
  const fields = [...new FormData(form, event.submitter)].map(([name, value]) => [name, String(value)]);
  const action = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.href;
  void inTurn(form, JSON.stringify([action, fields]), () => sendInPlace(form, token, action, fields));
});
