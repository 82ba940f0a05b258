// Shows the positions that Python drew. A place is "12" in the game, or "12.0-3" in a variation.

/**
 * A position. Its HTML is packed, as the numbers of blocks of pieces.
 * @typedef {object} Shown
 * @property {number[]} table
 * @property {number[]} note
 * @property {number[]} log
 * @property {string} [back]
 * @property {string} [next]
 * @property {boolean} [commented]
 * @property {{html: string, options: string[], played: string}} [ask]
 */

/** @param {string} selector */
const find = (selector) => document.querySelector(selector);
/** @type {{frames: Record<string, Shown>, length: number, blocks: number[][], pieces: string[], rules: Regions}} */
const { frames, length, blocks, pieces, rules } = JSON.parse(find("#game").textContent);
const [slider, asking] = [find("nav"), find("#asking")].map((each) => each.querySelector("input"));
const [list, dialog] = [find("#moves"), document.querySelector("dialog")];
const questions = Object.keys(frames).filter((key) => frames[key].ask);
const answered = new Set();
let place = "0";
/** @type {number} */
let timer = null;

/** @param {number[]} packed */
const unpack = (packed) => packed.map((block) => blocks[block].map((n) => pieces[n]).join("")).join("");
/** @param {string} key */
const branchOf = (key) => key.slice(0, key.lastIndexOf("-") + 1);
/** @param {string} key */
const lengthOf = (key) => Number(key.slice(key.lastIndexOf("-") + 1));
/** @param {string} key */
const isOpen = (key) => asking.checked && Boolean(frames[key].ask) && !answered.has(key);
/** @param {string} key */
const moveButton = (key) => list.querySelector(`button[data-click="go:${key}"]`);

/**
 * @param {string} tag
 * @param {string} text
 */
function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

/**
 * @param {string} text
 * @param {string} click
 */
function button(text, click) {
  const made = element("button", text, { type: "button" });
  made.dataset.click = click;
  return made;
}

/** @param {string} wanted */
function go(wanted, verdict = "") {
  /** @param {string} key */
  const inTheWay = (key) =>
    isOpen(key) && branchOf(key) === branchOf(wanted) && lengthOf(key) < lengthOf(wanted);
  place = questions.find(inTheWay) ?? wanted;
  const frame = frames[place];
  const hadFocus = document.activeElement;
  find("#table").innerHTML = unpack(frame.table);
  find("#banner").innerHTML = unpack(frame.note) + (frame.ask?.html ?? "");
  const below = find("#below");
  below.innerHTML = isOpen(place) ? "" : unpack(frame.log);
  if (verdict) below.prepend(element("b", verdict, { role: "status" }));
  if (isOpen(place)) {
    below.append(...frame.ask.options.map((text, n) => button(text, `guess:${n}`)));
    below.append(button("Skip the question", "skip"));
  }
  slider.valueAsNumber = parseInt(place, 10);
  markMoves();
  if (!hadFocus.isConnected) find("nav [data-click=next]").focus({ preventScroll: true });
}

function markMoves() {
  for (const key of questions) {
    const hidden = moveButton(branchOf(key) + (lengthOf(key) + 1));
    hidden?.parentElement.classList.toggle("replay-waiting", isOpen(key));
  }
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const current = moveButton(place);
  if (!current) return;
  current.setAttribute("aria-current", "step");
  const offset = current.getBoundingClientRect().top - list.getBoundingClientRect().top;
  list.scrollTop += offset - list.clientHeight / 2;
}

/** @param {string} [choice] */
function answer(choice) {
  const { ask, next } = frames[place];
  answered.add(place);
  if (choice === undefined) return go(next ?? place);
  const chosen = ask.options[Number(choice)];
  const outcome = chosen === ask.played ? "So did the player." : "The player chose differently.";
  go(next ?? place, `You chose “${chosen}”. ${next ? outcome : "The record ends here."}`);
}

function nextComment() {
  let key = frames[place].next;
  while (key && !frames[key].commented) key = frames[key].next;
  if (key) go(key);
}

/** @param {boolean} on */
function setAutoplay(on) {
  clearTimeout(timer);
  const more = on && frames[place].next && !isOpen(place);
  const words = find("#banner").textContent.split(" ").length;
  const step = () => {
    go(frames[place].next);
    setAutoplay(true);
  };
  timer = more ? setTimeout(step, Math.max(1000, 250 * words)) : null;
  find("[data-click=autoplay]").setAttribute("aria-pressed", String(Boolean(more)));
}

/** @type {Record<string, (value: string) => void>} */
const actions = {
  start: () => go("0"),
  back: () => go(frames[place].back ?? place),
  next: () => go(frames[place].next ?? place),
  end: () => go(String(length)),
  comment: nextComment,
  go,
  guess: answer,
  skip: () => answer(),
  rule(id) {
    find("dialog div").innerHTML = rules[id];
    dialog.showModal();
  },
};

/** @param {string} click */
function act(click) {
  const [name, value] = click.split(":");
  const wasPlaying = timer !== null;
  setAutoplay(name === "autoplay" && !wasPlaying);
  actions[name]?.(value);
}

document.addEventListener("click", ({ target }) => {
  const source = target.closest("[data-click]");
  if (source) act(source.dataset.click);
});
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || target === slider || dialog.open) return;
  const onTag = key === "Enter" && target.matches(".ct-tag") && target.dataset.click;
  const click = onTag || { ArrowLeft: "back", ArrowRight: "next", Home: "start", End: "end" }[key];
  if (!click) return;
  event.preventDefault();
  act(click);
});
slider.max = String(length);
slider.addEventListener("input", () => act(`go:${slider.value}`));
asking.addEventListener("change", () => {
  answered.clear();
  act(`go:${place}`);
});
find("#asking").hidden = !questions.length;
document.documentElement.dataset.jpThemeLight = String(!matchMedia("(prefers-color-scheme: dark)").matches);
act("start");
