// A notebook's first heading stands on its tab, and on the browser's.

import { lab } from "./lab.js";

/**
 * @param {Jupyter} panel
 * @returns {string}
 */
export function titleOf(panel) {
  const prose = [...panel.model.cells].find((cell) => cell.type === "markdown");
  const heading = prose?.sharedModel.getSource().match(/^# +(.+)/m)?.[1];
  return heading?.trim() ?? lab.PathExt.basename(panel.context.path, ".ipynb");
}

/**
 * @param {Jupyter} shell
 * @param {Jupyter} notebooks
 */
export function showTitles(shell, notebooks) {
  // A new label would rename the file, so the tab is only drawn with another.
  const renderer = lab.TabBarSvg.defaultRenderer;
  const draw = renderer.renderLabel.bind(renderer);
  /** @param {Jupyter} tab */
  renderer.renderLabel = (tab) => {
    const label = tab.title.dataset.heading;
    return draw(label ? { ...tab, title: { label, dataset: {} } } : tab);
  };

  function nameBrowserTab() {
    const heading = shell.currentWidget?.title.dataset.heading?.replace(/\s+/g, " ");
    if (heading && document.title !== heading) document.title = heading;
  }
  shell.currentChanged.connect(nameBrowserTab);
  new MutationObserver(nameBrowserTab).observe(document.querySelector("title"), { childList: true });

  notebooks.widgetAdded.connect(async (/** @type {Jupyter} */ _, /** @type {Jupyter} */ panel) => {
    await panel.context.ready;
    if (panel.isDisposed) return;
    const update = () => {
      const heading = titleOf(panel);
      const named = heading !== lab.PathExt.basename(panel.context.path, ".ipynb");
      panel.title.dataset = { ...panel.title.dataset, heading: named ? heading : "" };
      nameBrowserTab();
    };
    panel.context.fileChanged.connect(update, panel);
    update();
  });
}
