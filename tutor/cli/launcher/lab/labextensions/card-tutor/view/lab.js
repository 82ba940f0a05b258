// JupyterLab's own libraries, and the tutor's server.

const PACKAGES = [
  "apputils",
  "cells",
  "coreutils",
  "notebook",
  "services",
  "settingregistry",
  "ui-components",
];

/**
 * All that the libraries export. It is filled before the plugin is made.
 * @type {Record<string, Jupyter>}
 */
export const lab = {};

/** @param {Record<string, Record<string, Jupyter>>} shared */
export async function load(shared) {
  for (const name of ["@lumino/widgets", ...PACKAGES.map((each) => `@jupyterlab/${each}`)]) {
    const [library] = Object.values(shared[name]);
    Object.assign(lab, (await library.get())());
  }
}

/** @param {string} path */
export function request(path, init = {}) {
  const settings = lab.ServerConnection.makeSettings();
  return lab.ServerConnection.makeRequest(settings.baseUrl + path, init, settings);
}

/**
 * Put a question about the file `name` to one of the tutor's routes.
 * @param {string} route
 * @param {string} name
 * @param {BodyInit} [body]
 */
export const ask = (route, name, body) =>
  request(`card-tutor/${route}?name=${encodeURIComponent(name)}`, { method: "POST", body });

/**
 * The server's path for one in the learner's folder, which a hub may keep below its root.
 * @param {string} path
 */
export const inFolder = (path) => lab.PathExt.join(lab.PageConfig.getOption("cardTutorFolder"), path);

/**
 * The other way: a notebook's name, starting at the learner's folder.
 * @param {Jupyter} panel
 */
export const nameOf = (panel) => lab.PathExt.relative(inFolder(""), panel.context.path);

export const startPage = () => inFolder("00-start-here.ipynb");

/**
 * @param {Jupyter} cell
 * @returns {string[]}
 */
export const tagsOf = (cell) => [cell.getMetadata("tags")].flat();

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * What the promise gives, or nothing if it fails or is late.
 * @template T
 * @param {number} ms
 * @param {Promise<T>} promise
 */
export const within = (ms, promise) => Promise.race([promise.catch(() => {}), sleep(ms)]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
