// Ties the parts together: which notebook is in front, how it is shown, and which are left open.

import { Frame } from "./frame.js";
import { lab, sleep, startPage } from "./lab.js";
import { Lesson } from "./lesson.js";
import { showTitles } from "./titles.js";

const ID = "card-tutor:view";
const LONGEST_SPLASH_MS = 3000;

export const plugin = () => ({
  id: ID,
  autoStart: true,
  requires: [lab.INotebookTracker, lab.ISettingRegistry, lab.ISplashScreen],
  /** @type {(...required: Jupyter[]) => void} */
  activate: (app, notebooks, registry, splash) => void start(app, notebooks, registry, splash.show()),
});

/**
 * @param {Jupyter} app
 * @param {Jupyter} notebooks
 * @param {Jupyter} registry
 * @param {Jupyter} splash
 */
async function start(app, notebooks, registry, splash) {
  const { commands, shell } = app;
  /** @type {Map<Jupyter, Lesson>} */
  const lessons = new Map();
  const settings = registry.load(ID);
  const front = () => lessonIn(shell.currentWidget);
  /** @param {string} path */
  const open = (path) => commands.execute("docmanager:open", { path });
  const frame = new Frame(app, { open, front, present, toggleCode: () => showCode(front()?.forLearner) });
  const asked = lab.PageConfig.getOption("treePath");
  /** @type {Lesson} */
  let left; // the lesson whose link was just followed

  /**
   * A notebook can be in front before JupyterLab has announced it.
   * @param {Jupyter} panel
   * @returns {Lesson}
   */
  function lessonIn(panel) {
    if (panel instanceof lab.NotebookPanel && !panel.isDisposed && !lessons.has(panel)) {
      /** @type {Lesson} */
      const lesson = new Lesson(panel, () => lesson === front() && frame.offer(lesson));
      lessons.set(panel, lesson);
      panel.disposed.connect(() => lessons.delete(panel));
      // Until then it is invisible, and so could never take the focus that brings it to the front.
      decide(lesson);
    }
    return lessons.get(panel);
  }

  /** @param {Lesson} lesson */
  async function decide(lesson) {
    const { composite } = await lesson.judge().then(() => settings);
    if (!lesson.panel.isDisposed)
      lesson.show(lesson.previewed || (lesson.followsSetting && !composite.showCode));
  }

  async function present() {
    await app.restored;
    const lesson = front();
    if (lesson) await decide(lesson);
    if (lesson !== front()) return;
    frame.show(lesson);
    if (!lesson) return;
    splash.dispose();
    closeOthers(lesson);
    lesson.begin();
  }

  /**
   * A learner has no tabs to close, and a link leads on from a lesson rather than beside it.
   * @param {Lesson} lesson
   */
  function closeOthers(lesson) {
    for (const other of lessons.values()) {
      if (other !== lesson && (lesson.forLearner || other === left)) other.closeIfSpent();
    }
    left = undefined;
  }

  /** @param {boolean} shown */
  async function showCode(shown) {
    const lesson = front();
    if (!lesson) return;
    await lesson.judge();
    lesson.previewed = !shown && !lesson.followsSetting;
    if (lesson.followsSetting) await (await settings).set("showCode", shown);
    await present();
  }

  commands.addCommand("card-tutor:run-all", {
    label: "Run all",
    caption: "Run all",
    execute: () => front()?.runAll(),
  });
  commands.addCommand("card-tutor:hide-code", {
    label: "Show as a Learner Sees It",
    isEnabled: () => Boolean(front()),
    execute: () => showCode(false),
  });
  commands.commandExecuted.connect((/** @type {Jupyter} */ _, /** @type {Jupyter} */ { id, args }) => {
    if (id === "rendermime:handle-local-link") left = args.path?.endsWith(".ipynb") ? front() : undefined;
  });
  notebooks.widgetAdded.connect((/** @type {Jupyter} */ _, /** @type {Jupyter} */ panel) => lessonIn(panel));
  shell.currentChanged.connect(present);
  showTitles(shell, notebooks);

  // JupyterLab puts each notebook in the browser's history, but ignores Back and Forward.
  addEventListener("popstate", () => {
    const path = location.pathname.match(/\/tree\/(.+\.ipynb)$/)?.[1];
    if (path) open(decodeURIComponent(path));
  });

  // The splash screen stays until it is known how the first notebook will look.
  await app.restored;
  const menu = [...shell.widgets("menu")][0];
  menu.node.addEventListener("pointerdown", () => front()?.keepOutputs(), true);
  if (!asked && !notebooks.size) open(startPage());
  await sleep(LONGEST_SPLASH_MS);
  splash.dispose();
}
