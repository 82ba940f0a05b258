// Prints a lesson plan: all its text, with the answers unfolded, and then its worksheet.
// The browser's own Print would give only the part of a notebook that is on the screen.

import { element, nameOf, tagsOf } from "./lab.js";
import { titleOf } from "./titles.js";

const STYLE = `
  @page { margin: 14mm 15mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif } }
  .plan { color: #111; font: 10.5pt/1.35 system-ui, "Segoe UI", sans-serif }
  .plan h1 { font-size: 17pt; margin: 0 0 2mm }
  .plan :is(h2, h3) { break-after: avoid; font-size: 13pt; margin: 5mm 0 1.5mm }
  .plan h3 { font-size: 11pt }
  .plan :is(p, ul, ol, table) { margin: 0 0 2.5mm }
  .plan a { color: inherit; text-decoration: none }
  .plan table { border-collapse: collapse; width: 100% }
  .plan :is(th, td) { border-top: 1px solid #999; padding: 1.1mm 2mm 1.1mm 0; text-align: left; vertical-align: top }
  .plan tr { break-inside: avoid }
  .plan img { max-width: 100% }
  .plan :is(summary, .jp-InternalAnchorLink) { display: none }
  main { break-before: page }
`;

/**
 * A plan that its teacher has written in is never updated, so it may lack the tag.
 * @param {Jupyter} panel
 */
export const isPrintable = (panel) =>
  nameOf(panel).startsWith("teaching/plan-") ||
  [...panel.model.cells].some((cell) => tagsOf(cell).includes("plan"));

/** @param {Jupyter} panel */
export async function print(panel) {
  const plan = element("div", { className: "plan" }, ...(await Promise.all(prose(panel))));
  for (const fold of plan.querySelectorAll("details")) fold.open = true;
  const sheets = [...panel.node.querySelectorAll("iframe.ct-printed")].flatMap(({ srcdoc }) => [
    ...new DOMParser().parseFromString(srcdoc, "text/html").querySelectorAll("head > style, main"),
  ]);
  const head = element("head", {}, element("title", {}, titleOf(panel)), element("style", {}, STYLE));
  const page = element("html", { lang: "en-GB" }, head, element("body", {}, plan, ...sheets));
  const frame = element("iframe", { id: "ct-paper", ariaHidden: "true", tabIndex: -1 });
  frame.sandbox.add("allow-same-origin", "allow-modals"); // it can be printed, and runs no script
  frame.srcdoc = `<!doctype html>${page.outerHTML}`;
  frame.onload = () => frame.contentWindow.print();
  document.getElementById(frame.id)?.remove();
  document.body.append(frame);
}

/** @param {Jupyter} panel */
function prose(panel) {
  const cells = [...panel.model.cells].filter(
    (cell) => cell.type === "markdown" && !tagsOf(cell).includes("run-all"),
  );
  return cells.map(async (cell) => {
    const renderer = panel.content.rendermime.createRenderer("text/markdown");
    const data = { "text/markdown": cell.sharedModel.getSource() };
    await renderer.renderModel(panel.content.rendermime.createModel({ data }));
    return renderer.node;
  });
}
