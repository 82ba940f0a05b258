// One open notebook: whether it is the tutor's own, how it is shown, and running it.

import { ask, lab, nameOf, sleep, tagsOf } from "./lab.js";
import { Lifeline } from "./lifeline.js";
import { Notice } from "./notice.js";
import { Place } from "./place.js";

const RETRY_MS = 1000;
const TYPING_MS = 400;
const FIRST_CELLS = 2; // the import, and the first screen
const FIRST_SCREEN_MS = 600;
// Cells that say how to run the notebook, or show a picture of what is live here anyway.
const HIDING_TAGS = ["run-all", "preview"];
const FIRST_CELL_OF_ASSIGNMENT = "card-tutor-assignment";

/**
 * @param {Jupyter} cell
 * @returns {string}
 */
const sourceOf = (cell) => cell.model.sharedModel.getSource();

export class Lesson {
  own = false; // Its code is the tutor's own, and runs by itself.
  edited = false; // It is a lesson whose code was changed, and runs only when asked.
  teachesCode = false;
  followsSetting = false; // It is or was a lesson, so Show code is remembered for all of them.
  previewed = false; // It is in the learner's view because somebody asked.
  forLearner = false;
  #judged = ""; // the cells that `own` is about
  #saved = ""; // the cells as they are in the file
  #ran = new Map(); // each cell's code as this page last ran it
  #onChange;
  #keepsOutputs = false;
  #runs = 0;
  /** @type {Lifeline} */
  #lifeline;

  /**
   * `onChange` hears when the bar may have to offer something else.
   * @param {Jupyter} panel
   * @param {() => unknown} onChange
   */
  constructor(panel, onChange) {
    this.panel = panel;
    this.#onChange = onChange;
    this.notice = new Notice(panel);
    this.place = new Place(panel);
    panel.addClass("ct-undecided");
    /** @param {MouseEvent} event */
    const unlessInWidget = (event) => {
      if (this.forLearner && !event.target.closest(".jupyter-widgets")) event.stopPropagation();
    };
    panel.node.addEventListener("dblclick", unlessInWidget, true);
    panel.node.addEventListener(
      "contextmenu",
      (/** @type {Event} */ event) => this.forLearner && event.stopPropagation(),
    );
    panel.context.saveState.connect(
      (/** @type {Jupyter} */ _, /** @type {string} */ state) => state === "completed" && this.#noteSaved(),
      panel,
    );
    panel.context.ready.then(() => panel.isDisposed || this.#noteSaved());
    // Outputs that came by themselves are no work to be saved, or to be asked about.
    panel.model.stateChanged.connect(() => queueMicrotask(() => this.#forgetOutputs()), panel);
    panel.sessionContext.iopubMessage.connect(
      (/** @type {Jupyter} */ _, /** @type {Jupyter} */ message) => this.#overhear(message),
      panel,
    );
    let typing = 0;
    panel.model.contentChanged.connect(() => {
      clearTimeout(typing);
      typing = setTimeout(() => this.judge().then(onChange), TYPING_MS);
    }, panel);
    panel.context.pathChanged.connect(() => {
      this.#judged = ""; // An edited lesson is known by its name.
      this.judge().then(onChange);
    }, panel);
  }

  /** Whether it has code that this page has not run as it now stands. */
  get isBehind() {
    return this.#codeCells().some(
      (cell) => sourceOf(cell).trim() && sourceOf(cell) !== this.#ran.get(cell.model.id),
    );
  }

  /** Ask the server whose code this is. Returns the cells that were judged. */
  async judge() {
    await this.panel.context.ready;
    while (!this.panel.isDisposed && this.#judged !== this.#written()) {
      const cells = this.#written();
      try {
        const answer = await ask("verdict", nameOf(this.panel), `{"cells": ${cells}}`);
        const verdict = answer.ok ? await answer.json() : {};
        [this.#judged, this.own, this.edited, this.teachesCode] = [
          cells,
          verdict.own,
          verdict.edited,
          verdict.teaches_code,
        ];
        this.followsSetting ||= (this.own || this.edited) && !this.teachesCode;
        this.panel.toggleClass("ct-edited", Boolean(this.edited));
      } catch {
        await sleep(RETRY_MS);
      }
    }
    return this.#judged;
  }

  /** @param {boolean} forLearner */
  show(forLearner) {
    const { panel } = this;
    if (this.#lifeline && this.forLearner !== Boolean(forLearner)) this.place.hold(); // as the code comes or goes
    this.forLearner = Boolean(forLearner);
    panel.removeClass("ct-undecided");
    panel.toggleClass("ct-for-learner", this.forLearner);
    panel.toolbar.setHidden(this.forLearner);
    this.#forgetOutputs();
    if (!this.forLearner) return;
    this.#keepsOutputs = false;
    panel.content.mode = "command";
    for (const cell of panel.content.widgets) {
      const { id, type } = cell.model;
      const needless =
        id === FIRST_CELL_OF_ASSIGNMENT || tagsOf(cell.model).some((tag) => HIDING_TAGS.includes(tag));
      cell.toggleClass("ct-not-for-learner", type === "markdown" && needless);
      if (type === "markdown") cell.rendered = true;
    }
  }

  /** From now on, keep it alive. A notebook that was never in front is left alone. */
  begin() {
    if (this.#lifeline) {
      // An edit that was undone may have left its tables behind, or none.
      const settled = ["live", "waiting"].includes(this.#state);
      if (settled && this.own && this.forLearner && this.isBehind) this.#runIfOwn();
      return;
    }
    this.#state = this.own ? "starting" : "waiting";
    this.#lifeline = new Lifeline(this.panel, this.notice, {
      matters: () => this.own || this.forLearner || this.#hasScreens(),
      wantsKernel: () => this.forLearner,
      onKernel: (isNew) => this.#revive(isNew),
    });
  }

  /** JupyterLab's own command does nothing while the kernel starts, and scrolls to the end. */
  async runAll() {
    const { context, sessionContext } = this.panel;
    await context.ready;
    await sessionContext.ready;
    if (!sessionContext.session?.kernel) await this.#lifeline.startKernel();
    if (await this.#runIfOwn()) return;
    if (this.edited) return this.#runEdited();
    const notebook = this.panel.content;
    notebook.activeCellIndex = this.place.firstCellInSight();
    await lab.NotebookActions.runCells(notebook, notebook.widgets, sessionContext);
  }

  /** The server keeps the changed file beside the original, so the latest changes are saved first. */
  async putOriginalBack() {
    const { context, sessionContext } = this.panel;
    if (this.#isUnsaved()) await context.save();
    const answer = await ask("original", nameOf(this.panel));
    if (!answer.ok) throw new Error((await answer.json()).message);
    await context.revert();
    this.#noteSaved();
    await this.judge();
    this.#state = "restoring"; // The old kernel may still answer, and only a new one is to run it.
    // Nothing is to be left of the changed code. If this fails, the lifeline says so.
    (sessionContext.session?.kernel ? sessionContext.restartKernel() : this.#lifeline.startKernel()).catch(
      () => {},
    );
  }

  /** Somebody has gone to the menus, where Export and Print save only a notebook that has changed. */
  keepOutputs() {
    this.#keepsOutputs = true;
    if (this.#runs) this.panel.model.dirty = true;
  }

  /** Close it, unless it was edited, or has a screen that others depend on, such as a room. */
  async closeIfSpent() {
    const { panel } = this;
    await panel.sessionContext.ready; // or its kernel would start after all, and stay
    await this.judge();
    if (panel.isDisposed || panel.isVisible) return;
    if (!this.own || this.#isUnsaved() || panel.node.querySelector(".ct-keep-open")) return;
    panel.model.dirty = false;
    panel.close();
  }

  /** @param {string} state */
  set #state(state) {
    this.panel.node.dataset.lesson = state;
  }

  get #state() {
    return this.panel.node.dataset.lesson;
  }

  /**
   * The kernel answers: for the first time, after a restart, or after a lost connection.
   * @param {boolean} isNew
   */
  async #revive(isNew) {
    if (this.#state === "elsewhere") return this.notice.say("elsewhere", () => this.runAll());
    if (!(isNew || this.#state === "starting")) return;
    const asked = this.#codeCells().some((cell) => cell.model.executionState === "running");
    if (asked && !["starting", "restoring"].includes(this.#state)) return; // as by Restart and Run All
    if (!(await this.#runIfOwn()) && this.#hasScreens()) {
      this.#state = "stale";
      this.notice.say("stale", () => this.runAll());
    }
  }

  /** @returns {Promise<boolean>} */
  async #runIfOwn() {
    const judged = await this.judge();
    if (!this.own || this.panel.isDisposed) return false;
    const { sessionContext } = this.panel;
    const run = ++this.#runs;
    const cells = this.#codeCells();
    const sources = JSON.stringify(cells.map(sourceOf));
    this.#state = "starting";
    this.notice.clear("stale", "elsewhere", "failed");
    try {
      const code = `get_ipython().folder.close_for(${sources})`;
      const closed = await sessionContext.session.kernel.requestExecute({ code, silent: true }).done;
      if (run !== this.#runs) return true;
      if (closed.content.status !== "ok" || judged !== this.#written()) {
        this.#state = "waiting";
        return false;
      }
      this.place.hold();
      /** @param {Jupyter[]} some */
      const execute = (some) => Promise.all(some.map((cell) => lab.CodeCell.execute(cell, sessionContext)));
      const replies = await execute(cells.slice(0, FIRST_CELLS));
      if (cells.length > FIRST_CELLS) {
        await this.#firstScreenDrawn();
        if (run !== this.#runs || this.#state !== "starting") return true;
        if (judged !== this.#written()) return this.#runIfOwn();
        replies.push(...(await execute(cells.slice(FIRST_CELLS))));
      }
      if (run !== this.#runs || this.#state !== "starting") return true;
      this.#state = "live";
      const failure = replies.find((reply) => reply?.content.status === "error");
      if (failure && this.forLearner) this.notice.say("failed", () => this.runAll(), failure.content.evalue);
    } catch {
      // The kernel went away, or another run took over. The lifeline calls again when it is back.
    }
    return true;
  }

  // One at a time, since a slip in one example would otherwise call off the rest of the lesson.
  async #runEdited() {
    const run = ++this.#runs;
    const cells = this.#codeCells();
    for (const cell of cells) this.#ran.set(cell.model.id, sourceOf(cell));
    this.#onChange();
    this.place.hold();
    try {
      for (const cell of cells) {
        if (run === this.#runs) await lab.CodeCell.execute(cell, this.panel.sessionContext);
      }
    } catch {
      this.#ran.clear(); // The kernel went away.
      this.#onChange();
    }
  }

  // The browser builds widgets in the order of their messages, so later screens would hold it up.
  async #firstScreenDrawn() {
    const deadline = Date.now() + FIRST_SCREEN_MS;
    while (Date.now() < deadline && !this.panel.node.querySelector(".ct-app .jupyter-button"))
      await sleep(20);
  }

  /**
   * Two browser tabs share a notebook's kernel, and running a cell in one ends its screen in the other.
   * @param {Jupyter} message
   */
  #overhear({ header, parent_header: parent, content }) {
    if (header.msg_type !== "execute_input") return;
    const cells = this.#codeCells().filter((cell) => sourceOf(cell) === content.code);
    if (!cells.length) return;
    if (parent.session === this.panel.sessionContext.session?.kernel?.clientId) {
      for (const cell of cells) this.#ran.set(cell.model.id, content.code);
      this.#onChange();
      if (["stale", "elsewhere"].includes(this.#state)) this.#state = "waiting";
      this.notice.clear("stale", "elsewhere");
    } else if (this.#hasScreens()) {
      this.#state = "elsewhere";
      this.notice.say("elsewhere", () => this.runAll());
    }
  }

  /** @returns {Jupyter[]} */
  #codeCells() {
    return this.panel.content.widgets.filter((/** @type {Jupyter} */ cell) => cell.model.type === "code");
  }

  #hasScreens() {
    return this.#state === "live" || this.panel.node.querySelector(".ct-app") !== null;
  }

  #written() {
    const cells = [...this.panel.model.cells];
    return JSON.stringify(
      cells.map((cell) => ({ cell_type: cell.type, source: cell.sharedModel.getSource() })),
    );
  }

  #isUnsaved() {
    return this.#saved !== this.#written();
  }

  #noteSaved() {
    this.#saved = this.#written();
  }

  #forgetOutputs() {
    const { model, isDisposed } = this.panel;
    if (!isDisposed && model.dirty && this.own && !this.#keepsOutputs && !this.#isUnsaved())
      model.dirty = false;
  }
}
