// Two ways to get at the reader's stored text: what no box shows is offered at the top of the
// page, and all of it can be saved as a file.
import { add, addButton, addCopyableText, create } from "./elements.js";
import { holdsReadersText, listUnclaimed, PAGE, textsIn } from "./memory.js";
import { tr } from "./settings.js";
import { listStored, onStoredChange, readStored, writeStored } from "./storage.js";

// As in "cellbycell:2:/book/index.html:my-terms", whose place is "index.html:my-terms".
const STORED_NAME = /^cellbycell:\d+:(?<folder>.*?\/)(?<place>[^/]*\.html:.*)/s;

function showLeftovers(leftovers) {
  const names = listUnclaimed();
  leftovers.hidden = names.length === 0;
  leftovers.replaceChildren();
  add(leftovers, "summary", {
    textContent: tr("Your text from an earlier edition of this page, or from another tab"),
  });
  for (const name of names) {
    textsIn(readStored(name)).forEach((text) => addCopyableText(leftovers, text));
    addButton(leftovers, tr("Delete"), () => {
      if (!confirm(tr("Delete this text for good?"))) return;
      writeStored(name, null);
      showLeftovers(leftovers);
    });
  }
}

// The text of every page in this site's folder, each piece under a line that says where it was.
function collectWork() {
  const siteFolder = PAGE.slice(0, PAGE.lastIndexOf("/") + 1);
  const sections = [];
  for (const name of listStored().filter(holdsReadersText)) {
    const { folder, place } = name.match(STORED_NAME)?.groups ?? {};
    if (folder !== siteFolder) continue;
    const texts = textsIn(readStored(name)).join("\n\n# -----\n");
    sections.push(`# ===== ${place} =====\n${texts}\n`);
  }
  return sections.join("\n");
}

function saveWork() {
  const text = collectWork() || tr("You have typed nothing yet.");
  const file = new Blob([text], { type: "text/plain;charset=utf-8" });
  create("a", { href: URL.createObjectURL(file), download: "cellbycell-work.txt" }).click();
}

// Call it once every box has claimed its own text.
export function offerWork(main, footer) {
  const leftovers = create("details", { className: "leftovers" });
  main.prepend(leftovers);
  showLeftovers(leftovers);
  onStoredChange(() => showLeftovers(leftovers));
  add(footer, "p", {
    className: "note",
    textContent: tr("What you type is kept in this browser only, which may clear it."),
  });
  addButton(footer, tr("Save all my work as a file"), saveWork);
}
