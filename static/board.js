// Steps through a record. The server lists what each move changed, so no rule of Go lives here.

/** @param {string} point An SGF point. */
function disc(point, radius = 0.47, className = "") {
  const circle = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  const [cx, cy] = [0, 1].map((at) => point.charCodeAt(at) - "a".charCodeAt(0));
  for (const [name, value] of Object.entries({ cx, cy, r: radius, class: className })) {
    circle.setAttribute(name, String(value));
  }
  return circle;
}

/**
 * @param {HTMLElement} figure
 * @param {HTMLInputElement} slider
 */
function replay(figure, slider) {
  const moves = (figure.dataset.moves ?? "").split(";").map((move) => move.split(" "));

  function draw() {
    const number = slider.valueAsNumber;
    const isLast = number === moves.length - 1;
    const changes = moves.slice(0, number + 1).flatMap((move) => move.slice(1));
    const points = new Map(changes.map((change) => [change.slice(0, 2), change.slice(2)]));
    const stones = [...points].filter(([, stone]) => stone !== "-" && !isLast);
    const played = moves[number]?.[0];
    figure.classList.toggle("replaying", !isLast);
    figure.querySelector("output")?.replaceChildren(slider.value);
    figure.querySelector(".replayed")?.replaceChildren(
      ...stones.map(([point, stone]) => disc(point, 0.47, stone === "b" ? "black" : "white")),
      ...(played ? [disc(played, 0.22, "last")] : []),
    );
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
}

const figure = document.querySelector("#board");
const slider = figure?.querySelector("input");
if (figure instanceof HTMLElement && slider) replay(figure, slider);
