// Showing what a cell or a check gave. web/live_cells/showing.py describes the parts.
import { add, makeCopyable } from "./elements.js";
import { Explorer } from "./explorers.js";
import { keepFitted } from "./fitting.js";
import { linkSections } from "./links.js";

// Add to an output what its HTML alone lacks: copy buttons, links, and a fit to the screen.
export function finishOutput(parent) {
  for (const listing of parent.querySelectorAll(":not(.copyable) > pre.code")) {
    makeCopyable(listing);
  }
  linkSections(parent);
  keepFitted(parent);
}

export function showPart(result, part) {
  if (part.board) {
    new Explorer(add(result, "figure"), part.board, { readersKey: part.key });
  } else if (part.html) {
    result.insertAdjacentHTML("beforeend", part.html);
  } else if (part.cell) {
    const line = add(result, "p", { className: "stale" });
    add(line, "a", { href: `#cell-${part.cell}`, textContent: part.text });
  } else {
    const className = `output ${part.status ?? ""}`;
    add(result, "pre", { className, textContent: part.text.trimEnd() });
  }
  finishOutput(result);
}
