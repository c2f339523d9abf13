// Calls the time: aloud, by tones or by vibration.

import { hasPeriods } from "./rules.js";

/**
 * @typedef {import("./rules.js").Setup} Setup
 * @typedef {import("./rules.js").Face} Face
 * @typedef {Record<string, string>} Words
 */

const KEY = "clock-calls";
/** A Chinese timekeeper calls the seconds that are used, as these seconds of a period are left. */
const CHINESE_CALLS = [30, 20, 10, 5, 2];
const ING_PERIODS = 3;

/** @type {(text: string, number: number) => string} */
export const withNumber = (text, number) => text.replace("#", String(number));

/**
 * What a face's count stands for. It is empty in main time.
 * @param {Setup} setup
 * @param {number | null} count
 * @param {Words} words
 */
export function overtimeInWords(setup, count, words) {
  if (count === null) return "";
  if (setup.kind === "ing") return withNumber(words.penalty, 2 * count);
  if (setup.kind === "canadian") return withNumber(words.moves, count);
  return count > 1 ? withNumber(words.periods, count) : words.lastPeriod;
}

/**
 * What to say as one player's face goes from `before` to `now` within a move.
 * @param {Setup} setup
 * @param {Face} before
 * @param {Face} now
 * @param {Words} words
 */
export function callFor(setup, before, now, words) {
  if (now.count !== before.count) {
    const begins = before.count === null && setup.kind !== "ing";
    return `${begins ? `${words.overtime}. ` : ""}${overtimeInWords(setup, now.count, words)}`;
  }
  const left = Math.ceil(now.left / 1000);
  if (left === Math.ceil(before.left / 1000)) return "";
  const lastCount = setup.kind === "ing" ? ING_PERIODS : 1;
  const isLast = hasPeriods(setup) || setup.kind === "ing" ? now.count === lastCount : setup.kind !== "canadian" || now.count !== null;
  if (setup.kind === "reserved" && now.count !== null) {
    if (isLast && left < 10) return String(10 - left);
    return CHINESE_CALLS.includes(left) ? withNumber(words.secondsUsed, setup.period / 1000 - left) : "";
  }
  if (left === 60 && (isLast || now.count === null)) return words.minute;
  if (!isLast && now.count === null) return "";
  if (left < (isLast ? 10 : 6)) return String(left);
  return [10, 20, 30].includes(left) ? withNumber(words.seconds, left) : "";
}

/** A hall has no internet, so a voice that needs it is no use. */
function voice() {
  const language = document.documentElement.lang.split("-")[0];
  return globalThis.speechSynthesis?.getVoices().find((own) => own.localService && own.lang.startsWith(language));
}

/** @type {AudioContext | undefined} */
let audio;

/** @param {number} seconds */
function beep(seconds) {
  if (!audio) return;
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.25 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + seconds);
}

export const calls = {
  get way() {
    return localStorage.getItem(KEY) ?? "voice";
  },

  set way(way) {
    localStorage.setItem(KEY, way);
  },

  get lacksVoice() {
    return this.way === "voice" && !voice();
  },

  /** A phone makes sound only after a tap has asked for some. */
  unlock() {
    if (!audio) globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    audio ??= new AudioContext();
    void audio.resume();
  },

  /** @param {string} text A bare number gets a short signal, and words a longer one. */
  call(text) {
    const milliseconds = Number(text) ? 90 : 450;
    if (this.way === "vibration") navigator.vibrate?.(milliseconds);
    else if (this.way === "tones" || this.lacksVoice) beep(milliseconds / 1000);
    else if (this.way === "voice") {
      speechSynthesis.cancel();
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice: voice(), lang: voice()?.lang, rate: 1.15 }));
    }
  },
};
