// The desk's box for results. `12b` is sent at its last key, and the box is at once free for the next.

import { leaveWith, newToken } from "./forms.js";
import { post } from "./stream.js";

const RETRY = 2000;
/** Sent in the order typed, one at a time. @type {URLSearchParams[]} */
const waiting = [];

/**
 * A line for an entry stays until its table is keyed again, since the next entry's answer would hide a refusal.
 * @param {string} keyed
 * @param {string} words Empty for an entry that was saved.
 */
function note(keyed, words) {
  const unsaved = document.querySelector("#unsaved-keys");
  const table = String(parseInt(keyed));
  unsaved?.querySelectorAll(`[data-table="${table}"], [data-table="NaN"]`).forEach((line) => line.remove());
  if (!words) return;
  const line = Object.assign(document.createElement("p"), { className: "faults", textContent: `${keyed} · ${words}` });
  line.dataset.table = table;
  line.addEventListener("click", () => line.remove());
  unsaved?.append(line);
}

/** @param {HTMLInputElement} box */
async function sendAll(box) {
  const unsaved = document.querySelector("#unsaved-keys");
  for (; waiting.length > 0; waiting.shift()) {
    const keyed = waiting[0].get("keyed") ?? "";
    let answer;
    while (!(answer = await post(location.pathname, waiting[0]))) {
      note(keyed, unsaved?.getAttribute("data-retrying") ?? "");
      await new Promise((resume) => setTimeout(resume, RETRY));
    }
    const refusal = answer.page.querySelector(answer.isShown ? "#keying .error, .faults" : "main h1 + p")?.textContent?.trim();
    if (!answer.isShown && waiting.length === 1 && !box.value) return leaveWith(location.pathname, [...waiting.splice(0)[0]]);
    note(keyed, answer.isShown && answer.reply.ok ? "" : (unsaved?.getAttribute("data-refused") ?? "") + " " + refusal);
    document.querySelectorAll("#answer .faults, #keying .error").forEach((repeated) => repeated.remove());
  }
}

// The box may not be there yet: it comes by the stream when round 1 is published.
const main = document.querySelector("main");
main?.addEventListener("input", ({ target: box }) => {
  if (box instanceof HTMLInputElement && box.id === "keyed" && /^\s*\d+\s*[bwd]$/i.test(box.value)) box.form?.requestSubmit();
});
main?.addEventListener("submit", (event) => {
  const box = document.querySelector("#keyed");
  if (!(box instanceof HTMLInputElement) || !box.form || event.target !== box.form) return;
  event.preventDefault();
  // An Enter from habit finds the box empty.
  if (!box.value.trim()) return;
  waiting.push(new URLSearchParams({ once: newToken(), round: String(new FormData(box.form).get("round")), keyed: box.value }));
  box.value = "";
  if (waiting.length === 1) void sendAll(box);
});
addEventListener("beforeunload", (event) => waiting.length > 0 && event.preventDefault());
