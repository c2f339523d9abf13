// Replays a clock's log, in milliseconds. The server's `terms/game_clock.rs` is the authority, and one table tests both.

/**
 * @typedef {{ kind: string, minutes: number, count: number, period: number, first: number }} Setup
 * @typedef {{ left: number, count: number | null }} Clock As it stood when its player's last move ended.
 * @typedef {{ left: number, count: number | null }} Face In overtime, `left` is of the present period.
 * @typedef {ReturnType<typeof replay>} Game
 */

/** A player is an index into this. */
export const COLOURS = ["black", "white"];
const ING_PERIODS = 3;

/**
 * @param {string} text Such as `byo-yomi 45 3 30 black`.
 * @returns {Setup}
 */
export function readSetup(text) {
  const [kind, minutes, count, seconds, first] = text.split(" ");
  const period = 1000 * (kind === "ing" ? Number(minutes) * 10 : Number(seconds));
  return { kind, minutes: Number(minutes), count: Number(count), period, first: COLOURS.indexOf(first) };
}

/** @param {Setup} setup */
export const hasPeriods = ({ kind }) => kind === "byo-yomi" || kind === "reserved";

/** @param {Setup} setup */
export const mainTime = ({ kind, minutes, count, period }) => Math.max(0, minutes * 60000 - (kind === "reserved" ? count * period : 0));

/**
 * How long the next move may take.
 * @param {Setup} setup
 * @param {Clock} clock
 */
function allows(setup, { left, count }) {
  if (hasPeriods(setup)) return count === null ? left + setup.period * setup.count : setup.period * count;
  if (setup.kind === "canadian" && count === null) return left + setup.period;
  return setup.kind === "ing" ? left + ING_PERIODS * setup.period : left;
}

/**
 * @param {Setup} setup
 * @param {Clock} clock
 * @param {number} thinking
 * @returns {Face}
 */
function faceAfter(setup, clock, thinking) {
  if (clock.count === null && clock.left > thinking) return { left: clock.left - thinking, count: null };
  const toSpare = Math.max(0, allows(setup, clock) - thinking);
  const periods = Math.ceil(toSpare / Math.max(1, setup.period));
  const left = toSpare - Math.max(0, periods - 1) * setup.period;
  if (hasPeriods(setup)) return { left, count: periods };
  if (setup.kind === "canadian") return { left: toSpare, count: clock.count ?? setup.count };
  return setup.kind === "ing" ? { left, count: Math.min(ING_PERIODS, ING_PERIODS + 1 - periods) } : { left: 0, count: null };
}

/**
 * The clock after a move that was made in time.
 * @param {Setup} setup
 * @param {Clock} clock
 * @param {number} took
 * @returns {Clock}
 */
function afterMove(setup, clock, took) {
  const { left, count } = faceAfter(setup, clock, took);
  if (setup.kind === "fischer") return { left: left + setup.period, count: null };
  if (count === null || setup.kind === "ing") return { left: clock.left - took, count: null };
  if (hasPeriods(setup)) return { left: setup.period, count };
  return count > 1 ? { left, count: count - 1 } : { left: setup.period, count: setup.count };
}

/**
 * @param {Setup} setup
 * @param {Face} face
 * @returns {Clock}
 */
function setTo(setup, { left, count }) {
  if (hasPeriods(setup) || setup.kind === "canadian") return { left, count };
  return { left: left - (setup.kind === "ing" ? (count ?? 0) * setup.period : 0), count: null };
}

/**
 * @param {Setup} setup
 * @param {string[]} log
 */
export function replay(setup, log) {
  /** @type {Clock[]} */
  const clocks = COLOURS.map(() => ({ left: mainTime(setup), count: null }));
  /** @type {{ before: Clock, took: number }[]} */
  const moves = [];
  let [turn, thinking, correctedAfter, isRunning, isFlagged] = [setup.first, 0, 0, false, false];

  for (const [kind, ...values] of log.map((entry) => entry.split(":"))) {
    if (kind === "set") {
      const [player, left, count] = [COLOURS.indexOf(values[0]), Number(values[1]), values[2] ? Number(values[2]) : null];
      clocks[player] = setTo(setup, { left, count });
      correctedAfter = moves.length;
      if (player === turn) [thinking, isFlagged] = [0, false];
    } else if (isFlagged) {
      continue;
    } else if (kind === "go") {
      isRunning = true;
    } else if (kind === "back") {
      const last = moves.length > correctedAfter && moves.pop();
      if (last) [clocks[1 - turn], thinking, turn] = [last.before, last.took, 1 - turn];
    } else {
      thinking = Math.min(thinking + Number(values[0]), allows(setup, clocks[turn]));
      isFlagged = thinking === allows(setup, clocks[turn]);
      isRunning &&= !isFlagged && kind !== "pause";
      if (kind !== "move" || isFlagged) continue;
      moves.push({ before: clocks[turn], took: thinking });
      [clocks[turn], thinking, turn] = [afterMove(setup, clocks[turn], thinking), 0, 1 - turn];
    }
  }

  return {
    setup,
    turn,
    isRunning,
    isFlagged,
    hasStarted: log.length > 0,
    moves: moves.length,
    canTakeBack: moves.length > correctedAfter && !isFlagged,
    /** How long after the last entry the flag falls. */
    toSpare: allows(setup, clocks[turn]) - thinking,
    /** @type {(player: number, since: number) => Face} */
    face: (player, since) => faceAfter(setup, clocks[player], player === turn ? thinking + (isRunning ? since : 0) : 0),
  };
}
