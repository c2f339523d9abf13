// When a tap changes what is on the screen, a second tap on the same spot must not land on whatever is there now.
// So that spot is covered for a moment. This is not a module, so that it runs before a new page is first drawn.
{
  const KEY = "teai-last-tap";
  const COVERED_FOR = 700;
  /** On a slow connection, a tap's page may take this long to come. */
  const LONGEST_WAIT = 30000;

  const cover = () => {
    const tap = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    if (!tap || Date.now() - tap.at > LONGEST_WAIT) return;
    const shield = Object.assign(document.createElement("div"), { className: "shield" });
    Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
    // The focus stays where it is, as in the desk's box for results.
    shield.addEventListener("mousedown", (event) => event.preventDefault());
    document.documentElement.append(shield);
    requestAnimationFrame(() => setTimeout(() => shield.remove(), COVERED_FOR));
  };

  const coverAndForget = () => {
    cover();
    sessionStorage.removeItem(KEY);
  };

  document.addEventListener("click", (event) => {
    // A key that presses a button gives a click with no count.
    const isTap = event.detail > 0 && event.target instanceof Element && event.target.closest("a[href], form button");
    if (isTap) sessionStorage.setItem(KEY, JSON.stringify({ x: event.clientX, y: event.clientY, at: Date.now() }));
  });
  document.addEventListener("answered", coverAndForget);
  // The stream may bring a form's outcome before its own answer does.
  document.addEventListener("patched", () => document.querySelector("form[aria-busy]") && cover());
  coverAndForget();
}
