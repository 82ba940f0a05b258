// How far down a lesson the learner is, kept through a reload and a new run of its cells.

export class Place {
  #panel;
  /** @type {ResizeObserver} */
  #holding;

  /** @param {Jupyter} panel */
  constructor(panel) {
    this.#panel = panel;
    const letGo = () => {
      this.#holding?.disconnect();
      this.#holding = undefined;
    };
    for (const type of ["wheel", "pointerdown", "keydown", "touchstart", "focusin"]) {
      panel.node.addEventListener(
        type,
        (/** @type {UIEvent} */ { target }) => {
          if (type !== "focusin" || target.closest(".jp-OutputArea")) letGo();
        },
        { capture: true, passive: true },
      );
    }
    // A lesson that is left and opened again starts at its top.
    const key = this.#key;
    panel.disposed.connect(() => {
      letGo();
      sessionStorage.removeItem(key);
    });
    this.#scroller.addEventListener("scroll", () => this.#holding || this.#note());
  }

  firstCellInSight() {
    return Math.max(
      0,
      this.#panel.content.widgets.findIndex(
        (/** @type {Jupyter} */ cell) => this.#box(cell).bottom > this.#top,
      ),
    );
  }

  /** Stay at the noted place while the outputs come and go, until the learner does anything. */
  hold() {
    const noted = sessionStorage.getItem(this.#key);
    if (!noted || this.#holding) return;
    const { index, offset } = JSON.parse(noted);
    const { widgets } = this.#panel.content;
    this.#holding = new ResizeObserver(() => {
      if (widgets[index]) this.#scroller.scrollTop += this.#box(widgets[index]).top - this.#top - offset;
    });
    for (const cell of widgets) this.#holding.observe(cell.node);
  }

  #note() {
    if (!this.#panel.isVisible) return;
    const index = this.firstCellInSight();
    const offset = this.#box(this.#panel.content.widgets[index]).top - this.#top;
    sessionStorage.setItem(this.#key, JSON.stringify({ index, offset }));
  }

  get #key() {
    return `card-tutor:place:${this.#panel.context.path}`;
  }

  get #scroller() {
    return this.#panel.content.outerNode;
  }

  get #top() {
    return this.#scroller.getBoundingClientRect().top;
  }

  /** @param {Jupyter} cell */
  #box(cell) {
    return cell.node.getBoundingClientRect();
  }
}
