// JupyterLab loads an extension as a module federation container, which needs no bundler.
// This folder is not called "static", as a browser would then keep these files through an upgrade.
(() => {
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** @type {Jupyter} */
  let shared;
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["card-tutor"] = {
    /** @type {(scope: Jupyter) => void} */
    init: (scope) => void (shared = scope),
    async get() {
      const [{ load }, { plugin }] = await Promise.all(
        ["lab.js", "plugin.js"].map((name) => import(new URL(name, here).href)),
      );
      const style = Object.assign(document.createElement("link"), {
        rel: "stylesheet",
        href: new URL("view.css", here),
      });
      const styled = new Promise((resolve) => (style.onload = style.onerror = resolve));
      document.body.append(style); // after JupyterLab's own, so that it wins
      await Promise.all([load(shared), styled]);
      return () => ({ __esModule: true, default: plugin() });
    },
  };
})();
