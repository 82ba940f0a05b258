// Paints the HTML that Python sends, moves the cards, reports clicks and looks after the focus.

const FOCUSABLE = "button, input, select, textarea, a[href], [tabindex='0']";
const DOUBLE_CLICK_MS = 500;

const usable = (element) =>
  element?.isConnected && !element.disabled && element.checkVisibility({ visibilityProperty: true });

// A control that is redrawn, disabled or hidden drops the focus, and the next key would then go to
// the notebook. So the focus waits on the screen itself until the control, or a stand-in, is back.
function keepFocus(screen) {
  screen.tabIndex = -1;
  let last, place, timer, due;
  const twin = () => {
    if (usable(last)) return last;
    const same = [...screen.querySelectorAll("[data-click]")].filter(
      (each) => each.dataset.click === last.dataset.click,
    );
    const row = place.region?.querySelectorAll("button.ct-slot") ?? [];
    return same.findLast(usable) ?? (place.index >= 0 && row[Math.min(place.index, row.length - 1)]);
  };
  const standIn = () =>
    [".ct-chooser .ct-slot", ".ct-next", "button.ct-slot:not([aria-disabled])", ".ct-primary"]
      .flatMap((selector) => [...screen.querySelectorAll(selector)])
      .find(usable);
  const move = (target) => target && target.focus({ preventScroll: true });
  document.addEventListener("pointerdown", (event) => {
    if (!screen.contains(event.target)) last = undefined;
  }, true);
  screen.addEventListener("focusin", ({ target }) => {
    if (target === screen || target.closest("[role=dialog]")) return;
    const region = target.closest("[data-region]");
    last = target;
    place = { region, index: [...(region?.querySelectorAll("button.ct-slot") ?? [])].indexOf(target) };
  });
  screen.addEventListener("focusout", ({ target, relatedTarget }) => {
    const left = relatedTarget && !screen.contains(relatedTarget);
    if (left && usable(target)) last = undefined;
  });
  function settle() {
    due = false;
    const active = document.activeElement;
    if (!last || (screen.contains(active) && active !== screen && usable(active))) return;
    if (!screen.contains(active) && !active.contains(screen)) return;
    move(twin() || screen);
    clearTimeout(timer);
    timer = setTimeout(() => document.activeElement === screen && move(standIn()), 80);
  }
  // Asking what is visible lays the page out, so that waits for the frame unless the focus is lost.
  new MutationObserver(() => {
    const active = document.activeElement;
    if (last && active !== screen && active.contains(screen)) settle();
    else if (last && !due) due = requestAnimationFrame(settle);
  }).observe(screen, { subtree: true, childList: true, attributeFilter: ["disabled", "style", "class"] });
}

// A table that a click has just opened is taller than the form that it replaces.
function revealIfAskedFor(screen) {
  const outer = screen.parentElement.closest(".ct-app");
  const growing = new ResizeObserver(() => {
    const asked = outer?.contains(document.activeElement) && screen.querySelector(".ct-board");
    if (asked) screen.scrollIntoView({ block: "nearest" });
  });
  growing.observe(screen);
  setTimeout(() => growing.disconnect(), 2000);
}

// A stock slider's handle has no accessible name of its own.
function nameSliders(screen) {
  const name = () => {
    for (const handle of screen.querySelectorAll("[role=slider]:not([aria-label])")) {
      handle.ariaLabel = handle.closest(".widget-slider").querySelector("label").textContent;
    }
  };
  new MutationObserver(name).observe(screen, { subtree: true, childList: true });
  name();
}

// These listen on the document, once, so that they cover the stock widgets of every screen too.
function guardScreens() {
  if (document.body.dataset.cardTutor) return;
  document.body.dataset.cardTutor = "true";
  const suppress = ({ target }) => {
    if (target.closest?.(".ct-app")) target.dataset.lmSuppressShortcuts = "true";
  };
  document.addEventListener("focusin", suppress, true);
  let acceptedAt = 0;
  document.addEventListener("click", (event) => {
    const inScreen = event.target.closest?.(".ct-app");
    // A second click may land on another element, as the first one changed the table.
    if (inScreen && event.detail > 1 && event.timeStamp - acceptedAt < DOUBLE_CLICK_MS) {
      event.stopPropagation();
    } else {
      acceptedAt = inScreen && event.target.closest(".ct-once") ? event.timeStamp : 0;
    }
  }, true);
}

function whereabouts(root) {
  const pieces = root.querySelectorAll("[data-fly]");
  return new Map([...pieces].map((piece) => [piece.dataset.fly, piece.getBoundingClientRect()]));
}

function animate(root, before) {
  const now = whereabouts(root);
  for (const piece of root.querySelectorAll("[data-fly]:not([data-fixed])")) {
    const { fly, from } = piece.dataset;
    const [start, end] = [before.get(fly) ?? now.get(from), now.get(fly)];
    if (!start) continue;
    const x = start.x + start.width / 2 - end.x - end.width / 2;
    const y = start.y + start.height / 2 - end.y - end.height / 2;
    if (Math.hypot(x, y) < 12) continue;
    const frames = [{ transform: `translate(${x}px, ${y}px)`, zIndex: 5 }, { transform: "none", zIndex: 5 }];
    piece.animate(frames, { duration: 280, easing: "ease-out" });
  }
}

// Lines that are already there stay, so that a screen reader announces only the new ones.
function updateLog(region, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const key = (line) => `${line.dataset.line} ${line.textContent}`;
  const lines = [...fresh.content.children];
  const kept = new Map([...region.children].map((line) => [key(line), line]));
  const wanted = new Set(lines.map(key));
  for (const [name, line] of kept) if (!wanted.has(name)) line.remove();
  lines.forEach((line, index) => {
    if (!kept.has(key(line))) region.insertBefore(line, region.children[index] ?? null);
  });
}

function scrollToCurrent(region) {
  const current = region.querySelector("[data-scroll-to]");
  const scroller = current?.closest("[data-scrolls]");
  if (!scroller) return;
  const offset = current.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  scroller.scrollTop += offset - scroller.clientHeight / 2;
}

function save(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function makeRegion(el, name) {
  const region = el.appendChild(document.createElement("div"));
  region.className = `ct-${name}`;
  region.dataset.region = name;
  if (name === "log") region.setAttribute("role", "log");
  if (["log", "banner", "notice"].includes(name)) region.setAttribute("aria-live", "polite");
  return { region, html: "" };
}

// If this script takes two seconds to load, as on a busy old laptop, anywidget drops every update
// from then on. The updates are then sent to ipywidgets' own handler, and the last is asked for again.
async function surviveSlowLoad(model) {
  const real = await model.widget_manager.get_model(model.get("frame").id);
  try {
    await real._handle_comm_msg({ content: { data: { method: "probe" } } });
  } catch {
    const stock = Object.getPrototypeOf(Object.getPrototypeOf(real));
    real.comm?.on_msg(stock._handle_comm_msg.bind(real));
    model.send({ again: true });
  }
}

function render({ model, el }) {
  guardScreens();
  surviveSlowLoad(model).catch(() => {}); // the model may be closed already
  el.classList.add("ct-surface");
  const painted = new Map();
  const listeners = new AbortController();
  const report = (click, once) => model.send({ click, stamp: once ? model.get("frame").stamp : null });

  // It measures, then writes everything, then measures again, so that the page is laid out once.
  function paint(wanted) {
    const moving = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const changes = Object.entries(model.get("frame").regions).flatMap(([name, html]) => {
      if (!painted.has(name)) painted.set(name, makeRegion(el, name));
      const { region, html: old } = painted.get(name);
      return old === html || !wanted(name) ? [] : { name, html, region, before: moving && whereabouts(region) };
    });
    for (const { name, html, region } of changes) {
      if (name === "log") updateLog(region, html);
      else region.innerHTML = html;
      painted.get(name).html = html;
      for (const each of region.querySelectorAll(FOCUSABLE)) each.dataset.lmSuppressShortcuts = "true";
    }
    for (const { region, before } of changes) {
      if (before.size) animate(region, before);
      if (el.closest(".ct-app")?.contains(document.activeElement)) {
        region.querySelector("[role=dialog] .ct-slot")?.focus({ preventScroll: true });
      }
      scrollToCurrent(region);
    }
  }

  el.addEventListener("click", ({ target }) => {
    const source = target.closest("[data-click]");
    if (source && !source.hasAttribute("aria-disabled")) {
      report(source.dataset.click, source.matches(".ct-once"));
    }
  });
  el.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const step = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[key];
    if (key === "Escape" && el.querySelector(".ct-cancel")) el.querySelector(".ct-cancel").click();
    else if (key === "Enter" && target.matches("[data-click]:not(button)")) target.click();
    else if (step && target.matches(".ct-slot, [role=tab]") && !model.get("frame").keys.length) target[step]?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  const { signal } = listeners;
  // The surface is drawn before it is put into its screen.
  (function adoptScreen() {
    const screen = el.closest(".ct-app");
    if (screen && !screen.dataset.adopted) {
      screen.dataset.adopted = "true";
      keepFocus(screen);
      nameSliders(screen);
      revealIfAskedFor(screen);
    } else if (!screen && !signal.aborted) setTimeout(adoptScreen, 30);
  })();
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!model.get("frame").keys.includes(key) || event.altKey || event.ctrlKey || event.metaKey) return;
    const typing = target.matches("input, textarea, select, [role=slider], [contenteditable]");
    if (typing || !el.isConnected || target.closest(".ct-app") !== el.closest(".ct-app")) return;
    event.preventDefault();
    report(`key:${key}`, false);
  }, { signal });

  model.on("change:frame", () => {
    // The panel's text is slow to lay out, so it follows the cards by one frame.
    paint((name) => name !== "panel");
    requestAnimationFrame(() => requestAnimationFrame(() => paint(() => true)));
  });
  model.on("msg:custom", ({ download }, buffers) => download && save(download, buffers[0]));
  paint(() => true);
  return () => listeners.abort();
}

export default { render };
