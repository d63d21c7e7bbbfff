// Bring the page to life. It reads as it is without any of this.
import { linkSections } from "./answers.js";
import { codeCell } from "./cells.js";
import { explorer } from "./explorers.js";
import { offerWork } from "./memory.js";
import { copier, dataOf, tr } from "./page.js";

document.querySelectorAll(".submission").forEach(copier);
for (const element of document.querySelectorAll(".cell:has(> .result + script)")) {
  const data = dataOf(element);
  for (const figure of element.querySelectorAll("figure")) {
    if (dataOf(figure)) explorer(figure, dataOf(figure), { cell: data.key });
  }
  codeCell(element, data);
}
linkSections(document);
offerWork(document.querySelector("main"), document.querySelector("footer"));

// A link may give a section's number, as in #8-your-turn, and that number may have changed.
function followLink() {
  const unnumbered = (id) => encodeURI(id).replace(/^\d+-/, ""),
    wanted = location.hash.slice(1).replace(/^\d+-/, "");
  const meant = [...document.querySelectorAll("main [id]")].find(
    ({ id }) => unnumbered(id) === wanted,
  );
  if (
    meant &&
    !document.querySelector(":target") &&
    !document.getElementById(location.hash.slice(1))
  )
    location.replace(`#${meant.id}`);
}
addEventListener("hashchange", followLink);
followLink();

// A table that is too wide becomes a list of its rows. Anything else says that it scrolls.
const fitting = new ResizeObserver((entries) =>
  requestAnimationFrame(() => {
    for (const { target } of entries) {
      const overflows = () => target.scrollWidth > target.clientWidth + 1;
      const names = [...target.querySelectorAll("thead th")].map((cell) => cell.textContent);
      target.classList.remove("stacked", "scrolls");
      if (overflows() && names.length) {
        for (const cell of target.querySelectorAll("tbody :is(td, th)"))
          cell.dataset.label = names[cell.cellIndex] ?? "";
        target.classList.add("stacked");
      }
      if (overflows()) {
        target.classList.add("scrolls");
        target.dataset.advice = tr("Scroll sideways for the rest →");
        target.tabIndex = 0;
      }
    }
  }),
);
document
  .querySelectorAll(".wide, .math.block, .cellbycell-picture")
  .forEach((part) => fitting.observe(part));

if (matchMedia("(max-width: 81em)").matches)
  document.querySelector(".contents details").removeAttribute("open");
