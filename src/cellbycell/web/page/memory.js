// What the reader types stays in this browser, as JSON under "cellbycell:FORMAT:PAGE:KEY".
// PAGE is the same in every language. In format 2, KEY starts with a cell's id.
import { add, button, copyable, SETTINGS, tr } from "./page.js";

const PAGE = new URL(SETTINGS.top + SETTINGS.page, location).pathname;
const OLD = `cellbycell:1:${PAGE}:`,
  NOW = `cellbycell:2:${PAGE}:`;
// Format 1 knew a cell by a digest of its printed code, and a board by its title.
const SECOND_EDITION = {
  "902ba3cd": ["cell b6b02e36", "cell 6afefabb"],
  f1abd670: ["cell 124af030", "cell 1790333f"],
  "472b07b9": ["cell d922a6fe", "cell 76f11266"],
  cb7a1d77: ["cell b2f10765", "cell f995a289"],
  "17ba0791": ["cell 64f0c05c"],
  bd307a3e: ["cell 83d0aaf4"],
  "0716d970": ["cell 0ed5fba5"],
  "7719a1c7": ["cell e3c5b45c"],
  b6692ea5: ["cell 91deb170"],
  e1822db4: ["cell 5f48c256"],
  b4c96d80: ["cell cb3a261e"],
  63266754: ["cell 0656133c"],
  "761f22b2": ["cell 8c7c9190"],
  "972a67c4": ["board The float cliff"],
  ca3512f4: ["board Your own forest"],
};
const refused = new Map(); // what the browser would not store lasts while the page is open
const claimed = new Set(),
  keys = new Set(),
  leftovers = document.createElement("details");

// Two things that would have the same key must not overwrite each other.
export const unique = (key) => (keys.has(key) ? unique(`${key}+`) : keys.add(key) && key);
// The keys that format 1 may have given to a cell. `today` is what its rule gives now.
export const formerKeys = (id, today) => [unique(today), ...(SECOND_EDITION[id] ?? [])];

function read(name) {
  try {
    return refused.has(name) ? refused.get(name) : JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

function write(name, value) {
  refused.delete(name);
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
  } catch {
    refused.set(name, value);
  }
  return !refused.has(name);
}

const texts = (value) =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(texts);

// The names that hold some of the reader's text.
function written() {
  let stored = [];
  try {
    stored = Object.keys(localStorage);
  } catch {
    /* a browser may forbid even this */
  }
  const names = [...new Set([...stored, ...refused.keys()])].sort();
  return names.filter((name) => !name.endsWith(" judge") && texts(read(name)).some(Boolean));
}

// A value under a key. Null removes it, and `set` says whether it will outlast the page.
export function memory(key, formerly = []) {
  const name = NOW + key;
  claimed.add(name);
  for (const old of formerly.map((former) => OLD + former)) {
    if (read(name) === null && read(old) !== null && write(name, read(old))) write(old, null);
  }
  let seen = read(name);
  return {
    get: () => (seen = read(name)),
    set(value) {
      if (JSON.stringify(read(name)) !== JSON.stringify(seen) && written().includes(name)) {
        write(`${name} ${Date.now()}`, read(name)); // another tab wrote it, and this one has not shown it
        offerLeftovers();
      }
      return write(name, (seen = value));
    },
  };
}

// Text that no box on the page claims.
function offerLeftovers() {
  const names = written().filter(
    (name) => (name.startsWith(OLD) || name.startsWith(NOW)) && !claimed.has(name),
  );
  leftovers.hidden = !names.length;
  leftovers.replaceChildren();
  add(leftovers, "summary", {
    textContent: tr("Your text from an earlier edition of this page, or from another tab"),
  });
  for (const name of names) {
    texts(read(name)).forEach((text) => copyable(leftovers, text));
    button(
      leftovers,
      tr("Delete"),
      () => confirm(tr("Delete this text for good?")) && write(name, null) && offerLeftovers(),
    );
  }
}

function save() {
  const place = (name) => name.match(/^cellbycell:\d+:(.*?\/)([^/]*\.html:.*)/s)?.slice(1) ?? [];
  const parts = written()
    .filter((name) => place(name)[0] === place(NOW)[0])
    .map((name) => `# ===== ${place(name)[1]} =====\n${texts(read(name)).join("\n\n# -----\n")}\n`);
  const file = new Blob([parts.join("\n") || tr("You have typed nothing yet.")], {
    type: "text/plain;charset=utf-8",
  });
  Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: "cellbycell-work.txt",
  }).click();
}

// Call it once every box has its memory.
export function offerWork(main, footer) {
  main.prepend(Object.assign(leftovers, { className: "leftovers", open: false }));
  offerLeftovers();
  add(footer, "p", {
    className: "note",
    textContent: tr("What you type is kept in this browser only, which may clear it."),
  });
  button(footer, tr("Save all my work as a file"), save);
}
