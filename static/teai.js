// Small comforts for every page. Nothing depends on them.

/** @param {string} text */
const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");

function findNames() {
  const finder = document.querySelector("input[data-finder]");
  if (!(finder instanceof HTMLInputElement)) return;
  finder.hidden = false;
  const words = fold(finder.value).split(/\s+/);
  for (const row of document.querySelectorAll("[data-findable]")) {
    const text = fold([...row.querySelectorAll(".who")].map((who) => who.textContent).join(" ") || (row.textContent ?? ""));
    row.toggleAttribute("hidden", !words.every((word) => text.includes(word)));
  }
}

document.addEventListener("input", (event) => event.target instanceof Element && event.target.matches("[data-finder]") && findNames());
document.addEventListener("patched", findNames);
findNames();
const search = document.querySelector("[data-search-first] [data-finder]");
if (search instanceof HTMLElement) search.focus();

for (const button of document.querySelectorAll("[data-print]")) button.addEventListener("click", () => print());
// A link to `#print` prints at once, and a reload does not.
if (location.hash === "#print") {
  history.replaceState(null, "", location.pathname + location.search);
  addEventListener("load", () => print());
}

// Pointing at a result in the standings lights up the opponent's row.
for (const name of ["pointerover", "focusin"]) {
  document.addEventListener(name, ({ target }) => {
    const result = target instanceof Element ? target.closest("[data-against]") : null;
    document.querySelector(".pointed")?.classList.remove("pointed");
    result?.closest("tbody")?.querySelector(`[data-player="${result.getAttribute("data-against")}"]`)?.classList.add("pointed");
  });
}

const zone = document.querySelector("[data-own-zone] input[name=time_zone]");
if (zone instanceof HTMLInputElement && !zone.value) {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  zone.value = own.includes("/") && own !== "Etc/Unknown" ? own : "";
}

// After a POST, the address becomes that of the page shown, so that a reload repeats nothing.
const canonical = document.querySelector("link[rel=canonical]");
if (canonical) history.replaceState(null, "", canonical.getAttribute("href"));

// A notice is about the last request, so it must not come back on a reload or in a shared link.
const address = new URL(location.href);
if (address.searchParams.has("done")) {
  for (const name of ["done", "about"]) address.searchParams.delete(name);
  history.replaceState(null, "", address);
}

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

// A mail's link ends its notices in one click. A scanner that only fetches the page ends nothing.
const atOnce = document.querySelector("form[data-send-at-once]");
if (atOnce instanceof HTMLFormElement) atOnce.submit();

// The clipboard's own interface needs HTTPS, which a hall lacks.
for (const button of document.querySelectorAll("[data-copy]")) {
  const text = button.parentElement?.querySelector("textarea");
  button.removeAttribute("hidden");
  button.addEventListener("click", () => {
    text?.select();
    if (document.execCommand("copy")) button.textContent = button.getAttribute("data-copy");
  });
}
