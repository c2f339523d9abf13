// Saves a tapped result without leaving the round, and lets the keyboard do the tapping.

import { complain, inTurn, leaveWith, newToken } from "./forms.js";
import { hold, parse, patch } from "./patch.js";

const rows = () => [...document.querySelectorAll("form.game:not([hidden])")];
const open = () => document.querySelectorAll("form.game.open").length;

/** @param {Element | undefined} row */
const focus = (row) => row?.querySelector("button")?.focus();

/** @param {Element | null} row */
const versionOf = (row) => Number(row?.querySelector("[name=version]")?.getAttribute("value"));

function dropOldComplaints() {
  for (const complaint of document.querySelectorAll(".error[data-version]")) {
    if (versionOf(complaint.closest("form")) > Number(complaint.getAttribute("data-version"))) complaint.remove();
  }
}

/**
 * @param {HTMLFormElement} row
 * @param {string} winner
 */
async function save(row, winner) {
  row.querySelector(".error")?.remove();
  // The desk lists only open games, and the next one must not slide under the finger.
  const openGames = row.closest("#open-games");
  if (openGames) hold(openGames);
  const version = versionOf(row);
  const wasLastOpen = row.matches(".open") && open() === 1;
  const body = new URLSearchParams({ winner, version: String(version) });
  try {
    const headers = { "Teai-Fragment": "row" };
    const response = await fetch(row.action, { method: "POST", body, headers, signal: AbortSignal.timeout(20000) });
    const text = await response.text();
    // An earlier round's result needs a reason, which a page of its own asks for.
    if (response.status === 428) return leaveWith(row.action, [...body, ["once", newToken()]]);
    if (!response.ok) return complain(row, text);
    const fresh = parse(text).body.firstElementChild;
    // The stream may have brought a later version meanwhile.
    if (fresh && versionOf(fresh) > versionOf(row)) patch(row, Object.assign(fresh, { id: row.id }));
    // The director's next step is at the top.
    if (wasLastOpen && open() === 0) {
      scrollTo(0, 0);
      document.dispatchEvent(new Event("answered"));
    }
  } catch {
    complain(row, document.querySelector(".games")?.getAttribute("data-unsaved") ?? "", version);
    dropOldComplaints();
  }
}

document.addEventListener("patched", dropOldComplaints);
document.querySelector("main")?.addEventListener("submit", (event) => {
  const row = event.target;
  if (!(row instanceof HTMLFormElement) || !row.matches(".game")) return;
  event.preventDefault();
  const question = row.getAttribute("data-ask");
  if (question && !event.submitter?.matches(".won") && !confirm(question)) return;
  const winner = event.submitter?.getAttribute("value") ?? "";
  void inTurn(row, winner, () => save(row, winner));
});

/** @type {Record<string, string | undefined>} */
const BUTTONS = {
  b: "button:has(.black)",
  w: "button:has(.white)",
  d: "button[value=draw]",
  x: "button[value=none]",
};

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof HTMLInputElement && event.key !== "ArrowDown";
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const all = rows();
  const at = all.findIndex((row) => row.contains(document.activeElement));
  const selector = BUTTONS[event.key.toLowerCase()];
  const button = selector && all[at]?.querySelector(selector);
  if (button instanceof HTMLButtonElement) {
    button.click();
    if (button.value !== "none") focus(all.slice(at + 1).find((row) => row.matches(".open")));
  } else if (event.key === "ArrowDown" && all.length > 0) {
    focus(at < 0 ? (all.find((row) => row.matches(".open")) ?? all[0]) : all[at + 1]);
  } else if (event.key === "ArrowUp" && at > 0) {
    focus(all[at - 1]);
  } else {
    return;
  }
  event.preventDefault();
});

document.querySelector("[data-keys]")?.removeAttribute("hidden");
