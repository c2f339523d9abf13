// Puts a player's next game into the page's title, and chimes when that changes.

/** A hidden page gives up its stream, so it asks this often. */
const WHILE_HIDDEN = 15000;
const CHOICE = "teai-chime";

const usualTitle = document.title;
const headlines = () => [...document.querySelectorAll("[data-headline]")].map((card) => card.getAttribute("data-headline"));
let known = headlines();
let isUnread = false;
/** A browser allows sound only after a tap. @type {AudioContext | undefined} */
let audio;

function chime() {
  if (!audio) return;
  for (const [at, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + at / 5;
    const [tone, loudness] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0.3 })];
    loudness.gain.setTargetAtTime(0, start, 0.15);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1);
  }
}

function update() {
  const news = headlines().find((headline) => !known.includes(headline));
  known = headlines();
  isUnread = document.hidden && (isUnread || news !== undefined);
  document.title = (isUnread ? "● " : "") + [news ?? known[0], usualTitle].filter(Boolean).join(" · ");
  if (news && localStorage.getItem(CHOICE)) chime();
}

const box = document.querySelector("#chime input");
if (box instanceof HTMLInputElement) {
  box.parentElement?.removeAttribute("hidden");
  box.checked = localStorage.getItem(CHOICE) !== null;
  document.addEventListener("click", () => box.checked && (audio ??= new AudioContext()));
  box.addEventListener("change", () => {
    if (!box.checked) return localStorage.removeItem(CHOICE);
    localStorage.setItem(CHOICE, "1");
    chime();
  });
}
document.addEventListener("patched", update);
document.addEventListener("visibilitychange", update);
setInterval(() => document.hidden && document.dispatchEvent(new Event("stale")), WHILE_HIDDEN);
update();
