// Safari has container queries only from 16, and :has() from 15.4. For such a browser this rewrites
// the style sheet to ask for attributes and variables instead, and sets them by measuring.

const HAS = /:has\(((?:[^()]|\([^()]*\))*)\)/g;
const QUERY = /@container ?(\w*) \((min|max)-width: ([\d.]+)(px|em)\) \{((?:[^{}]*\{[^{}]*\})*)\s*\}/g;
const SELECTOR_END = /(::[\w-]+)?(,(?![^()]*\))| \{[^{}]*\})/g;
// A container's own lengths refer to the container around it, so only its children get its units.
const UNITS = "[data-fits] > * { --cqw: var(--width); --cqh: var(--height); }";

/** @typedef {{name: string, side: string, limit: number, unit: string}} Query */

/**
 * Gives a function to call whenever the page's content or size has changed.
 * @param {HTMLStyleElement} style
 */
export function standIn(style) {
  if (CSS.supports("container-type", "size") && CSS.supports("selector(:has(a))")) return () => {};
  /** @type {[string[], Query[]]} */
  const [held, queries] = [[], []];
  style.textContent =
    UNITS +
    style.textContent
      .replace(/\/\*.*?\*\//gs, "")
      // The half that never matches keeps the selector's specificity.
      .replace(HAS, (_, inner) => `:is(:where([data-has~="${held.push(inner) - 1}"]), :not(*) ${inner})`)
      .replace(QUERY, (_, name, side, limit, unit, rules) => {
        const number = queries.push({ name, side, limit, unit }) - 1;
        return rules.replace(SELECTOR_END, `:where([data-fits~="${number}"] *)$1$2`);
      })
      .replace(/([\d.]+)(cq[wh])\b/g, "calc($1 * var(--$2))")
      .replace(/\bcontainer(-type)?:/g, "--container:");
  const rules = /** @type {CSSStyleRule[]} */ ([...style.sheet.cssRules]);
  const containers = rules.filter((rule) => rule.style?.getPropertyValue("--container").includes("size"));
  const selector = containers.map((rule) => rule.selectorText).join();
  return () => {
    markHolders(held);
    measureContainers(selector, queries);
  };
}

/** @param {string[]} held */
function markHolders(held) {
  const marks = new Map();
  for (const each of document.querySelectorAll("[data-has]")) marks.set(each, new Set());
  /**
   * @param {Element} holder
   * @param {number} number
   */
  const mark = (holder, number) => holder && marks.set(holder, (marks.get(holder) ?? new Set()).add(number));
  held.forEach((inner, number) => {
    for (const found of document.querySelectorAll(inner.replace(/^[+>]/, ""))) {
      if (inner.startsWith("+")) mark(found.previousElementSibling, number);
      else if (inner.startsWith(">")) mark(found.parentElement, number);
      else for (let above = found.parentElement; above; above = above.parentElement) mark(above, number);
    }
  });
  for (const [holder, numbers] of marks) holder.dataset.has = [...numbers].join(" ");
}

/**
 * From the outside in, a layer at a time. A height is what is left once the widths are settled.
 * @param {string} selector
 * @param {Query[]} queries
 */
function measureContainers(selector, queries) {
  /** @type {{element: HTMLElement, kind: string[]}[][]} */
  const layers = [];
  for (const element of document.querySelectorAll(selector)) {
    const kind = getComputedStyle(element).getPropertyValue("--container").trim().split(/[ /]+/);
    let layer = Number(kind.includes("size"));
    for (let above = element; (above = above.parentElement.closest(selector));) layer += 2;
    if (!kind.includes("normal")) (layers[layer] ??= []).push({ element, kind });
  }
  for (const { element } of layers.flat()) element.style.setProperty("--height", "0px");
  layers.forEach((layer) => {
    const measured = layer.map((each) => ({ ...each, ...contentBox(each.element) }));
    for (const { element, kind, width, height, em } of measured) {
      /** @param {Query} query */
      const fits = ({ name, side, limit, unit }) => {
        const edge = limit * (unit === "em" ? em : 1);
        const isAsked = name ? kind[0] === name : !element.parentElement.closest(selector);
        return isAsked && (side === "max" ? width <= edge : width >= edge);
      };
      element.dataset.fits = [...queries.keys()].filter((number) => fits(queries[number])).join(" ");
      element.style.setProperty("--width", `${width / 100}px`);
      if (kind.includes("size")) element.style.setProperty("--height", `${height / 100}px`);
    }
  });
}

/** @param {HTMLElement} element */
function contentBox(element) {
  const style = getComputedStyle(element);
  /** @param {string} name */
  const length = (name) => parseFloat(style.getPropertyValue(name));
  return {
    width: length("width") - length("padding-left") - length("padding-right"),
    height: length("height") - length("padding-top") - length("padding-bottom"),
    em: length("font-size"),
  };
}
