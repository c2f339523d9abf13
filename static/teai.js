// Small comforts for every page. Nothing depends on them.

/** @param {string} text */
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");

function findNames() {
  const finder = document.querySelector("input[data-finder]");
  if (!(finder instanceof HTMLInputElement)) return;
  finder.hidden = false;
  const words = fold(finder.value).split(/\s+/);
  for (const row of document.querySelectorAll("[data-findable]")) {
    const text = fold(row.textContent ?? "");
    row.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
  }
}

document.addEventListener("input", (event) => event.target instanceof Element && event.target.matches("[data-finder]") && findNames());
document.addEventListener("refreshed", findNames);
findNames();
const search = document.querySelector("[data-search-first] [data-finder]");
if (search instanceof HTMLElement) search.focus();

// At the desk, the key that names the winner also sends the result.
const keyed = document.querySelector("#keyed");
if (keyed instanceof HTMLInputElement) {
  keyed.addEventListener("input", () => /^\s*\d+\s*[bwd]$/i.test(keyed.value) && keyed.form?.requestSubmit());
  // An Enter from habit finds the box empty, and the next digits must not join those of a refused entry.
  keyed.form?.addEventListener("submit", (event) => keyed.value.trim() || event.preventDefault());
  keyed.addEventListener("focus", () => keyed.select());
  if (keyed.value) keyed.select();
}

for (const button of document.querySelectorAll("[data-print]")) button.addEventListener("click", () => print());

const zone = document.querySelector("[data-own-zone] input[name=time_zone]");
if (zone instanceof HTMLInputElement && !zone.value) {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  zone.value = own.includes("/") && own !== "Etc/Unknown" ? own : "";
}

// A notice is about the last request, so it must not come back on a reload or in a shared link.
const address = new URL(location.href);
if (address.searchParams.has("done")) {
  for (const name of ["done", "count", "was", "last"]) address.searchParams.delete(name);
  history.replaceState(null, "", address);
}

// A double click must not add a player, or create an event, twice.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.method !== "post") return;
  if (form.hasAttribute("data-sent")) event.preventDefault();
  form.setAttribute("data-sent", "");
  setTimeout(() => form.removeAttribute("data-sent"), 2000);
});

// While colours await a draw, the guess may be made on another phone. A live page hears of it by its stream.
if (document.querySelector("[data-awaited]") && !document.querySelector("[data-stream]")) {
  setInterval(async () => {
    if (document.hidden || document.querySelector("details[open]")) return;
    const page = await fetch(location.href).catch(() => null);
    if (page?.ok && !(await page.text()).includes(" data-awaited")) location.reload();
  }, 3000);
}

// A bracket that is wider than the screen opens at its latest games.
for (const bracket of document.querySelectorAll(".bracket")) {
  const latest = [...bracket.querySelectorAll("section:has(a[href])")].at(-1);
  bracket.scrollLeft = (latest?.getBoundingClientRect().right ?? 0) - bracket.getBoundingClientRect().right;
}

// Going back keeps what was typed into the form before.
document.querySelector("[data-back]")?.addEventListener("click", (event) => {
  if (history.length < 2) return;
  event.preventDefault();
  history.back();
});
