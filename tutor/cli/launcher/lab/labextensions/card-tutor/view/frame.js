// What surrounds a notebook: the tutor's bar, and JupyterLab's menus and side bars or none of them.

import { ask, element, inFolder, lab, startPage } from "./lab.js";
import { isPrintable, print } from "./print.js";
import { titleOf } from "./titles.js";

/** @import { Lesson } from "./lesson.js" */

/**
 * @param {string} textContent
 * @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement>} [more]
 */
const button = (textContent, onclick, more) =>
  element("button", { type: "button", textContent, onclick, ...more });

/**
 * JupyterLab gives a row the height of its `min-height`, so that follows the content as it wraps.
 * @param {string} id
 * @param {HTMLElement} content
 */
function headerRow(id, content) {
  const row = new lab.Widget({ node: element("div", { id }, content) });
  new ResizeObserver(() => {
    if (!content.offsetHeight) return;
    row.node.style.minHeight = `${content.offsetHeight}px`;
    row.parent.fit();
  }).observe(content);
  return row;
}

export class Frame {
  #app;
  #open;
  /** @type {boolean} */
  #bare; // whether JupyterLab's own tools are put away

  /**
   * @param {Jupyter} app
   * @param {{open: (path: string) => Promise<unknown>, front: () => Lesson, present: () => unknown, toggleCode: () => unknown}} owner
   */
  constructor(app, { open, front, present, toggleCode }) {
    this.#app = app;
    this.#open = open;
    /** @param {Event} event */
    const home = (event) => {
      event.preventDefault();
      open(startPage());
    };
    const href = `${lab.PageConfig.getBaseUrl()}lab/tree/${lab.URLExt.encodeParts(startPage())}`;
    const chooser = element("input", { type: "file", onchange: () => this.#adopt(chooser) });
    this.title = element("span", { className: "ct-bar-title" });
    this.way = element(
      "nav",
      { ariaLabel: "Where you are" },
      element("a", { href, onclick: home }, "Start page"),
      element("div", {}, this.title),
    );
    this.openFile = button("Open an assignment", () => chooser.click());
    this.logOut = button("Log out", () => app.commands.execute("hub:logout"));
    this.code = button("Show code", toggleCode);
    this.print = button("Print this plan", () => print(front().panel));
    this.run = button("Run it", () => this.#run(front()), { className: "ct-run" });
    const putBack = button("Put the original back", () => this.#putBack(front()).then(present));
    this.choices = element("div", { className: "ct-bar-choices" }, this.run, putBack);
    const words = element(
      "p",
      {},
      element("b", {}, "The code on this page was changed."),
      " It runs only when you say so.",
    );
    this.waitingRow = element("div", { role: "status" }, words);
    this.waiting = headerRow("ct-waiting", this.waitingRow);
    const theme = button("◐", () => this.#switchTheme(), {
      ariaLabel: "Light or dark",
      title: "Light or dark",
    });
    const name = element("b", { translate: false }, "♠ card-tutor");
    this.tools = element(
      "div",
      { className: "ct-bar-tools" },
      this.print,
      this.openFile,
      this.logOut,
      this.code,
      theme,
    );
    this.bar = headerRow("ct-bar", element("div", {}, name, this.way, this.tools));
    for (const row of [this.bar, this.waiting]) {
      row.node.dataset.lmSuppressShortcuts = "true";
      app.shell.add(row, "header");
    }
    this.bar.parent.spacing = 0;
    this.bar.parent.hide();
    addEventListener("keydown", (event) => this.#bare && muteShortcuts(event), true);
  }

  /**
   * `lesson` is the notebook in front, if that is a notebook.
   * @param {Lesson | undefined} lesson
   */
  show(lesson) {
    const bare = Boolean(lesson?.forLearner);
    if (bare !== this.#bare) this.#putAwayTools(bare);
    this.bar.parent.show(); // Whatever is in front, the start page is one click away.
    // JupyterLab's simple mode has no tabs either, but it does not always survive a reload.
    const dock = this.#app.shell.currentWidget?.parent;
    for (const tabs of dock?.tabBars?.() ?? []) tabs.setHidden(bare || dock.mode === "single-document");
    dock?.fit();
    const atStart = lesson?.panel.context.path === startPage();
    this.title.textContent = lesson ? titleOf(lesson.panel) : "";
    this.way.hidden = atStart;
    this.openFile.hidden = !atStart;
    this.logOut.hidden = !(atStart && this.#app.commands.hasCommand("hub:logout"));
    this.code.hidden = !(bare || lesson?.own || lesson?.edited || lesson?.followsSetting);
    this.code.ariaPressed = String(!bare);
    this.offer(lesson);
  }

  /**
   * The buttons that come and go as a notebook is changed and run.
   * @param {Lesson | undefined} lesson
   */
  offer(lesson) {
    const waits = Boolean(lesson?.edited) && lesson.isBehind;
    this.print.hidden = !(lesson && isPrintable(lesson.panel));
    this.choices.hidden = !lesson?.edited;
    this.run.hidden = !waits;
    // Without its code a page that waits may be empty, so there the choice has a row of its own.
    this.waiting.setHidden(!(waits && lesson.forLearner));
    const row = this.waiting.isHidden ? this.tools : this.waitingRow;
    if (this.choices.parentNode !== row)
      row.insertBefore(this.choices, row === this.tools ? this.print : null);
  }

  /** @param {Lesson} lesson */
  #run(lesson) {
    lesson.panel.activate(); // The button is about to go, and would drop the focus.
    lesson.runAll();
  }

  /** @param {Lesson} lesson */
  async #putBack(lesson) {
    const { button } = await lab.showDialog({
      title: "Put the original back?",
      body: "Your version is kept in the same folder, with “(my changes)” after its name.",
      buttons: [lab.Dialog.cancelButton(), lab.Dialog.okButton({ label: "Put it back" })],
    });
    if (!button.accept) return;
    try {
      await lesson.putOriginalBack();
      lesson.panel.activate();
    } catch (error) {
      lab.showErrorMessage("The original could not be put back", error.message);
    }
  }

  /** @param {boolean} bare */
  #putAwayTools(bare) {
    const { shell } = this.#app;
    this.#bare = bare;
    document.body.classList.toggle("ct-for-learner", bare);
    for (const side of ["left", "right"]) {
      if (shell.isSideTabBarVisible(side) === bare) shell.toggleSideTabBarVisibility(side);
    }
    if (bare) {
      shell.collapseLeft();
      shell.collapseRight();
    }
    for (const area of ["top", "menu", "bottom"]) [...shell.widgets(area)][0]?.parent.setHidden(bare);
  }

  #switchTheme() {
    const theme = document.body.dataset.jpThemeLight === "false" ? "JupyterLab Light" : "JupyterLab Dark";
    this.#app.commands.execute("apputils:change-theme", { theme });
  }

  /** @param {HTMLInputElement} chooser */
  async #adopt(chooser) {
    const [file] = chooser.files;
    if (!file) return;
    try {
      // One byte past the server's limit is enough for it to refuse.
      const answer = await ask("adopt", file.name, file.slice(0, 10 * 2 ** 20 + 1));
      const { path, message } = await answer.json();
      if (!path) throw new Error(message);
      await this.#open(inFolder(path));
    } catch (error) {
      lab.showErrorMessage("That file cannot be opened", error.message);
    }
    chooser.value = "";
  }
}

/**
 * The key still does what it does in any web page. Of JupyterLab's shortcuts only Save is left.
 * @param {KeyboardEvent} event
 */
function muteShortcuts({ target, key, ctrlKey, metaKey }) {
  if (!target.dataset || target.dataset.lmSuppressShortcuts || (key === "s" && (ctrlKey || metaKey))) return;
  target.dataset.lmSuppressShortcuts = "true";
  setTimeout(() => delete target.dataset.lmSuppressShortcuts);
}
