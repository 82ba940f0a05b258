// Paints the HTML that Python sends, moves the cards and reports clicks.

const FOCUSABLE = "button, input, select, textarea, a[href], [tabindex='0']";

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

// A list stays where it was scrolled to, unless that would hide its current item.
function scrollToCurrent(region, earlier) {
  const current = region.querySelector("[data-scroll-to]");
  const scroller = current?.closest("[data-scrolls]");
  if (!scroller) return;
  scroller.scrollTop = earlier;
  const offset = current.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  if (offset < 36 || offset > scroller.clientHeight - 20) scroller.scrollTop += offset - scroller.clientHeight / 2;
}

// A fold stays as the reader left it, in every screen. A browser may forbid the storage.
function remember(details) {
  const key = `ct-open:${details.dataset.remember}`;
  try {
    details.open = localStorage.getItem(key) === "true";
    details.firstElementChild.addEventListener("click", () => localStorage.setItem(key, !details.open));
  } catch {}
}

function save(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function makeRegion(el, name, index) {
  const region = el.insertBefore(document.createElement("div"), el.children[index] ?? null);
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

// A stock button's message does not say which frame it was pressed on, and can overtake what was
// typed before it. So a flow's buttons, and Enter in its fields, are reported from here instead.
function reportControls(flow, model, signal) {
  const mark = (control) => [...control.classList].find((name) => name.startsWith("ct-action-"));
  const report = (event, selector) => {
    const control = event.target.closest(selector);
    if (!control) return;
    event.preventDefault();
    event.stopPropagation();
    const fields = [...flow.querySelectorAll(".ct-typed:not(.ct-gone)")];
    const typed = Object.fromEntries(fields.map((each) => [mark(each), each.querySelector("input").value]));
    model.send({ control: mark(control), stamp: model.get("frame").stamp, typed });
  };
  const early = { capture: true, signal };
  flow.addEventListener("click", (event) => report(event, ".ct-button"), early);
  flow.addEventListener("keydown", (event) => event.key === "Enter" && report(event, ".ct-typed"), early);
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
    const { regions } = model.get("frame");
    for (const [name, { region }] of painted) {
      if (!(name in regions) && painted.delete(name)) region.remove();
    }
    const changes = Object.entries(regions).flatMap(([name, html], index) => {
      if (!painted.has(name)) painted.set(name, makeRegion(el, name, index));
      const { region, html: old } = painted.get(name);
      if (old === html || !wanted(name)) return [];
      const scrolled = html.includes("data-scroll-to") && region.querySelector("[data-scrolls]")?.scrollTop;
      return { name, html, region, scrolled: scrolled || 0, before: moving && whereabouts(region) };
    });
    for (const { name, html, region } of changes) {
      if (name === "log") updateLog(region, html);
      else region.innerHTML = html;
      painted.get(name).html = html;
      for (const each of region.querySelectorAll("details[data-remember]")) remember(each);
      for (const each of region.querySelectorAll(FOCUSABLE)) each.dataset.lmSuppressShortcuts = "true";
    }
    for (const { name, html, region, scrolled, before } of changes) {
      if (before.size) animate(region, before);
      if (el.closest(".ct-app")?.contains(document.activeElement)) {
        region.querySelector("[role=dialog] .ct-slot")?.focus({ preventScroll: true });
        if (name === "notice" && html) region.scrollIntoView({ block: "nearest" });
      }
      scrollToCurrent(region, scrolled);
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
    if (screen && el.closest(".ct-flow")) reportControls(el.closest(".ct-flow"), model, signal);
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
