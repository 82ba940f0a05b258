// Shows an option's effect on the table while the option is pointed at or has the focus.

/**
 * `data-effects` holds pairs of a piece's `data-fly` name and a label. Call this once, on any
 * element that holds both the panel and the table; their HTML may be replaced at any time.
 * @param {HTMLElement} root
 */
export function showEffects(root) {
  /** @type {HTMLElement} */
  let pointedAt = null;
  /** @type {HTMLElement} */
  let focused = null;
  /** @param {HTMLElement} element */
  const optionOf = (element) => element?.closest?.("[data-effects]") ?? null;

  /**
   * A label straddles the lower edge of its piece, and never leaves the table.
   * @param {HTMLElement} piece
   * @param {string} text
   */
  function label(piece, text) {
    const table = piece.closest(".ct-felt");
    const tag = Object.assign(document.createElement("span"), { className: "ct-effect", textContent: text });
    tag.setAttribute("aria-hidden", "true");
    table.append(tag);
    const [within, at] = [table.getBoundingClientRect(), piece.getBoundingClientRect()];
    /**
     * @param {number} wanted
     * @param {number} room
     */
    const clamp = (wanted, room) => `${Math.max(2, Math.min(wanted, room - 2))}px`;
    tag.style.left = clamp(
      at.x - within.x + (at.width - tag.offsetWidth) / 2,
      within.width - tag.offsetWidth,
    );
    tag.style.top = clamp(at.bottom - within.y - tag.offsetHeight / 2, within.height - tag.offsetHeight);
  }

  function show() {
    for (const piece of root.querySelectorAll(".ct-touched")) piece.classList.remove("ct-touched");
    for (const tag of root.querySelectorAll(".ct-effect")) tag.remove();
    const option = [pointedAt, focused].find((each) => each?.isConnected);
    for (const [name, text] of JSON.parse(option?.dataset.effects ?? "[]")) {
      const piece = root.querySelector(`.ct-felt [data-fly="${CSS.escape(name)}"]`);
      piece?.classList.add("ct-touched");
      if (piece && text) label(piece, text);
    }
    repaints.takeRecords();
  }

  const repaints = new MutationObserver(() => (pointedAt || focused) && show());
  repaints.observe(root, { childList: true, subtree: true });

  /**
   * @param {HTMLElement} pointer
   * @param {HTMLElement} focus
   */
  function follow(pointer, focus) {
    if (pointer === pointedAt && focus === focused) return;
    [pointedAt, focused] = [pointer, focus];
    show();
  }
  root.addEventListener("pointerover", ({ target }) => follow(optionOf(target), focused));
  root.addEventListener("pointerout", ({ relatedTarget }) =>
    follow(optionOf(/** @type {HTMLElement} */ (relatedTarget)), focused),
  );
  root.addEventListener("focusin", ({ target }) => follow(null, optionOf(target)));
  root.addEventListener("focusout", () => follow(pointedAt, null));
  // A finger cannot point, and Safari gives no focus to what is tapped.
  root.addEventListener("click", ({ target }) => optionOf(target)?.focus({ preventScroll: true }));
}
