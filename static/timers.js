// What a live page does by the clock: countdowns, and the turning of a projector's pages.

/** @type {WeakMap<Element, { left: string | null, end: number }>} Counted from the server's figure, not the device's clock. */
const countdowns = new WeakMap();

function tick() {
  for (const clock of document.querySelectorAll("[data-left]")) {
    const left = clock.getAttribute("data-left");
    if (countdowns.get(clock)?.left !== left) countdowns.set(clock, { left, end: Date.now() + 1000 * Number(left) });
    const seconds = Math.round(((countdowns.get(clock)?.end ?? 0) - Date.now()) / 1000);
    const [hours, ...rest] = [3600, 60, 1].map((unit) => Math.floor(Math.abs(seconds) / unit));
    const time = [...(hours ? [hours] : []), ...rest.map((part) => String(part % 60).padStart(2, "0"))].join(":");
    clock.textContent = Math.abs(seconds) < 86400 ? `${seconds > 0 ? "−" : "+"}${time}` : "";
  }
}

document.addEventListener("patched", tick);
setInterval(tick, 1000);
tick();

// A projector turns its own pages, each ending on a whole row, and then goes on to the next section.
setInterval(() => {
  const screens = document.querySelector("[data-turning]");
  if (!screens) return;
  const at = Math.round(screens.scrollTop / screens.clientHeight);
  const list = screens.children[at]?.querySelector("ul");
  if (!list) return;
  const { top, bottom } = list.getBoundingClientRect();
  const cut = [...list.children].find((row) => row.getBoundingClientRect().bottom > bottom + 1);
  list.scrollTop = cut ? list.scrollTop + cut.getBoundingClientRect().top - top : 0;
  if (!cut) screens.children[(at + 1) % screens.children.length].scrollIntoView({ block: "nearest" });
}, 8000);

// The games' clocks run on with no change that a stream would tell of.
setInterval(() => !document.hidden && document.querySelector("[data-changes-by-itself]") && document.dispatchEvent(new Event("stale")), 10000);
