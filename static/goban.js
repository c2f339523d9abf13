// Draws stones on a board. The server lists what each move changed, so no rule of Go lives here.

const A = "a".charCodeAt(0);

/** @param {string} point An SGF point. */
export const place = (point) => ({ x: point.charCodeAt(0) - A, y: point.charCodeAt(1) - A });

/** @param {{ x: number, y: number }} place */
export const pointAt = ({ x, y }) => String.fromCharCode(A + x, A + y);

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
export function shape(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.textContent = text;
  return element;
}

/**
 * @param {string} point
 * @param {string} className
 */
export function disc(point, className, r = 0.47) {
  const { x, y } = place(point);
  return shape("circle", { cx: x, cy: y, r, class: className });
}

/** @param {string} text The start and each move, between `;`. */
export const readMoves = (text) => text.split(";").map((move) => move.split(" "));

/**
 * The colour of the stone on each point after a move, and the point that it played.
 * @param {string[][]} moves
 * @param {number} number
 */
export function positionAfter(moves, number) {
  /** @type {Map<string, string>} */
  const stones = new Map();
  for (const change of moves.slice(0, number + 1).flatMap((move) => move.slice(1))) {
    if (change.endsWith("-")) stones.delete(change.slice(0, 2));
    else stones.set(change.slice(0, 2), change.endsWith("b") ? "black" : "white");
  }
  return { stones, played: moves[number]?.[0] };
}
