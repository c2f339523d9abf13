// Offers known people and names from the rating lists as one is typed, and fills in the form from the one that is chosen.

const form = document.querySelector("form[data-complete]");
const field = (/** @type {string} */ name) => {
  const found = form?.querySelector(`input[name="${name}"]`);
  return found instanceof HTMLInputElement ? found : undefined;
};
const NAMES = ["last_name", "first_name"];
const IDENTITY = ["egf_pin", "ffg_licence", "aga_id", "born", "person"];
const FIELDS = [...NAMES, "rank", "rating", "club", "country", ...IDENTITY];
const list = Object.assign(document.createElement("div"), { className: "suggestions" });
list.setAttribute("aria-live", "polite");
field("last_name")?.closest(".field")?.append(list);
let asked = 0;
/** @type {Record<string, string | number | null> | undefined} */
let chosen;

/** @param {Record<string, string | number | null>} player */
function offer(player) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  const details = [player.rank, player.rating, player.club, player.country, player.source];
  const small = Object.assign(document.createElement("small"), { textContent: details.filter(Boolean).join(" · ") });
  button.append(`${player.last_name} ${player.first_name} `, small);
  button.addEventListener("click", () => {
    for (const name of FIELDS) Object.assign(field(name) ?? {}, { value: String(player[name] ?? "") });
    chosen = player;
    asked += 1;
    list.replaceChildren();
    field("rank")?.focus();
  });
  return button;
}

// A name that is typed over is someone else's. A rating list has no accents, so one part of its names may be mended.
function forgetChosen() {
  const keepsAName = NAMES.some((name) => field(name)?.value === chosen?.[name]);
  if (!field("person")?.value && (!chosen || keepsAName)) return;
  for (const name of IDENTITY) Object.assign(field(name) ?? {}, { value: "" });
  chosen = undefined;
}

async function complete() {
  forgetChosen();
  const [own, typed] = [(asked += 1), `${field("last_name")?.value} ${field("first_name")?.value}`];
  const query = new URLSearchParams({ q: typed, people: field("person") ? "1" : "0" });
  const reply = await fetch(`${form?.getAttribute("data-complete")}?${query}`).catch(() => null);
  const found = reply?.ok ? (await reply.json()).items : [];
  if (own === asked) list.replaceChildren(...found.map(offer));
}

for (const name of NAMES) field(name)?.addEventListener("input", complete);
form?.addEventListener("keydown", (event) => {
  if (!(event instanceof KeyboardEvent) || !list.firstChild) return;
  if (event.key === "Escape") list.replaceChildren();
  const buttons = [...list.querySelectorAll("button")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  (buttons[buttons.findIndex((button) => button === document.activeElement) + step] ?? field("last_name"))?.focus();
});
