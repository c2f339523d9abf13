// The whole photo, with a handle on each corner of the board.

/** A corner, as shares of the photo's width and height. @typedef {{ x: number, y: number }} Corner */

/** Where the handles start when no board was found. */
const GUESS = [0.15, 0.15, 0.85, 0.15, 0.85, 0.85, 0.15, 0.85];
/** How far an arrow key moves a handle, in pixels of the screen. */
const STEP = 3;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-STEP, 0], ArrowRight: [STEP, 0], ArrowUp: [0, -STEP], ArrowDown: [0, STEP] };

const fold = /** @type {HTMLDetailsElement} */ (document.querySelector("#corners"));
const photo = /** @type {HTMLImageElement} */ (fold.querySelector("img"));
const handles = /** @type {HTMLElement[]} */ ([...fold.querySelectorAll(".handle")]);
/** @type {Corner[]} */
let corners = [];

function draw() {
  corners.forEach(({ x, y }, at) => Object.assign(handles[at].style, { left: `${100 * x}%`, top: `${100 * y}%` }));
  fold.querySelector("polygon")?.setAttribute("points", corners.map(({ x, y }) => `${x},${y}`).join(" "));
}

/**
 * @param {number} at
 * @param {number[]} by Pixels of the screen, across and down.
 */
function move(at, [across, down]) {
  const clamp = (/** @type {number} */ share) => Math.min(1, Math.max(0, share));
  corners[at] = { x: clamp(corners[at].x + across / photo.width), y: clamp(corners[at].y + down / photo.height) };
  draw();
}

handles.forEach((handle, at) => {
  // A handle moves as far as the finger does, so it can be held by its rim and leave the corner in sight.
  let last = { x: 0, y: 0 };
  handle.addEventListener("pointerdown", (event) => {
    handle.setPointerCapture(event.pointerId);
    last = event;
  });
  handle.addEventListener("pointermove", (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    move(at, [event.x - last.x, event.y - last.y]);
    last = event;
  });
  handle.addEventListener("keydown", (event) => {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    move(at, by);
  });
});

/**
 * Offers the handles. They open at once if no board was found.
 * @param {string} address The photo's.
 * @param {string | undefined} found The corners' pixels, as `x,y,x,y,x,y,x,y`.
 */
export async function showCorners(address, found) {
  photo.src = address;
  await photo.decode();
  const numbers = found?.split(",").map(Number) ?? GUESS;
  const [width, height] = found ? [photo.naturalWidth, photo.naturalHeight] : [1, 1];
  corners = handles.map((_, at) => ({ x: numbers[2 * at] / width, y: numbers[2 * at + 1] / height }));
  fold.hidden = false;
  fold.open = !found;
  draw();
}

export function hideCorners() {
  fold.hidden = true;
}

/** The handles' pixels in the photo, as `x,y,x,y,x,y,x,y`. */
export const draggedCorners = () => corners.flatMap(({ x, y }) => [x * photo.naturalWidth, y * photo.naturalHeight]).join(",");
