// Steps through a record, and follows a game that is still being played.

import { disc, positionAfter, readMoves } from "./goban.js";

/**
 * @param {HTMLElement} figure
 * @param {HTMLInputElement} slider
 */
function replay(figure, slider) {
  let moves = readMoves(figure.dataset.moves ?? "");
  const { live } = figure.dataset;

  function draw() {
    const { stones, played } = positionAfter(moves, slider.valueAsNumber);
    const isFinal = !live && slider.value === slider.max;
    figure.classList.toggle("replaying", !isFinal);
    figure.querySelector("output")?.replaceChildren(slider.value);
    figure.querySelector(".replayed")?.replaceChildren(
      ...(isFinal ? [] : [...stones].map(([point, colour]) => disc(point, colour))),
      ...(played ? [disc(played, "last", 0.22)] : []),
    );
  }

  /** @param {string} address */
  async function follow(address) {
    const reply = document.hidden ? null : await fetch(address).catch(() => null);
    if (reply?.status === 404 && !document.querySelector("form:focus-within")) return location.reload();
    const text = reply?.ok && (await reply.text().catch(() => null));
    if (typeof text === "string") {
      const isAtEnd = slider.value === slider.max;
      moves = readMoves(text);
      slider.max = String(moves.length - 1);
      if (isAtEnd) slider.value = slider.max;
      draw();
    }
    setTimeout(follow, 2000, address);
  }

  /** @param {number} by */
  function step(by) {
    slider.valueAsNumber += by;
    draw();
  }

  slider.addEventListener("input", draw);
  for (const button of figure.querySelectorAll("button")) {
    button.addEventListener("click", () => step(Number(button.value)));
  }
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") step(event.key === "ArrowLeft" ? -1 : 1);
  });
  const svg = figure.querySelector("svg");
  let touched = 0;
  svg?.addEventListener("pointerdown", (event) => (touched = event.clientX));
  svg?.addEventListener("pointerup", (event) => {
    if (Math.abs(event.clientX - touched) > 40) step(Math.sign(touched - event.clientX));
  });
  figure.querySelector(".replay")?.removeAttribute("hidden");
  draw();
  if (live) setTimeout(follow, 2000, live);
}

const figure = document.querySelector("#board");
const slider = figure?.querySelector("input");
if (figure instanceof HTMLElement && slider) replay(figure, slider);

// A tap on a group loads the page again, so the reason that was typed goes with it.
figure?.addEventListener("click", (event) => {
  const group = event.target instanceof Element ? event.target.closest("svg a") : null;
  const reason = document.querySelector("#ruling_reason");
  if (!group || !(reason instanceof HTMLInputElement) || !reason.value) return;
  const address = new URL(group.getAttribute("href") ?? "", location.href);
  address.searchParams.set(reason.name, reason.value);
  group.setAttribute("href", address.href);
});

// The phone that records this game finds its way back to the recorder.
const own = document.querySelector("[data-own-recording]");
const recorder = own && localStorage.getItem(`recorder ${own.getAttribute("data-own-recording")}`);
if (recorder) {
  own.querySelector("a")?.setAttribute("href", recorder);
  own.removeAttribute("hidden");
}
