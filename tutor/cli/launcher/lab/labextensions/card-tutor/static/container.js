// JupyterLab loads an extension as a module federation container, which needs no bundler.
(() => {
  const here = document.currentScript.src;
  let shared;
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["card-tutor"] = {
    init: (scope) => void (shared = scope),
    async get() {
      const [{ load }, { plugin }] = await Promise.all(
        ["lab.js", "plugin.js"].map((name) => import(new URL(name, here))),
      );
      await load(shared);
      return () => ({ __esModule: true, default: plugin() });
    },
  };
})();
