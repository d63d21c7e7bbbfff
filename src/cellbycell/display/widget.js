// The board as an anywidget. live.py puts board.js in front of this file.

// Jupyter would take M, B or an arrow key as a command on the cell, unless the element that has
// the focus is marked. Saving and running still reach Jupyter.
function keepPlainKeys({ target, key, ctrlKey, metaKey, altKey, shiftKey }) {
  if (!target.closest?.(".cellbycell-explorer")) return;
  const runsCell = shiftKey && key === "Enter";
  const isCommand = ctrlKey || metaKey || altKey || runsCell || key === "Escape";
  target.toggleAttribute("data-lm-suppress-shortcuts", !isCommand);
}

export default {
  render({ model, el }) {
    const about = model.get("about");
    const show = board(el, about, (event) => model.send(event));
    show(model.get("screen"));
    model.on("change:screen", () => show(model.get("screen")));
    model.on("comm_live_update", () => {
      el.querySelector(".cellbycell-notice").textContent = about.lost;
    });

    // On the window and on the way down, since Notebook 7 looks for the mark before the key arrives.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("keydown", (event) => keepPlainKeys(event), options);
    return () => listening.abort();
  },
};
