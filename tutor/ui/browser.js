// Printing and full screen must start from a click in the browser, so Python cannot do them.

const STAGE = { width: 960, height: 540 };
const PAGE = { width: 1200, height: 600 }; // any other screen, while it fills the display
const MARGIN = 30; // above and below a stage in a notebook

/**
 * @param {HTMLElement} el
 * @param {string} label
 * @param {() => unknown} action
 */
function makeButton(el, label, action) {
  const button = el.appendChild(document.createElement("button"));
  button.type = "button";
  button.className = "jupyter-button";
  button.textContent = label;
  button.addEventListener("click", action);
  return button;
}

/** @param {{model: Jupyter, el: HTMLElement}} view */
function printable({ model, el }) {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-same-origin", "allow-modals"); // it can be printed, and runs no script
  frame.className = "ct-printed";
  const bar = el.appendChild(document.createElement("div"));
  bar.className = "ct-print-bar";
  makeButton(bar, "Print", () => frame.contentWindow.print()).classList.add("ct-primary");
  const link = bar.appendChild(document.createElement("a"));
  el.appendChild(frame);
  const paint = () => {
    const { html, name } = model.get("page");
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob([html], { type: "text/html;charset=utf-8" }));
    link.download = name;
    link.textContent = `Download ${name}`;
    frame.title = `Preview of ${name}`;
    frame.srcdoc = html;
  };
  model.on("change:page", paint);
  paint();
  return () => URL.revokeObjectURL(link.href);
}

/**
 * A long caption or a crowded table shrinks until all of it can be seen.
 * @param {HTMLElement} screen
 */
function shrinkToFit(screen) {
  // A card in flight would count as sticking out.
  const effects = screen.getAnimations({ subtree: true }).map(({ effect }) => effect);
  const flights = new Map(/** @type {KeyframeEffect[]} */ (effects).map((each) => [each, each.target]));
  for (const effect of flights.keys()) effect.target = null;
  for (const part of screen.querySelectorAll(".ct-stage :is(.ct-banner > *, .ct-felt)")) {
    for (let zoom = 1; zoom > 0.5; zoom -= 0.05) {
      part.style.zoom = String(zoom);
      if (part.scrollHeight <= part.clientHeight + 2) break;
    }
  }
  for (const [effect, target] of flights) effect.target = target;
}

/**
 * A box for hands is typed over, and the keys that turn the slides work from inside it too.
 * @param {HTMLElement} screen
 * @param {AbortSignal} signal
 */
function easeHandsBoxes(screen, signal) {
  /**
   * @param {HTMLElement} target
   * @returns {target is HTMLInputElement}
   */
  const isBox = (target) => target.matches(".ct-voting input");
  screen.addEventListener(
    "focusin",
    ({ target }) => {
      if (!isBox(target)) return;
      Object.assign(target, { inputMode: "numeric", maxLength: 4 });
      target.select();
    },
    { signal },
  );
  screen.addEventListener("click", ({ target }) => isBox(target) && target.select(), { signal });
  screen.addEventListener(
    "beforeinput",
    (event) => {
      if (isBox(event.target) && /\D/.test(event.data ?? "")) event.preventDefault();
    },
    { signal },
  );
  screen.addEventListener(
    "keydown",
    (event) => {
      const [back, next] = screen.querySelectorAll(".ct-stage .ct-controls > .ct-button");
      const button = { ArrowLeft: back, PageUp: back, ArrowRight: next, PageDown: next }[event.key];
      if (!button || !isBox(event.target)) return;
      event.preventDefault();
      button.click();
    },
    { capture: true, signal },
  ); // a stock box keeps its keys to itself
}

/** What follows a stage may have no button to leave full screen with. */
function leaveWithStage() {
  if (document.fullscreenElement?.matches(".ct-app:not(:has(.ct-stage))")) document.exitFullscreen();
}

/** @param {{el: HTMLElement}} view */
function fullScreen({ el }) {
  const screen = () => el.closest(".ct.ct-app"); // the outermost, which has the messages
  let onStage = false;
  const isFull = () => document.fullscreenElement === screen();
  const button = makeButton(el, "Full screen", () =>
    isFull() ? document.exitFullscreen() : screen().requestFullscreen(),
  );
  const fit = () => {
    if (!screen() || !button.clientWidth) return;
    const room = el.closest(".jp-WindowedPanel-outer")?.clientHeight ?? innerHeight;
    const height = isFull() ? innerHeight : room - MARGIN;
    onStage = Boolean(el.closest(".ct-stage"));
    const size = onStage ? STAGE : PAGE;
    const zoom = Math.min(screen().clientWidth / size.width, height / size.height);
    screen().style.setProperty("--ct-zoom", Math.max(zoom, 0.5).toFixed(3));
    button.textContent = isFull() ? "Leave full screen" : "Full screen";
    shrinkToFit(screen());
  };
  const listeners = new AbortController();
  let adopted = false;
  const repainted = new MutationObserver(() => screen() && shrinkToFit(screen()));
  const resized = new ResizeObserver(() => {
    if (!screen()) return;
    if (!adopted) easeHandsBoxes(screen(), listeners.signal);
    adopted = true;
    resized.observe(screen());
    repainted.observe(screen(), { childList: true, subtree: true });
    requestAnimationFrame(fit);
  });
  resized.observe(button);
  addEventListener("resize", fit, listeners);
  document.addEventListener("fullscreenchange", fit, listeners);
  return () => {
    resized.disconnect();
    repainted.disconnect();
    listeners.abort();
    if (onStage) setTimeout(leaveWithStage, 300); // It may only be drawn anew.
  };
}

/** @param {{model: Jupyter, el: HTMLElement}} view */
const render = (view) => (view.model.get("page") ? printable : fullScreen)(view);

export default { render };
