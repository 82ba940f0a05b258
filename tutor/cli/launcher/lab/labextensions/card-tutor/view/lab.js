// JupyterLab's own libraries, and the tutor's server.

const PACKAGES = ["apputils", "cells", "coreutils", "notebook", "services", "settingregistry", "ui-components"];

/** All that the libraries export. It is filled before the plugin is made. */
export const lab = {};

export async function load(shared) {
  for (const name of ["@lumino/widgets", ...PACKAGES.map((each) => `@jupyterlab/${each}`)]) {
    const [library] = Object.values(shared[name]);
    Object.assign(lab, (await library.get())());
  }
}

export function request(path, init = {}) {
  const settings = lab.ServerConnection.makeSettings();
  return lab.ServerConnection.makeRequest(settings.baseUrl + path, init, settings);
}

/** Put a question about the file `name` to one of the tutor's routes. */
export const ask = (route, name, body) =>
  request(`card-tutor/${route}?name=${encodeURIComponent(name)}`, { method: "POST", body });

/** The server's path for one in the learner's folder, which a hub may keep below its root. */
export const inFolder = (path) => lab.PathExt.join(lab.PageConfig.getOption("cardTutorFolder"), path);

/** The other way: a notebook's name, starting at the learner's folder. */
export const nameOf = (panel) => lab.PathExt.relative(inFolder(""), panel.context.path);

export const startPage = () => inFolder("00-start-here.ipynb");

export const tagsOf = (cell) => [cell.getMetadata("tags")].flat();

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** What the promise gives, or nothing if it fails or is late. */
export const within = (ms, promise) => Promise.race([promise.catch(() => {}), sleep(ms)]);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
