// Changes an open page to match the server's, and leaves alone what its reader has typed, ticked or opened.
//
// An element marked `data-kept` holds the answer to the reader's last form. Only the next answer changes it.
// One marked `data-scripted` belongs to a script, and nothing from the server changes it.

import { Idiomorph } from "./vendor/idiomorph.js";

/**
 * @param {Node} node
 * @param {string} selector
 */
const is = (node, selector) => node instanceof Element && node.matches(selector);

/**
 * @param {string} attribute
 * @param {Element} element
 */
function isUserState(attribute, element) {
  if (attribute === "value") return element.matches("textarea, input:not([type=hidden], [type=checkbox], [type=radio])");
  return ["checked", "selected", "open", "aria-busy"].includes(attribute);
}

/** A button that has just moved takes no tap for this long, since the tap was aimed at what was there before. */
const SETTLING = 700;
const HELD_FOR = 5000;
/** The elements that no patch changes for now, each with its timer. @type {Map<Node, number>} */
const held = new Map();

/**
 * Keeps an element as it is for a while, and then has the page brought up to date.
 * @param {Element} element
 */
export function hold(element) {
  clearTimeout(held.get(element));
  const release = () => {
    held.delete(element);
    document.dispatchEvent(new Event("stale"));
  };
  held.set(element, setTimeout(release, HELD_FOR));
}

/** The buttons on the screen, each by what it does and where it is. */
function buttonsInView() {
  const found = new Map();
  for (const button of document.querySelectorAll("button")) {
    const { top, bottom } = button.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) found.set([button.form?.getAttribute("id"), button.name, button.value, Math.round(top)].join(), button);
  }
  return found;
}

/**
 * @template T
 * @param {() => T} change
 */
export function guardingTaps(change) {
  const before = buttonsInView();
  const outcome = change();
  for (const [place, button] of buttonsInView()) {
    if (!before.has(place)) button.animate({ pointerEvents: ["none", "none"] }, { duration: SETTLING, id: "settling" });
  }
  return outcome;
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {boolean} isAnswer
 */
export function patch(old, fresh, isAnswer = false) {
  const kept = isAnswer ? "[name=once], [data-scripted]" : "[name=once], [data-scripted], [data-kept]";
  /** @type {import("./vendor/idiomorph.js").ConfigCallbacks} */
  const callbacks = {
    beforeNodeMorphed: (node, next) => !held.has(node) && !is(node, kept) && !node.isEqualNode(next),
    beforeNodeRemoved: (node) => !is(node, isAnswer ? ".error[data-version]" : ".error"),
    beforeAttributeUpdated: (attribute, element) => !isUserState(attribute, element),
  };
  Idiomorph.morph(old, fresh, { callbacks });
}

/** @param {string} html */
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * @param {string} html One element, which replaces the one with its id.
 * @returns Whether the page had such an element.
 */
export function patchPart(html) {
  const fresh = parse(html).body.firstElementChild;
  const old = fresh && document.getElementById(fresh.id);
  if (old) patch(old, fresh);
  return Boolean(old);
}
