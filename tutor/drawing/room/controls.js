// A frame's actions, as plain buttons and fields. Each is kept from frame to frame, with its focus.

const BUTTONS = ["decision", "next", "tool"];
const FITS_A_ROW = 30; // characters; longer decisions go one under another
const SHORT = 10; // unless none is longer than this, as many would then run off the screen
const TYPING_MS = 200; // between reports of what is being typed

/** @typedef {(key: string, value: string, once?: boolean) => void} Report */

/**
 * @param {Action} action
 * @param {Report} report
 */
function makeControl({ key, kind }, report) {
  if (BUTTONS.includes(kind) || kind === "switch") {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.addEventListener("click", () => {
      if (button.hasAttribute("aria-disabled")) return;
      report(key, button.getAttribute("aria-pressed") === "false" ? "on" : "", kind !== "switch");
    });
    return button;
  }
  const label = document.createElement("label");
  const input = /** @type {HTMLInputElement} */ (
    document.createElement(kind === "choice" ? "select" : "input")
  );
  label.append(document.createElement("span"), input);
  if (kind === "field") {
    Object.assign(input, { type: "text", maxLength: 100, autocomplete: "off", spellcheck: false });
    input.addEventListener("keydown", (event) => {
      const after = [...label.parentElement.querySelectorAll("button, label")];
      const next = after.slice(after.indexOf(label)).find((each) => each.matches("button"));
      if (event.key === "Enter" && !event.isComposing) next?.click();
    });
  } else {
    if (kind === "tick") input.type = "checkbox";
    input.addEventListener("change", () =>
      report(key, kind === "tick" ? (input.checked ? "on" : "") : input.value),
    );
  }
  return label;
}

/**
 * @param {HTMLElement} control
 * @param {Action} action
 * @param {Action | undefined} before
 * @param {boolean} movedOn
 * @param {Set<string>} reported
 */
function updateControl(control, action, before, movedOn, reported) {
  const { kind, label, enabled, value, options } = action;
  const input = /** @type {HTMLInputElement} */ (control.querySelector("input, select") ?? control);
  const classes = ["control", `is-${kind}`, ...action.classes.split(" ").filter(Boolean)];
  control.className = classes.map((each) => `ct-${each}`).join(" ");
  input.dataset.key = action.key;
  (control.querySelector("span") ?? control).textContent = label;
  input.disabled = !enabled;
  if (kind === "switch") control.setAttribute("aria-pressed", String(Boolean(value)));
  if (kind === "tick") input.checked = Boolean(value);
  if (kind === "choice") {
    // Refilling the list would close it under the pupil's finger.
    if (JSON.stringify(options) !== JSON.stringify(before?.options)) {
      input.replaceChildren(...options.map(([key, text]) => new Option(text, key)));
      input.translate = false;
    }
    input.value = value;
  }
  // What comes back may be older than what has been typed since.
  const isEcho = before && reported.has(value);
  if (kind === "field" && (movedOn || (value !== before?.value && !isEcho))) input.value = value;
}

/**
 * Gives functions that show actions in `el`, say what is typed there, and report it if it is news.
 * `keep` is called during typing, so that a draft outlasts a pause or a reload.
 * @param {HTMLElement} el
 * @param {Report} report
 * @param {() => void} keep
 */
export function controlRow(el, report, keep) {
  /** @type {Map<string, {control: HTMLElement, action: Action}>} */
  let shown = new Map();
  /** @type {number} */
  let typing;
  const reported = new Set();
  function keepTyped() {
    typing = undefined;
    for (const text of Object.values(typed())) reported.add(text);
    keep();
  }
  el.addEventListener("input", ({ target }) => {
    if (/** @type {HTMLInputElement} */ (target).type !== "text")
      reported.clear(); // a list may fill a field in
    else typing ??= setTimeout(keepTyped, TYPING_MS);
  });
  /**
   * @param {Action[]} actions
   * @param {boolean} movedOn
   */
  function show(actions, movedOn) {
    const before = shown;
    shown = new Map();
    if (movedOn) reported.clear();
    for (const action of actions) {
      const name = `${action.kind} ${action.key}`;
      const control = before.get(name)?.control ?? makeControl(action, report);
      updateControl(control, action, before.get(name)?.action, movedOn, reported);
      shown.set(name, { control, action });
    }
    for (const [name, { control }] of before) if (!shown.has(name)) control.remove();
    [...shown.values()].forEach(({ control }, index) => {
      if (el.children[index] !== control) el.insertBefore(control, el.children[index] ?? null);
    });
    const decisions = actions.filter(({ kind }) => kind === "decision").map(({ label }) => label);
    const isLong = decisions.join("").length > FITS_A_ROW && decisions.some(({ length }) => length > SHORT);
    el.classList.toggle("ct-long", isLong);
  }
  const typed = () =>
    Object.fromEntries(
      [...shown.values()]
        .filter(({ action }) => action.kind === "field")
        .map(({ action, control }) => [action.key, control.querySelector("input").value]),
    );
  function keepUnsent() {
    if (Object.entries(typed()).some(([key, text]) => text !== shown.get(`field ${key}`).action.value))
      keepTyped();
  }
  return { show, typed, keepUnsent };
}
