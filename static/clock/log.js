// A clock's log: what the server has, and the presses that are kept on the phone until it has them too.

import { readSetup, replay } from "./rules.js";
import { keepTime } from "./time.js";

/** @typedef {{ setup: string, log: string, since: number, names: string[], result: string | null }} State */

const RETRY = 2000;
const PATIENCE = 8000;
/** With nothing to send, it asks this often for a result, a correction or another holder. */
const ASKS = { running: 10000, stopped: 2000 };
const LONGEST_ENTRY = 48 * 3600 * 1000;
const KEPT_FOR = 7 * 24 * 3600 * 1000;

/** @param {string} text */
const entriesOf = (text) => text.split(" ").filter(Boolean);

export class Log {
  /** @type {string[]} The entries that follow the first `after` of the phone's own. */
  queue = [];
  after = 0;
  /** The value of `performance.now()` up to which the entries account for the time. */
  until = 0;
  isOffline = false;
  wasOutOfStep = false;
  wasTakenOver = false;
  /** Why this phone can no longer run the clock. */
  ended = "";
  #isSending = false;
  #timer = 0;

  /**
   * @param {DOMStringMap} data
   * @param {() => void} changed
   */
  constructor({ id, state, now, presses }, changed) {
    this.key = `clock ${id}`;
    this.path = presses;
    this.changed = changed;
    this.time = keepTime(Number(now), (slept, isUncertain) => this.#wake(slept, isUncertain));
    /** @type {State} */
    this.state = JSON.parse(state ?? "");
    this.game = replay(readSetup(this.state.setup), []);

    const saved = JSON.parse(localStorage.getItem(this.key) ?? "null");
    if (saved) {
      [this.after, this.queue] = [saved.after, saved.queue];
      this.until = performance.now() - saved.since - Math.max(0, this.time.serverNow() - saved.at);
    }
    this.#adopt(this.state, !saved);
    if (!saved && this.game.isRunning) this.#takeOver();
    this.#forgetOldGames();
    void this.#send();
  }

  /** @param {number} at */
  since(at = performance.now()) {
    return this.game.isRunning ? Math.max(0, Math.min(Math.round(at - this.until), this.game.toSpare, LONGEST_ENTRY)) : 0;
  }

  /**
   * @param {string} entry
   * @param {number} until
   */
  add(entry, until) {
    this.queue.push(entry);
    this.until = until;
    this.wasOutOfStep = this.wasTakenOver = false;
    this.#replay();
    this.save();
    this.changed();
    void this.#send();
  }

  save() {
    localStorage.setItem(this.key, JSON.stringify({ after: this.after, queue: this.queue, since: this.since(), at: this.time.serverNow() }));
  }

  /** The other phone may have had presses that it never sent, so the time since its last one fells no flag. */
  #takeOver() {
    this.add(`gap:${this.since() < this.game.toSpare ? this.since() : 0}`, performance.now());
    this.add("pause:0", performance.now());
    this.wasTakenOver = true;
  }

  #replay() {
    this.game = replay(readSetup(this.state.setup), [...entriesOf(this.state.log), ...this.queue]);
  }

  /**
   * @param {number} slept
   * @param {boolean} isUncertain
   */
  #wake(slept, isUncertain) {
    if (this.game.isRunning && isUncertain) this.add(`gap:${Math.min(Math.round(slept), LONGEST_ENTRY)}`, this.until);
    else if (this.game.isRunning) this.until -= slept;
  }

  /**
   * Takes the server's log, and keeps the entries that it lacks if they follow on from it.
   * @param {State} state
   * @param {boolean} isNewHere
   */
  #adopt(state, isNewHere = false) {
    const taken = entriesOf(state.log).filter((entry) => !entry.startsWith("set"));
    const again = taken.slice(this.after);
    const followsOn = taken.length >= this.after && again.every((entry, index) => entry === this.queue[index]);
    const isLost = !followsOn && this.queue.some((entry, index) => entry !== again[index]);
    this.wasOutOfStep ||= isLost;
    this.queue = followsOn ? this.queue.slice(again.length) : [];
    if (!followsOn || isNewHere) this.until = performance.now() - state.since;
    [this.state, this.after] = [state, taken.length];
    this.#replay();
  }

  async #send() {
    if (!this.path || this.#isSending || this.ended) return;
    clearTimeout(this.#timer);
    this.#isSending = true;
    try {
      const body = new URLSearchParams({ after: String(this.after), presses: this.queue.join(" "), since: String(this.since()) });
      const options = { method: "POST", body, headers: { "teai-fragment": "1" }, signal: AbortSignal.timeout(PATIENCE) };
      const reply = await fetch(this.path, options);
      if ([404, 409, 422].includes(reply.status)) this.ended = await reply.text();
      else this.#adopt(await reply.json());
      this.isOffline = false;
    } catch {
      this.isOffline = true;
    }
    // A result may have been entered at the wrong table, and then the game goes on from here.
    if (this.state.result && this.game.isRunning && !this.ended) this.add(`pause:${this.since()}`, performance.now());
    this.#isSending = false;
    const usual = this.game.isRunning || this.state.result ? ASKS.running : ASKS.stopped;
    this.#timer = setTimeout(() => this.#send(), this.isOffline ? RETRY : this.queue.length ? 0 : usual);
    this.changed();
  }

  #forgetOldGames() {
    for (const key of Object.keys(localStorage).filter((own) => own.startsWith("clock ") && own !== this.key)) {
      if (JSON.parse(localStorage.getItem(key) ?? "").at < this.time.serverNow() - KEPT_FOR) localStorage.removeItem(key);
    }
  }
}
