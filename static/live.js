// Keeps a page current. When the event changes, the page is fetched again, and only what differs is replaced.

const script = document.querySelector("[data-stream]");
/** Listeners wait up to this long, so that a hall's phones do not all ask at once. */
const SPREAD = 700;
const RETRY = 3000;
/** The server says something every 20 seconds, but a browser cannot hear comments. So a silent stream is renewed. */
const SILENCE = 60000;

let shown = Number(script?.getAttribute("data-revision"));
let [latest, isFetching, renewal] = [shown, false, 0];
/** @type {EventSource | undefined} */
let stream;

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? `${node.tagName}#${node.id}.${node.classList[0]}` : node.nodeName);

/**
 * What was typed, opened or focused stays, and so do notices of the last request.
 * @param {Node} old
 * @param {Node} fresh
 */
function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element)) return void (old.nodeValue = fresh.nodeValue);
  if (old.hasAttribute("aria-busy") || old.matches("textarea")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || old.matches("[data-finder]") || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  /** @type {Map<string, ChildNode[]>} */
  const unused = new Map();
  for (const node of old.childNodes) if (!unused.get(keyOf(node))?.push(node)) unused.set(keyOf(node), [node]);
  const pairs = [...fresh.childNodes].map((child) => ({ child, known: unused.get(keyOf(child))?.shift() }));
  const isKept = (/** @type {Node} */ node) => node instanceof Element && node.matches("[role=status]:is(.notice, .warnings), .faults, .error");
  for (const node of [...unused.values()].flat()) if (!isKept(node)) node.remove();
  let next = old.firstChild;
  for (const { child, known } of pairs) {
    // Moving an element would take the focus from it, so what stands before it is moved instead.
    while (known instanceof Element && next && next !== known && (isKept(next) || !(next instanceof Element))) next = next.nextSibling;
    if (known && known === next) next = known.nextSibling;
    else old.insertBefore(known ?? child, next);
    if (known) morph(known, child);
  }
}

async function refresh() {
  if (isFetching || latest <= shown) return;
  isFetching = true;
  await new Promise((resume) => setTimeout(resume, Math.random() * SPREAD));
  const wanted = latest;
  try {
    const reply = await fetch(location.href);
    if (reply.status >= 500) throw new Error(reply.statusText);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const [old, fresh] = [document, page].map((own) => own.querySelector("main"));
    if (old && fresh && page.querySelector("[data-stream]")) morph(old, fresh);
    // A busy server may have sent its last copy, which is then asked for again.
    shown = Number(page.querySelector("[data-stream]")?.getAttribute("data-revision") ?? wanted);
    document.dispatchEvent(new Event("refreshed"));
    tick();
  } catch {
    await new Promise((resume) => setTimeout(resume, RETRY));
  }
  isFetching = false;
  void refresh();
}

/** A browser allows six connections to a host, so a hidden tab gives its own up. */
function listen() {
  stream?.close();
  clearTimeout(renewal);
  if (document.hidden) return;
  const renew = (/** @type {number} */ wait) => {
    clearTimeout(renewal);
    renewal = setTimeout(listen, wait);
  };
  stream = new EventSource(script?.getAttribute("data-stream") ?? "");
  stream.addEventListener("error", () => renew(RETRY));
  stream.addEventListener("message", (event) => {
    latest = JSON.parse(event.data).revision;
    renew(SILENCE);
    void refresh();
  });
}

/** @type {WeakMap<Element, { left: string | null, end: number }>} Counted from the server's figure, not the device's clock. */
const countdowns = new WeakMap();

function tick() {
  for (const clock of document.querySelectorAll("[data-left]")) {
    const left = clock.getAttribute("data-left");
    if (countdowns.get(clock)?.left !== left) countdowns.set(clock, { left, end: Date.now() + 1000 * Number(left) });
    const seconds = Math.round(((countdowns.get(clock)?.end ?? 0) - Date.now()) / 1000);
    const [hours, ...rest] = [3600, 60, 1].map((unit) => Math.floor(Math.abs(seconds) / unit));
    const time = [...(hours ? [hours] : []), ...rest.map((part) => String(part % 60).padStart(2, "0"))].join(":");
    clock.textContent = Math.abs(seconds) < 86400 ? `${seconds > 0 ? "−" : "+"}${time}` : "";
  }
}

document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
setInterval(tick, 1000);
listen();
tick();

// A projector turns its own pages, each ending on a whole row.
setInterval(() => {
  const list = document.querySelector("[data-turning]");
  if (!list) return;
  const { top, bottom } = list.getBoundingClientRect();
  const cut = [...list.children].find((row) => row.getBoundingClientRect().bottom > bottom + 1);
  list.scrollTop = cut ? list.scrollTop + cut.getBoundingClientRect().top - top : 0;
}, 8000);
