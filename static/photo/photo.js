// Shrinks a photo before it is sent, answers taps without leaving the page, and keeps the work over a reload.

import { parse, patch } from "../patch.js";
import { draggedCorners, hideCorners, showCorners } from "./corners.js";

/** Enough pixels to read any board, and few enough to send quickly. */
const LONGEST_SIDE = 1600;
const STORAGE_KEY = "teai-photo";
const TYPING_PAUSE = 400;
/** How long unsent work waits for someone who left the page and opens it again. */
const KEPT_FOR = 15 * 60 * 1000;

/**
 * @typedef {object} Work
 * @property {number} id Also this page's state in the history, so that a reload or going back finds the work.
 * @property {string} [address] The page that it was done on.
 * @property {number} [touched] When it was last changed.
 * @property {string} [photo] The whole photo, shrunk, as a data address.
 * @property {string} [corners] Where the board is in it.
 * @property {string} [picture] The board alone, which is sent back only with the final count.
 * @property {string[][]} [fields] The rest of the count's form.
 */

const page = /** @type {HTMLElement} */ (document.querySelector("#photo"));
const reading = /** @type {HTMLElement} */ (document.querySelector("#reading"));
/** @param {ParentNode} within */
const countForm = (within = page) => /** @type {HTMLFormElement | null} */ (within.querySelector("#count"));
/** @param {ParentNode} within */
const pictureField = (within) => /** @type {HTMLInputElement | null} */ (within.querySelector("[name=picture]"));
const uploadAddress = () => page.querySelector("#upload")?.getAttribute("action") ?? "";

/** @type {Work | null} */
const stored = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
const wasLeftUnsent = stored?.address === location.href && Date.now() - (stored.touched ?? 0) < KEPT_FOR;
/** @type {Work} */
const work = stored && (stored.id === history.state || (wasLeftUnsent && !countForm())) ? stored : { id: Math.random() };
work.picture ??= pictureField(page)?.value;

function fields() {
  const all = [...new FormData(countForm() ?? undefined)];
  return all.filter(([name]) => name !== "picture" && name !== "once").map(([name, value]) => [name, String(value)]);
}

function remember() {
  work.fields = countForm() ? fields() : undefined;
  work.address = location.href;
  work.touched = Date.now();
  history.replaceState(work.id, "");
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(work));
}

/** @param {string} text */
function complain(text) {
  const complaint = Object.assign(document.createElement("p"), { className: "faults", role: "alert", textContent: text });
  page.querySelector("#answer")?.replaceChildren(complaint);
}

/**
 * Sends a form, and gives the page that answers it. If there is none, it says why.
 * @param {string} address
 * @param {FormData | URLSearchParams} body
 */
async function post(address, body) {
  const reply = await fetch(address, { method: "POST", body, signal: AbortSignal.timeout(60000) }).catch(() => null);
  const answer = parse((await reply?.text().catch(() => null)) ?? "");
  const fresh = answer.querySelector("#photo");
  if (!fresh) complain(answer.querySelector("main h1 + p")?.textContent ?? page.dataset.unanswered ?? "");
  return fresh;
}

/** @param {Element} fresh */
function show(fresh) {
  const field = pictureField(fresh);
  if (field && work.picture) {
    field.value = work.picture;
    fresh.querySelector("#picture")?.setAttribute("href", work.picture);
  }
  patch(page, fresh, true);
  remember();
}

/** Each request is made from the page as the last one left it. @type {Promise<unknown>} */
let last = Promise.resolve();
/** @param {() => Promise<void>} job */
function inTurn(job) {
  last = last.then(job).catch(reportError);
}

/**
 * @param {string[][]} sent
 * @param {string} address
 */
async function recount(sent, address = countForm()?.getAttribute("action") ?? "") {
  const fresh = await post(address, new URLSearchParams(sent));
  if (fresh) show(fresh);
  else page.scrollIntoView();
}

/**
 * Turns the photo upright and drops its metadata too. Gives nothing if this browser cannot decode it.
 * @param {Blob} file
 */
async function shrink(file) {
  const whole = await createImageBitmap(file).catch(() => null);
  if (!whole) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(whole.width, whole.height));
  const size = { width: Math.ceil(whole.width * scale), height: Math.ceil(whole.height * scale) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(whole, 0, 0, size.width, size.height);
  return canvas.toDataURL("image/jpeg", 0.9);
}

/** @param {string} address A data address. */
const toBlob = (address) => new Blob([Uint8Array.from(atob(address.split(",")[1]), (byte) => byte.charCodeAt(0))]);

/**
 * Has a photo read. If it cannot be, the reading that the page shows stays.
 * @param {Blob} file
 * @param {string} [corners]
 */
async function read(file, corners) {
  const body = new FormData();
  body.set("photo", file, "photo.jpg");
  if (corners) body.set("corners", corners);
  for (const [name, value] of fields().filter(([name]) => name.endsWith("_prisoners"))) body.set(name, value);
  const fresh = await post(uploadAddress(), body);
  const found = fresh && countForm(fresh);
  if (found) {
    work.corners = found.dataset.corners;
    work.picture = pictureField(found)?.value;
    show(fresh);
  } else if (fresh) {
    complain(fresh.querySelector("#answer")?.textContent ?? "");
  }
  // Handles that were dragged to no avail stay where they are.
  if (!work.photo) hideCorners();
  else if (found || !corners) await showCorners(work.photo, found?.dataset.corners);
}

/** @param {() => Promise<void>} job */
function whileReading(job) {
  inTurn(async () => {
    page.setAttribute("aria-busy", "true");
    reading.hidden = false;
    await job().catch(reportError);
    page.removeAttribute("aria-busy");
    reading.hidden = true;
    scrollTo(0, 0);
  });
}

page.addEventListener("change", ({ target }) => {
  const file = target instanceof HTMLInputElement && target.files?.[0];
  if (!file) return;
  whileReading(async () => {
    work.photo = await shrink(file);
    work.corners = undefined;
    await read(work.photo ? toBlob(work.photo) : file);
    target.value = "";
  });
});

document.querySelector("#read-again")?.addEventListener("click", () => {
  whileReading(() => read(toBlob(work.photo ?? ""), draggedCorners()));
});

document.querySelector("#erase")?.addEventListener("submit", () => sessionStorage.removeItem(STORAGE_KEY));

let typing = 0;
page.addEventListener("input", ({ target }) => {
  if (!(target instanceof Element) || !target.closest("#prisoners")) return;
  clearTimeout(typing);
  typing = setTimeout(() => inTurn(() => recount(fields())), TYPING_PAUSE);
});

page.addEventListener("submit", (event) => {
  const name = event.submitter?.getAttribute("name") ?? "";
  if (name === "send") sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ ...work, address: undefined }));
  if (event.target !== countForm() || name === "send") return;
  event.preventDefault();
  const tap = [name, event.submitter?.getAttribute("value") ?? ""];
  // An answer is about the point that was shown when it was tapped, whatever is selected by its turn.
  const about = fields().filter(([name]) => name === "selected");
  inTurn(async () => {
    await recount([...fields().filter(([name]) => name !== "selected"), ...about, tap]);
    if (name === "stone" || name === "life") document.dispatchEvent(new Event("answered"));
  });
});

const { photo, corners, fields: unsent } = work;
if (unsent) inTurn(() => recount(unsent, uploadAddress().replace(/\?|$/, "/count$&")));
if (photo && corners) void showCorners(photo, corners);
