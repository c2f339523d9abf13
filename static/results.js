// Saves a tapped result without leaving the round, and lets the keyboard do the tapping.

const rows = () => [...document.querySelectorAll("form.game:not([hidden])")];
const open = () => document.querySelectorAll("form.game.open").length;

/** @param {Element | undefined} row */
const focus = (row) => row?.querySelector("button")?.focus();

/**
 * @param {Element} row
 * @param {string} text
 */
function complain(row, text) {
  row.querySelector(".error")?.remove();
  row.append(Object.assign(document.createElement("p"), { className: "error", role: "alert", textContent: text }));
}

/**
 * @param {HTMLFormElement} row
 * @param {string} winner
 */
async function save(row, winner) {
  if (row.hasAttribute("aria-busy")) return;
  row.setAttribute("aria-busy", "true");
  const body = new URLSearchParams({ winner, version: String(new FormData(row).get("version")) });
  try {
    const response = await fetch(row.action, { method: "POST", body, headers: { "Teai-Fragment": "row" } });
    const text = await response.text();
    // An earlier round's result needs a reason, which a page of its own asks for.
    if (response.status === 428) {
      row.append(Object.assign(document.createElement("input"), { type: "hidden", name: "winner", value: winner }));
      return row.submit();
    }
    if (!response.ok) return complain(row, text);
    const fresh = document.createRange().createContextualFragment(text).firstElementChild;
    const [wasOpen, hadFocus] = [open() > 0, row.contains(document.activeElement)];
    if (fresh) row.replaceWith(fresh);
    if (fresh && hadFocus) focus(fresh);
    // The round has just been completed or reopened, so the director's next step has changed.
    if (wasOpen !== open() > 0) {
      history.scrollRestoration = wasOpen ? "manual" : "auto";
      history.replaceState(null, "", location.pathname);
      location.reload();
    }
  } catch {
    complain(row, document.querySelector(".games")?.getAttribute("data-unsaved") ?? "");
  } finally {
    row.removeAttribute("aria-busy");
  }
}

document.querySelector("main")?.addEventListener("submit", (event) => {
  if (event instanceof SubmitEvent && event.target instanceof HTMLFormElement && event.target.matches(".game")) {
    event.preventDefault();
    const question = event.target.getAttribute("data-ask");
    if (question && !event.submitter?.matches(".won") && !confirm(question)) return;
    void save(event.target, event.submitter?.getAttribute("value") ?? "");
  }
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
history.scrollRestoration = "auto";
