// Paints the regions of HTML that Python sends, moves the cards and reports clicks.

const FOCUSABLE = "button, input, select, textarea, a[href], [tabindex='0']";

/** @param {HTMLElement} root */
function whereabouts(root) {
  const pieces = root.querySelectorAll("[data-fly]");
  return new Map([...pieces].map((piece) => [piece.dataset.fly, piece.getBoundingClientRect()]));
}

/**
 * @param {HTMLElement} root
 * @param {Map<string, DOMRect>} before
 */
function animate(root, before) {
  const now = whereabouts(root);
  for (const piece of root.querySelectorAll("[data-fly]:not([data-fixed])")) {
    const { fly, from } = piece.dataset;
    const [start, end] = [before.get(fly) ?? now.get(from), now.get(fly)];
    if (!start) continue;
    const x = start.x + start.width / 2 - end.x - end.width / 2;
    const y = start.y + start.height / 2 - end.y - end.height / 2;
    if (Math.hypot(x, y) < 12) continue;
    const frames = [
      { transform: `translate(${x}px, ${y}px)`, zIndex: 5 },
      { transform: "none", zIndex: 5 },
    ];
    piece.animate(frames, { duration: 280, easing: "ease-out" });
  }
}

/**
 * Lines that are already there stay, so that a screen reader announces only the new ones.
 * @param {HTMLElement} region
 * @param {string} html
 */
function updateLog(region, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  /** @param {Element} line */
  const key = (line) => `${line.getAttribute("data-line")} ${line.textContent}`;
  const lines = [...fresh.content.children];
  const kept = new Map([...region.children].map((line) => [key(line), line]));
  const wanted = new Set(lines.map(key));
  for (const [name, line] of kept) if (!wanted.has(name)) line.remove();
  lines.forEach((line, index) => {
    if (!kept.has(key(line))) region.insertBefore(line, region.children[index] ?? null);
  });
}

/**
 * A list stays where it was scrolled to, unless that would hide its current item.
 * @param {HTMLElement} region
 * @param {number} earlier
 */
export function scrollToCurrent(region, earlier) {
  const current = region.querySelector("[data-scroll-to]");
  const scroller = current?.closest("[data-scrolls]");
  if (!scroller) return;
  scroller.scrollTop = earlier;
  const offset = current.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  if (offset < 36 || offset > scroller.clientHeight - 20)
    scroller.scrollTop += offset - scroller.clientHeight / 2;
}

/**
 * A fold stays as the reader left it, in every screen. A browser may forbid the storage.
 * @param {HTMLDetailsElement} details
 */
function remember(details) {
  const key = `ct-open:${details.dataset.remember}`;
  try {
    details.open = localStorage.getItem(key) === "true";
    details.firstElementChild.addEventListener("click", () =>
      localStorage.setItem(key, String(!details.open)),
    );
  } catch {}
}

/**
 * @param {HTMLElement} el
 * @param {string} name
 * @param {number} index
 */
function makeRegion(el, name, index) {
  const region = el.insertBefore(document.createElement("div"), el.children[index] ?? null);
  region.className = `ct-${name}`;
  region.dataset.region = name;
  if (name === "log") region.setAttribute("role", "log");
  // Of the live regions, only an alert is read out if it arrives together with its words.
  if (name === "reply") Object.assign(region, { tabIndex: 0 }).setAttribute("role", "alert");
  if (["log", "banner", "notice"].includes(name)) region.setAttribute("aria-live", "polite");
  return { region, html: "" };
}

/**
 * Gives a function that shows regions in `el`: all of them, or those whose names are `wanted`.
 * It measures, then writes everything, then measures again, so that the page is laid out once.
 * @param {HTMLElement} el
 * @returns {(regions: Regions, wanted?: (name: string) => boolean) => void}
 */
export function painter(el, written = () => {}) {
  /** @type {Map<string, {region: HTMLElement, html: string}>} */
  const painted = new Map();
  return (regions, wanted = () => true) => {
    const moving = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const [name, { region }] of painted) {
      if (!(name in regions) && painted.delete(name)) region.remove();
    }
    const changes = Object.entries(regions).flatMap(([name, html], index) => {
      if (!painted.has(name)) painted.set(name, makeRegion(el, name, index));
      const { region, html: old } = painted.get(name);
      if (old === html || !wanted(name)) return /** @type {never[]} */ ([]);
      const scrolled = html.includes("data-scroll-to") && region.querySelector("[data-scrolls]")?.scrollTop;
      return {
        name,
        html,
        region,
        scrolled: scrolled || 0,
        before: moving ? whereabouts(region) : new Map(),
      };
    });
    for (const { name, html, region } of changes) {
      if (name === "log") updateLog(region, html);
      else region.innerHTML = html;
      painted.get(name).html = html;
      for (const each of region.querySelectorAll("details")) if (each.dataset.remember) remember(each);
      for (const each of region.querySelectorAll(FOCUSABLE)) each.dataset.lmSuppressShortcuts = "true";
    }
    written();
    for (const { name, html, region, scrolled, before } of changes) {
      if (before.size) animate(region, before);
      if (el.closest(".ct-app")?.contains(document.activeElement)) {
        region.querySelector("[role=dialog] .ct-slot")?.focus({ preventScroll: true });
        if (name === "notice" && html) region.scrollIntoView({ block: "nearest" });
      }
      scrollToCurrent(region, scrolled);
    }
  };
}

/**
 * A hint must not hide the buttons that it is about. If the window has no room for both, the page
 * moves up by what is missing. A reply that has the way on hides nothing that is needed.
 * @param {HTMLElement} dock
 * @param {HTMLElement} controls
 */
export function uncover(dock, controls) {
  if (!dock.offsetHeight || dock.querySelector(".ct-next:not(.ct-gone), .ct-is-next")) return;
  if (!controls?.querySelector(":is(.ct-primary, .ct-is-decision):enabled:not(.ct-gone)")) return;
  if (controls.getBoundingClientRect().bottom <= dock.getBoundingClientRect().top) return;
  controls.style.scrollMarginBottom = `${dock.offsetHeight + 4}px`;
  controls.scrollIntoView({ block: "nearest" });
}

/**
 * `report` is given an element's `data-click`, and whether it is a decision.
 * @param {HTMLElement} el
 * @param {(key: string, once: boolean) => void} report
 */
export function reportClicks(el, report, usesArrows = () => false) {
  el.addEventListener("click", ({ target }) => {
    const source = target.closest("[data-click]");
    if (source && !source.hasAttribute("aria-disabled")) {
      report(source.dataset.click, source.matches(".ct-once"));
    }
  });
  /**
   * A browser drops the click if a link is repainted while the mouse button is down on it.
   * @type {HTMLElement}
   */
  let pressed;
  el.addEventListener("pointerdown", ({ target, pointerType, button }) => {
    pressed =
      pointerType === "mouse" && !button ? target.closest("[data-click]:not(.ct-slot, .ct-once)") : null;
  });
  el.addEventListener("pointerup", ({ target }) => {
    const twin = target.closest("[data-click]");
    if (pressed && !pressed.isConnected && twin?.dataset.click === pressed.dataset.click) twin.click();
    pressed = null;
  });
  el.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const sideways = key === "ArrowLeft" || key === "ArrowRight";
    const beside = key === "ArrowLeft" ? target.previousElementSibling : target.nextElementSibling;
    if (key === "Escape" && el.querySelector(".ct-cancel")) el.querySelector(".ct-cancel").click();
    else if (key === "Enter" && target.matches("[data-click]:not(button)")) target.click();
    else if (sideways && target.matches(".ct-slot, [role=tab]") && !usesArrows())
      /** @type {HTMLElement} */ (beside)?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}
