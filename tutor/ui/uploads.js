// The server hangs up on a message that is too large, so such files must never leave the browser.

const UPLOAD = /\bct-upload-(\d+)-(\w+)/; // the most bytes, and the widget's model

/**
 * @param {HTMLElement} screen
 * @param {Jupyter} widgets
 */
export function limitUploads(screen, widgets) {
  screen.addEventListener(
    "click",
    async ({ target }) => {
      const [, most, id] = target.closest(".widget-upload")?.className.match(UPLOAD) ?? [];
      if (!id) return;
      const upload = await widgets.get_model(id);
      // The stock button keeps its file input outside the page.
      for (const { fileInput } of await Promise.all(Object.values(upload.views))) {
        fileInput.addEventListener(
          "change",
          (/** @type {Event} */ event) => {
            const files = [...fileInput.files];
            if (files.reduce((sum, file) => sum + file.size, 0) <= Number(most)) return;
            event.stopImmediatePropagation();
            upload.send({ too_large: files.map((file) => file.name) });
          },
          { capture: true, once: true },
        );
      }
    },
    true,
  );
}
