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

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {boolean} isAnswer
 */
export function patch(old, fresh, isAnswer = false) {
  const kept = isAnswer ? "[name=once], [data-scripted]" : "[name=once], [data-scripted], [data-kept]";
  Idiomorph.morph(old, fresh, {
    callbacks: {
      beforeNodeMorphed: (node, next) => !is(node, kept) && !node.isEqualNode(next),
      beforeNodeRemoved: (node) => !is(node, isAnswer ? ".error[data-version]" : ".error"),
      beforeAttributeUpdated: (attribute, element) => !isUserState(attribute, element),
    },
  });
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
