// Links to sections: those in the checker's reports, and those made for an earlier edition.
import { SETTINGS } from "./settings.js";

// A report's pointer to a section becomes a link, if this site has that chapter.
export function linkSections(parent) {
  for (const link of parent.querySelectorAll("a[data-section]")) {
    const page = SETTINGS.pages[link.dataset.chapter];
    if (!page) continue;
    const path = page === SETTINGS.page ? "" : page;
    link.href = `${path}#${link.dataset.section}`;
  }
}

function removeNumber(anchor) {
  return anchor.replace(/^\d+-/, "");
}

// A link may give a section's number, as in #8-your-turn, and that number may have changed.
export function followRenumberedLink() {
  const anchor = location.hash.slice(1);
  const hasArrived = document.querySelector(":target") || document.getElementById(anchor);
  if (!anchor || hasArrived) return;
  const places = [...document.querySelectorAll("main [id]")];
  const meant = places.find(({ id }) => removeNumber(encodeURI(id)) === removeNumber(anchor));
  if (meant) location.replace(`#${meant.id}`);
}
