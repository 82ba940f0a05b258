// Says in the learner's words why a notebook's tables are not answering, and greys them out.

import { element, lab } from "./lab.js";

const onHub = () => Boolean(lab.PageConfig.getOption("hubPrefix"));

/**
 * Each is a heading, what follows from it, and the label of a button.
 * @type {Record<string, () => string[]>}
 */
const WORDS = {
  lost: () => [
    "The connection to the tutor is lost.",
    onHub()
      ? "Check your Wi-Fi. This page will go on by itself when it is back."
      : "This page will go on by itself when it is back. If the tutor's window was closed, start card-tutor again.",
  ],
  stopped: () => [
    "The tutor was stopped.",
    onHub()
      ? "Your progress is kept."
      : "Your progress is kept. Open the address that the tutor's window shows now.",
    "Try again",
  ],
  restarting: () => ["The tutor is starting again.", "One moment. Your progress is kept."],
  dying: () => [
    "The tutor keeps stopping.",
    onHub()
      ? "Your progress is kept. Tell your teacher."
      : "Your progress is kept. The tutor's window may show the cause.",
    "Try again",
  ],
  unstarted: () => ["The tutor could not start Python.", "", "Try again"],
  stale: () => ["The tables here have stopped.", "Your progress is kept.", "Start them again"],
  elsewhere: () => ["This page is now open in another tab.", "It works in one tab at a time.", "Use it here"],
  failed: () => ["Part of this page could not start.", "", "Try again"],
};

export class Notice {
  #panel;
  /** @type {string | undefined} */
  #trouble;
  #node = element("div", { className: "ct-trouble", role: "alert" });

  /** @param {Jupyter} panel */
  constructor(panel) {
    this.#panel = panel;
    panel.node.append(this.#node);
  }

  /** @param {...string} troubles */
  has(...troubles) {
    return troubles.includes(this.#trouble);
  }

  /**
   * @param {string} trouble
   * @param {() => unknown} [action]
   * @param {string} [detail]
   */
  say(trouble, action, detail) {
    if (this.has(trouble) || this.#panel.isDisposed) return;
    const [heading, text, label] = WORDS[trouble]();
    const words = element("p", {}, element("b", {}, heading), " ", detail ?? text);
    this.#set(
      trouble,
      words,
      ...(action ? [element("button", { type: "button", onclick: action }, label)] : []),
    );
  }

  /** @param {...string} troubles */
  clear(...troubles) {
    if (this.has(...troubles) && !this.#panel.isDisposed) this.#set(undefined);
  }

  /**
   * @param {string | undefined} trouble
   * @param {...Node} children
   */
  #set(trouble, ...children) {
    this.#trouble = trouble;
    this.#node.replaceChildren(...children);
    const dead = trouble !== undefined && trouble !== "failed";
    this.#panel.toggleClass("ct-dead", dead);
    for (const screen of this.#panel.node.querySelectorAll(".ct-app")) screen.inert = dead;
  }
}
