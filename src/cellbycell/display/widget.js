// The board as an anywidget. board.js is put in front of this file.

export default {
  render({ model, el }) {
    const about = model.get("about"),
      show = board(el, about, (event) => model.send(event));
    show(model.get("screen"));
    model.on("change:screen", () => show(model.get("screen")));
    model.on("comm_live_update", () => {
      el.querySelector(".cellbycell-notice").textContent = about.lost;
    });

    // Jupyter would take M, B or an arrow as a command on the cell. Saving and running still reach it.
    // The attribute counts only on the focused element, and Notebook 7 looks before the key gets there.
    function keepPlainKeys({ target, key, ctrlKey, metaKey, altKey, shiftKey }) {
      const command =
        ctrlKey || metaKey || altKey || key === "Escape" || (shiftKey && key === "Enter");
      if (target.closest?.(".cellbycell-explorer"))
        target.toggleAttribute("data-lm-suppress-shortcuts", !command);
    }
    addEventListener("keydown", keepPlainKeys, true);
    return () => removeEventListener("keydown", keepPlainKeys, true);
  },
};
