// What surrounds a notebook: the tutor's bar, and JupyterLab's menus and side bars or none of them.

import { element, inFolder, lab, request, startPage } from "./lab.js";
import { titleOf } from "./titles.js";

const button = (textContent, onclick, more) => element("button", { type: "button", textContent, onclick, ...more });

export class Frame {
  #app;
  #open;
  #bare; // whether JupyterLab's own tools are put away

  constructor(app, { open, toggleCode }) {
    this.#app = app;
    this.#open = open;
    const home = (event) => {
      event.preventDefault();
      open(startPage());
    };
    const href = `${lab.PageConfig.getBaseUrl()}lab/tree/${lab.URLExt.encodeParts(startPage())}`;
    const chooser = element("input", { type: "file", onchange: () => this.#adopt(chooser) });
    this.title = element("span", { className: "ct-bar-title" });
    this.way = element("nav", { ariaLabel: "Where you are" }, element("a", { href, onclick: home }, "Start page"), this.title);
    this.openFile = button("Open an assignment", () => chooser.click());
    this.logOut = button("Log out", () => app.commands.execute("hub:logout"));
    this.code = button("Show code", toggleCode);
    const theme = button("◐", () => this.#switchTheme(), { ariaLabel: "Light or dark", title: "Light or dark" });
    const name = element("b", { translate: false }, "♠ card-tutor");
    const tools = element("div", { className: "ct-bar-tools" }, this.openFile, this.logOut, this.code, theme);
    this.bar = new lab.Widget({ node: element("div", { id: "ct-bar" }, name, this.way, tools) });
    this.bar.node.dataset.lmSuppressShortcuts = "true";
    app.shell.add(this.bar, "header");
    this.bar.parent.hide();
    addEventListener("keydown", (event) => this.#bare && muteShortcuts(event), true);
  }

  /** `lesson` is the notebook in front, if that is a notebook. */
  show(lesson) {
    const bare = Boolean(lesson?.forLearner);
    if (bare !== this.#bare) this.#putAwayTools(bare);
    this.bar.parent.setHidden(!(bare || lesson?.own));
    // JupyterLab's simple mode has no tabs either, but it does not always survive a reload.
    const dock = this.#app.shell.currentWidget?.parent;
    for (const tabs of dock?.tabBars?.() ?? []) tabs.setHidden(bare || dock.mode === "single-document");
    dock?.fit();
    if (!lesson) return;
    const atStart = lesson.panel.context.path === startPage();
    this.title.textContent = titleOf(lesson.panel);
    this.way.hidden = atStart;
    this.openFile.hidden = !atStart;
    this.logOut.hidden = !(atStart && this.#app.commands.hasCommand("hub:logout"));
    this.code.ariaPressed = String(!bare);
  }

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

  async #adopt(chooser) {
    const [file] = chooser.files;
    if (!file) return;
    try {
      const address = `card-tutor/adopt?name=${encodeURIComponent(file.name)}`;
      // One byte past the server's limit is enough for it to refuse.
      const answer = await request(address, { method: "POST", body: file.slice(0, 10 * 2 ** 20 + 1) });
      const { path, message } = await answer.json();
      if (!path) throw new Error(message);
      await this.#open(inFolder(path));
    } catch (error) {
      lab.showErrorMessage("That file cannot be opened", error.message);
    }
    chooser.value = "";
  }
}

// The key still does what it does in any web page. Of JupyterLab's shortcuts only Save is left.
function muteShortcuts({ target, key, ctrlKey, metaKey }) {
  if (!target.dataset || target.dataset.lmSuppressShortcuts || (key === "s" && (ctrlKey || metaKey))) return;
  target.dataset.lmSuppressShortcuts = "true";
  setTimeout(() => delete target.dataset.lmSuppressShortcuts);
}
