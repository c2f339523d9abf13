// The clock's screen. What it shows is worked out from the log and the present moment, so a late tick costs nothing.

import { callFor, calls, overtimeInWords, withNumber } from "./calls.js";
import { Log } from "./log.js";
import { COLOURS, hasPeriods, mainTime } from "./rules.js";

const TICK = 100;
const SAVED_EVERY = 1000;
const MINUTE = 60000;

const root = /** @type {HTMLElement} */ (document.getElementById("clock"));
const halves = [...root.querySelectorAll(".half")];
const menu = /** @type {HTMLDialogElement} */ (root.querySelector("dialog"));
/** @type {import("./calls.js").Words} */
const words = JSON.parse(root.dataset.words ?? "");
const log = new Log(root.dataset, () => queueMicrotask(draw));
const isQuick = !root.dataset.presses;
let maySleep = !navigator.wakeLock;
/** @typedef {{ number: number, turn: string, lastTap: string }} Board */
/** The recorder's next move, if it shares the page. @type {Board | undefined} */
let board;

const isOver = () => Boolean(log.ended || log.state.result || log.game.isFlagged);

/** @param {number} milliseconds A second that has begun counts, so 0:00 is never shown with time left. */
function digits(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/**
 * @param {Element | null} element
 * @param {string} text
 */
function write(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} half
 * @param {number} player
 */
function drawHalf(half, player) {
  const { setup, turn, isRunning, isFlagged } = log.game;
  const { left, count } = log.game.face(player, log.since());
  const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (half.querySelector(`[data-part=${name}]`));
  const isOwnTurn = player === turn;
  const reserve = hasPeriods(setup) ? `+ ${setup.count} × ${digits(setup.period)}` : "";
  write(part("name"), log.state.names[player]);
  write(part("digits"), log.ended ? "–:––" : digits(left));
  write(part("status"), log.ended ? "" : isOwnTurn && isFlagged ? words.flag : overtimeInWords(setup, count, words) || reserve);
  part("gauge").style.scale = `${Math.min(1, left / (count === null ? mainTime(setup) : setup.period))} 1`;
  half.classList.toggle("long", left >= 60 * MINUTE - 999);
  half.classList.toggle("to-move", isOwnTurn);
  half.classList.toggle("running", isOwnTurn && isRunning && !isOver());
  half.classList.toggle("short", left <= 10000);
  half.classList.toggle("flagged", isOwnTurn && isFlagged);
}

/** A quick game's result page learns from the address whose flag fell, and of Ing's penalties. */
function linkToResult() {
  const { game } = log;
  for (const link of root.querySelectorAll("a")) {
    const address = new URL(link.href);
    address.searchParams.set("flagged", game.isFlagged ? COLOURS[game.turn] : "");
    for (const [player, colour] of COLOURS.entries()) {
      if (game.setup.kind === "ing") address.searchParams.set(`${colour}_periods`, String(game.face(player, log.since()).count ?? 0));
    }
    if (link.href !== address.href) link.href = address.href;
  }
}

function draw() {
  const { hasStarted, isRunning, isFlagged, canTakeBack, moves } = log.game;
  const ending = log.ended || log.state.result || "";
  halves.forEach(drawHalf);
  write(root.querySelector("[data-part=move]"), hasStarted ? withNumber(words.move, moves + 1) : "");
  write(root.querySelector("[data-shown=ended]"), ending);
  const shown = {
    start: !isOver() && !hasStarted,
    pause: !isOver() && isRunning,
    resume: !isOver() && hasStarted && !isRunning,
    back: !isOver() && !isRunning && canTakeBack && !board,
    otherTurn: !isOver() && hasStarted && board && board.number > 0 && board.turn !== COLOURS[log.game.turn],
    corrected: !isOver() && !isRunning && log.queue.length === 0 && /set:\S*$/.test(log.state.log),
    over: isOver(),
    sleepy: maySleep && !hasStarted,
    offline: log.isOffline && log.queue.length > 0,
    outOfStep: log.wasOutOfStep,
    takenOver: log.wasTakenOver,
    reported: isFlagged && !isQuick && !ending && log.queue.length === 0,
    ended: ending,
    noVoice: menu.open && calls.lacksVoice,
  };
  for (const [name, isShown] of Object.entries(shown)) {
    root.querySelector(`[data-do=${name}], [data-shown=${name}]`)?.toggleAttribute("hidden", !isShown);
  }
  if (isQuick) linkToResult();
}

/**
 * Acts at the moment of the tap, once any sleep before it has been accounted for.
 * @param {(at: number) => void} action
 */
function now(action) {
  const at = performance.now();
  void log.time.settled().then(() => isOver() || action(at));
}

/** @param {number} at */
const pause = (at) => log.game.isRunning && log.add(`pause:${log.since(at)}`, at);

/** @param {number} at */
const resume = (at) => log.game.isRunning || log.add("go", at);

/**
 * Before the game, a tap on either half starts the clock of whoever moves first.
 * @param {number} player
 */
function press(player) {
  now((at) => {
    if (!log.game.hasStarted) resume(at);
    else if (log.game.isRunning && log.game.turn === player) log.add(`move:${log.since(at)}`, at);
  });
}

/** @param {number} player */
function giveTime(player) {
  pause(performance.now());
  const { left, count } = log.game.face(player, 0);
  const face = count !== null && hasPeriods(log.game.setup) ? `0:${count + 1}` : `${left + MINUTE}:${count ?? ""}`;
  log.add(`set:${COLOURS[player]}:${face}`, performance.now());
}

/** @type {Record<string, (value: string) => void>} */
const ACTIONS = {
  start: () => now(resume),
  resume: () => now(resume),
  pause: () => now(pause),
  leave: () => isOver() || pause(performance.now()),
  back: () => now((at) => log.game.canTakeBack && log.add("back", at)),
  give: (colour) => giveTime(COLOURS.indexOf(colour)),
  swap: () => sessionStorage.setItem(log.key, root.classList.toggle("swapped") ? "swapped" : ""),
  menu: () => menu.showModal(),
  close: () => menu.close(),
};

/** @type {WakeLockSentinel | undefined} */
let wakeLock;

async function keepAwake() {
  if (document.hidden || wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  maySleep = !wakeLock;
}

/** The running player's face at the last tick, and the move that it belonged to. */
let last = { moves: -1, face: log.game.face(0, 0) };
let savedAt = 0;

/** @param {number} at */
function watch(at) {
  const { game } = log;
  if (!game.isRunning) return void (last.moves = -1);
  if (log.since(at) >= game.toSpare) {
    pause(at);
    return calls.call(words.flag);
  }
  const face = game.face(game.turn, log.since(at));
  const call = last.moves === game.moves && callFor(game.setup, last.face, face, words);
  if (call) calls.call(call);
  last = { moves: game.moves, face };
  if (at - savedAt < SAVED_EVERY) return;
  savedAt = at;
  log.save();
}

halves.forEach((half, player) => {
  half.addEventListener("pointerdown", () => press(player));
  // A key that presses a button gives a click with no count.
  half.addEventListener("click", (event) => event instanceof MouseEvent && event.detail === 0 && press(player));
});

root.addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("[data-do]") : null;
  calls.unlock();
  void keepAwake();
  if (log.game.moves === 0 && root.matches(".full") && !menu.open && control?.getAttribute("data-do") !== "menu") {
    void document.documentElement.requestFullscreen?.().catch(() => undefined);
  }
  ACTIONS[control?.getAttribute("data-do") ?? ""]?.(control?.getAttribute("value") ?? "");
  draw();
});

for (const choice of menu.querySelectorAll("input[type=radio]")) {
  if (!(choice instanceof HTMLInputElement)) continue;
  choice.checked = choice.value === calls.way;
  choice.disabled = choice.value === "vibration" && !navigator.vibrate;
  choice.addEventListener("change", () => {
    calls.way = choice.value;
    calls.call(words.minute);
    draw();
  });
}

// With the recorder on the same page, a stone presses the clock, and taking it back takes the press back.
let passes = 0;
document.addEventListener("recorded", (event) => {
  const before = board;
  const after = (board = /** @type {CustomEvent<Board>} */ (event).detail);
  // The numbers below 1 are those of handicap stones.
  if (!before || after.number === before.number || Math.min(after.number, before.number) < 1) return;
  passes = after.lastTap === "pass" ? passes + 1 : 0;
  calls.unlock();
  now((at) => {
    if (COLOURS[log.game.turn] === after.turn) return;
    if (after.number < before.number) return log.add("back", at);
    resume(at);
    log.add(`move:${log.since(at)}`, at);
    if (passes >= 2) pause(at);
  });
});

// A player gives the result on their own page. Its link stays out of the clock's address, which may be passed on.
const ownPage = document.referrer.match(/^.*?\/me\/\w+/)?.[0];
if (ownPage?.startsWith(location.origin)) root.querySelectorAll("a").forEach((link) => (link.href = ownPage));

document.addEventListener("visibilitychange", keepAwake);
setInterval(() => {
  if (document.hidden) return;
  now(watch);
  draw();
}, TICK);
root.classList.toggle("swapped", sessionStorage.getItem(log.key) === "swapped");
root.hidden = false;
void keepAwake();
draw();
