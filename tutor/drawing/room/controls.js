// A frame's actions, as plain buttons and fields. Each is kept from frame to frame, with its focus.

const BUTTONS = ["decision", "next", "tool"];
const FITS_A_ROW = 30; // characters; longer decisions go one under another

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
  const input = document.createElement(kind === "choice" ? "select" : "input");
  label.append(document.createElement("span"), input);
  if (kind === "field") {
    Object.assign(input, { type: "text", maxLength: 100, autocomplete: "off", spellcheck: false });
    input.addEventListener("keydown", (event) => {
      let next = label;
      while (next && !next.matches("button")) next = next.nextElementSibling;
      if (event.key === "Enter" && !event.isComposing) next?.click();
    });
  } else {
    if (kind === "tick") input.type = "checkbox";
    input.addEventListener("change", () => report(key, kind === "tick" ? (input.checked ? "on" : "") : input.value));
  }
  return label;
}

function updateControl(control, action, before, movedOn) {
  const { kind, label, enabled, value, options } = action;
  const input = control.querySelector("input, select") ?? control;
  control.className = `ct-control ct-is-${kind}`;
  (control.querySelector("span") ?? control).textContent = label;
  input.disabled = !enabled;
  if (kind === "switch") control.setAttribute("aria-pressed", Boolean(value));
  if (kind === "tick") input.checked = Boolean(value);
  if (kind === "choice") {
    // Refilling the list would close it under the pupil's finger.
    if (JSON.stringify(options) !== JSON.stringify(before?.options)) {
      input.replaceChildren(...options.map(([key, text]) => new Option(text, key)));
      input.translate = false;
    }
    input.value = value;
  }
  if (kind === "field" && (movedOn || value !== before?.value)) input.value = value;
}

// Gives a function that shows actions in `el`, and one that says what is typed there.
function controlRow(el, report) {
  let shown = new Map();
  function show(actions, movedOn) {
    const before = shown;
    shown = new Map();
    for (const action of actions) {
      const name = `${action.kind} ${action.key}`;
      const control = before.get(name)?.control ?? makeControl(action, report);
      updateControl(control, action, before.get(name)?.action, movedOn);
      shown.set(name, { control, action });
    }
    for (const [name, { control }] of before) if (!shown.has(name)) control.remove();
    [...shown.values()].forEach(({ control }, index) => {
      if (el.children[index] !== control) el.insertBefore(control, el.children[index] ?? null);
    });
    const decisions = actions.filter(({ kind }) => kind === "decision").map(({ label }) => label);
    el.classList.toggle("ct-long", decisions.join("").length > FITS_A_ROW);
  }
  const typed = () =>
    Object.fromEntries(
      [...shown.values()]
        .filter(({ action }) => action.kind === "field")
        .map(({ action, control }) => [action.key, control.querySelector("input").value]),
    );
  return { show, typed };
}
