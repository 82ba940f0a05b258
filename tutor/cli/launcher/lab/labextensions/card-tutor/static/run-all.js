// The command behind the Run all button. JupyterLab's own does nothing if it is clicked while the
// kernel is starting, and it takes the reader to the end of the lesson.
(() => {
  let shared;

  async function runAll(panel) {
    const [library] = Object.values(shared["@jupyterlab/notebook"]);
    const { NotebookActions } = (await library.get())();
    await panel.context.ready;
    await panel.sessionContext.ready;

    // Running scrolls to the active cell, so let that be the first one in sight.
    const notebook = panel.content;
    const top = notebook.node.getBoundingClientRect().top;
    const inSight = (cell) => cell.node.getBoundingClientRect().bottom > top;
    notebook.activeCellIndex = Math.max(0, notebook.widgets.findIndex(inSight));
    return NotebookActions.runCells(notebook, notebook.widgets, panel.sessionContext);
  }

  const plugin = {
    id: "card-tutor:run-all",
    autoStart: true,
    activate(app) {
      app.commands.addCommand("card-tutor:run-all", {
        label: "Run all",
        caption: "Run all",
        execute: () => runAll(app.shell.currentWidget),
      });
    },
  };

  // JupyterLab loads an extension as a module federation container, which needs no bundler.
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["card-tutor"] = {
    init: (scope) => void (shared = scope),
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
