// The recorder. Taps are numbered and kept in the browser until the server has them, so none is lost or doubled.

import { disc, place, pointAt, positionAfter, readMoves, shape } from "./goban.js";

/**
 * @typedef {object} Position
 * @property {number} taps
 * @property {string} moves
 * @property {string} turn
 * @property {number} stones_to_place
 * @property {Record<string, string>} forbidden
 * @property {string | null} refusal
 * @property {boolean} out_of_step
 */

const RETRY = 2000;
const PATIENCE = 8000;

/** @param {string} colour */
const other = (colour) => (colour === "black" ? "white" : "black");

/**
 * @param {HTMLElement} recorder
 * @param {SVGSVGElement} svg
 */
function record(recorder, svg) {
  const key = `recorder ${recorder.dataset.game}`;
  // Taps belong to one recording. Those kept for a discarded one must not enter the game's next.
  const tapsKey = `${key} taps ${recorder.dataset.recording}`;
  for (const old of Object.keys(localStorage)) {
    if (old.startsWith(`${key} taps`) && old !== tapsKey) localStorage.removeItem(old);
  }
  /** @type {Position} */
  let position = JSON.parse(recorder.dataset.position ?? "");
  /** @type {{ after: number, queue: string[] }} The taps that follow the first `after`. */
  let { after, queue } = JSON.parse(localStorage.getItem(tapsKey) ?? "null") ?? { after: position.taps, queue: [] };
  let [isSending, isOffline, ended, lastTap] = [false, false, "", ""];
  let aim = { x: 3, y: 3 };

  /** The server's moves and the queue's, once each undo has taken one back. A refused tap holds back the rest. */
  function standing() {
    const moves = readMoves(position.moves);
    /** @type {string[]} */
    const unsent = [];
    let { turn } = position;
    for (const tap of position.refusal ? [] : queue) {
      if (tap !== "undo") unsent.push(tap.replace("!", ""));
      else if (!unsent.pop() && moves.length > 1 && moves.pop()) turn = other(turn);
    }
    const colourOf = (/** @type {number} */ index) => {
      const placing = position.stones_to_place;
      return index < placing ? "black" : (index + (placing ? placing + 1 : 0)) % 2 ? other(turn) : turn;
    };
    const numberOf = (/** @type {number} */ index) => moves.length + index - position.stones_to_place;
    return { ...positionAfter(moves, moves.length - 1), unsent, colourOf, numberOf };
  }

  /**
   * @param {string} name
   * @param {string | number | boolean | null} value
   */
  function show(name, value) {
    const part = recorder.querySelector(`[data-shown=${name}]`);
    part?.toggleAttribute("hidden", !value);
    part?.querySelector("output")?.replaceChildren(String(value));
  }

  function draw() {
    const { stones, played, unsent, colourOf, numberOf } = standing();
    const numbered = unsent.flatMap((point, index) => {
      const label = numberOf(index) > 0 && isOffline ? String(numberOf(index)) : "";
      const number = shape("text", { ...place(point), class: `on-${colourOf(index)}` }, label);
      return point === "pass" ? [] : [disc(point, colourOf(index)), number];
    });
    const refused = position.refusal && queue[0]?.length === 2 ? queue.slice(0, 1) : [];
    svg.querySelector(".replayed")?.replaceChildren(
      ...[...stones].map(([point, colour]) => disc(point, colour)),
      ...(played && !unsent.length ? [disc(played, "last", 0.22)] : []),
      ...numbered,
      ...refused.map((point) => disc(point, "last")),
    );
    for (const name of recorder.querySelectorAll("[data-turn]")) {
      name.toggleAttribute("hidden", name.getAttribute("data-turn") !== colourOf(unsent.length));
    }
    // A clock on the same page follows the moves.
    const detail = { number: numberOf(unsent.length), turn: colourOf(unsent.length), lastTap };
    document.dispatchEvent(new CustomEvent("recorded", { detail }));
    show("number", Math.max(0, numberOf(unsent.length)));
    show("placing", numberOf(unsent.length) <= 0);
    show("refusal", position.refusal);
    show("waiting", isOffline && queue.length);
    show("ended", ended && [ended, ...queue].join(" "));
    recorder.querySelector("#finish")?.toggleAttribute("disabled", queue.length > 0);
  }

  function changed() {
    if (queue.length) localStorage.setItem(tapsKey, JSON.stringify({ after, queue }));
    else localStorage.removeItem(tapsKey);
    draw();
    void send();
  }

  async function send() {
    if (isSending || ended || position.refusal || !queue.length) return;
    isSending = true;
    const count = queue.length;
    try {
      const body = new URLSearchParams({ after: String(after), taps: queue.join(" ") });
      const options = { method: "POST", body, headers: { "teai-fragment": "1" }, signal: AbortSignal.timeout(PATIENCE) };
      const reply = await fetch(`${location.pathname}/taps`, options);
      if (reply.status >= 400 && reply.status < 500) ended = await reply.text();
      else {
        position = await reply.json();
        queue = queue.slice(position.out_of_step ? 0 : Math.min(count, position.taps - after));
        after = position.taps;
      }
      isOffline = false;
    } catch {
      isOffline = true;
      draw();
      await new Promise((resume) => setTimeout(resume, RETRY));
    }
    isSending = false;
    changed();
  }

  /** @param {string} tap A point, or the value of a button. */
  function take(tap) {
    if (ended) return;
    lastTap = tap;
    if (position.refusal) {
      // The server never took the first tap of the queue, so it can still be changed.
      const [first = "", ...rest] = queue;
      const kept = first.length === 2 && !position.out_of_step ? `!${first}` : first;
      queue = tap === "drop" || tap === "undo" ? rest : [tap === "keep" ? kept : tap, ...rest];
      position.refusal = null;
    } else {
      const { stones, unsent } = standing();
      // Until the server has answered, a stone that is drawn may have been captured.
      if (tap.length === 2 && (unsent.length ? unsent.at(-1) === tap : stones.has(tap))) return;
      position.refusal = (!queue.length && position.forbidden[tap]) || null;
      queue.push(tap);
    }
    changed();
  }

  /**
   * Marks the row and the column, since a finger hides the point itself. Says whether it is on the board.
   * @param {{ x: number, y: number }} at
   */
  function aimAt(at) {
    const [columns, rows] = [Number(svg.dataset.columns), Number(svg.dataset.rows)];
    const isOnBoard = at.x >= 0 && at.y >= 0 && at.x < columns && at.y < rows;
    if (isOnBoard) aim = at;
    const cross = shape("path", { d: `M0 ${aim.y}h${columns - 1}M${aim.x} 0v${rows - 1}` });
    svg.querySelector(".aim")?.replaceChildren(...(isOnBoard ? [cross] : []));
    return isOnBoard;
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    return aimAt({ x: Math.round(x), y: Math.round(y) });
  }

  svg.addEventListener("pointerdown", follow);
  svg.addEventListener("pointermove", follow);
  svg.addEventListener("pointerleave", () => aimAt({ x: -1, y: -1 }));
  svg.addEventListener("pointerup", (event) => event.button === 0 && follow(event) && take(pointAt(aim)));
  svg.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (step) aimAt({ x: aim.x + (step[0] ?? 0), y: aim.y + (step[1] ?? 0) });
    else if (event.key === "Enter" || event.key === " ") take(pointAt(aim));
    else if (event.key === "Backspace") take("undo");
    else return;
    event.preventDefault();
  });
  for (const button of recorder.querySelectorAll("button")) {
    if (button.value) button.addEventListener("click", () => take(button.value));
  }
  localStorage.setItem(key, location.pathname + location.search);
  changed();
}

const recorder = document.querySelector("#recorder");
const svg = recorder?.querySelector("svg");
if (recorder instanceof HTMLElement && svg) record(recorder, svg);
