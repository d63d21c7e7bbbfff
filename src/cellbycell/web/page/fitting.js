// Things too wide for the screen. A table becomes a list of its rows, and anything else says that
// it scrolls.
import { tr } from "./settings.js";

function overflows(element) {
  return element.scrollWidth > element.clientWidth + 1;
}

function stackRows(element) {
  const headings = [...element.querySelectorAll("thead th")].map((cell) => cell.textContent);
  if (headings.length === 0) return;
  for (const cell of element.querySelectorAll("tbody :is(td, th)")) {
    cell.dataset.label = headings[cell.cellIndex] ?? "";
  }
  element.classList.add("stacked");
}

function fit(element) {
  element.classList.remove("stacked", "scrolls");
  if (overflows(element)) stackRows(element);
  if (overflows(element)) {
    element.classList.add("scrolls");
    element.dataset.advice = tr("Scroll sideways for the rest →");
    element.tabIndex = 0;
  }
}

// Fitting changes sizes, and a browser reports an error if an observer does that at once.
const observer = new ResizeObserver((entries) => {
  requestAnimationFrame(() => entries.forEach(({ target }) => fit(target)));
});

// Fit the tables, formulas and pictures in `parent`, now and whenever their width changes.
export function keepFitted(parent) {
  for (const element of parent.querySelectorAll(".wide, .math.block, .cellbycell-picture")) {
    observer.observe(element);
  }
}
