// Keeps a page up to date by its stream.
//
// A message holds a revision, and perhaps the parts of the page that changed. With no parts, the page is fetched again.

import { guardingTaps, parse, patch, patchPart } from "./patch.js";

/** Pages wait up to this long, so that a hall's phones do not all ask at once. */
const SPREAD = 700;
const RETRY = 3000;
/** The server says something every 20 seconds. */
const SILENCE = 45000;
/** A stream that comes back sooner than this is not worth a warning. */
const GRACE = 5000;
const ANSWER_WAIT = 20000;

/**
 * @param {Document} page
 * @param {string} name
 */
export const setting = (page, name) => page.querySelector("[data-stream]")?.getAttribute(`data-${name}`) ?? "";
/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

let shown = Number(setting(document, "revision"));
let heard = shown;
let isFetching = false;
/** While a page was not listening a backup may have been restored, so that its revision now stands for something else. */
let hasMissedSome = false;
/** The parts that came while a form was on its way. Its answer may be older than they are. @type {Set<string[]>} */
const overtaking = new Set();

const warning = Object.assign(document.createElement("p"), { id: "connection", className: "warnings", role: "alert", hidden: true });
document.body.prepend(warning);
let warningTimer = 0;

function noteTrouble() {
  warningTimer ||= setTimeout(() => Object.assign(warning, { textContent: setting(document, "lost"), hidden: false }), GRACE);
}

function noteContact() {
  clearTimeout(warningTimer);
  warningTimer = 0;
  warning.hidden = true;
}

/**
 * Whether this page has been removed, or its reader may no longer see it.
 * @param {Response | null} reply
 */
const isGone = (reply) => reply && ([401, 403, 404].includes(reply.status) || new URL(reply.url).pathname !== location.pathname);

const askForHeaders = () => fetch(location.href, { method: "HEAD" }).catch(() => null);

/** @param {Document} page */
const isThisPage = (page) => setting(page, "stream") === setting(document, "stream");

/**
 * @param {Document} page
 * @param {boolean} isAnswer
 */
function show(page, isAnswer) {
  const [old, fresh] = [document, page].map((own) => own.querySelector("main"));
  if (old && fresh) guardingTaps(() => patch(old, fresh, isAnswer));
  shown = Number(setting(page, "revision"));
}

/** Fetches the page until it is as new as the stream says. A busy server may first send its last copy. */
async function catchUp() {
  if (isFetching) return;
  isFetching = true;
  await sleep(Math.random() * SPREAD);
  do {
    const wanted = heard;
    const reply = await fetch(location.href, { signal: AbortSignal.timeout(ANSWER_WAIT) }).catch(() => null);
    const page = parse((await reply?.text().catch(() => "")) ?? "");
    if (isThisPage(page)) {
      show(page, false);
      noteContact();
      document.dispatchEvent(new Event("patched"));
      await sleep(1000 * Number(setting(document, "pause")) || (shown < wanted ? SPREAD : 0));
    } else if (isGone(reply) || (reply?.ok && setting(page, "stream"))) {
      // It is gone, or has become another kind of page, as a draft does when it is published.
      return location.reload();
    } else {
      noteTrouble();
      await sleep(RETRY);
      continue;
    }
    // The revision falls when a backup is restored.
    if (heard === wanted && shown >= heard) heard = shown;
  } while (shown !== heard);
  isFetching = false;
}

/** @param {{ revision: number, parts?: string[] }} update */
function hear({ revision, parts }) {
  const mustFetch = hasMissedSome;
  hasMissedSome = false;
  heard = revision;
  if (!parts || isFetching) return void ((mustFetch || shown !== heard) && catchUp());
  const cookiesNeeded = () => document.querySelector("[data-cookies]")?.getAttribute("data-cookies");
  const neededBefore = cookiesNeeded();
  if (!guardingTaps(() => parts.every(patchPart))) return void catchUp();
  // A stream cannot set the cookies that open a private event's pages.
  if (cookiesNeeded() !== neededBefore) void askForHeaders();
  for (const later of overtaking) later.push(...parts);
  shown = revision;
  document.dispatchEvent(new Event("patched"));
}

/** @type {EventSource | undefined} */
let stream;
let renewal = 0;

/** @param {number} wait */
function renew(wait) {
  clearTimeout(renewal);
  renewal = setTimeout(listen, wait);
}

/** A browser allows six connections to a host, so a hidden tab gives its own up. */
function listen() {
  hasMissedSome = stream !== undefined || document.hidden;
  stream?.close();
  clearTimeout(renewal);
  if (document.hidden) return noteContact();
  noteTrouble();
  renew(SILENCE);
  const address = new URL(setting(document, "stream"), location.href);
  if (!hasMissedSome) address.searchParams.set("seen", String(shown));
  const own = (stream = new EventSource(address));
  own.addEventListener("error", async () => {
    const isRefused = own.readyState === EventSource.CLOSED;
    own.close();
    noteTrouble();
    renew(RETRY);
    // A browser does not say why a stream was refused.
    if (isRefused && isGone(await askForHeaders())) location.reload();
  });
  own.addEventListener("ended", () => location.reload());
  own.addEventListener("ping", () => renew(SILENCE));
  own.addEventListener("message", (event) => {
    noteContact();
    renew(SILENCE);
    hear(JSON.parse(event.data));
  });
}

/**
 * Posts fields, and shows the answer in place if it is this page. `null` means that no answer came.
 * @param {string} action
 * @param {URLSearchParams} body
 */
export async function post(action, body) {
  /** @type {string[]} */
  const later = [];
  overtaking.add(later);
  const reply = await fetch(action, { method: "POST", body, signal: AbortSignal.timeout(ANSWER_WAIT) }).catch(() => null);
  const html = await reply?.text().catch(() => null);
  overtaking.delete(later);
  if (!reply || typeof html !== "string" || reply.status >= 502 && reply.status <= 504) return null;
  const page = parse(html);
  const address = new URL(page.querySelector("link[rel=canonical]")?.getAttribute("href") ?? reply.url, location.href);
  const isShown = isThisPage(page) && address.pathname === location.pathname;
  if (isShown) {
    const before = heard;
    show(page, true);
    later.forEach(patchPart);
    if (later.length > 0) shown = before;
    else if (shown < heard) void catchUp();
    document.dispatchEvent(new Event("patched"));
  }
  return { reply, page, isShown };
}

document.addEventListener("visibilitychange", listen);
document.addEventListener("stale", catchUp);
addEventListener("online", listen);
addEventListener("offline", noteTrouble);
listen();
