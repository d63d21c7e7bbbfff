// What the reader types is stored under "cellbycell:FORMAT:PAGE:KEY". docs/web.md lists the keys.
import { SETTINGS } from "./settings.js";
import { announceStoredChange, listStored, PREFIX, readStored, writeStored } from "./storage.js";

// The path of the English page, so that the languages share the reader's text.
export const PAGE = new URL(SETTINGS.top + SETTINGS.page, location).pathname;
const FORMAT_1 = `${PREFIX}1:${PAGE}:`;
const FORMAT_2 = `${PREFIX}2:${PAGE}:`;

// Format 1 knew a cell by a digest of its printed code, and a board by its title. These are the
// keys of the second edition's cells whose code has changed since, by each cell's id.
const SECOND_EDITION_KEYS = {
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

const usedKeys = new Set();
const claimedNames = new Set(); // the stored names that some box on this page shows

// The key, with a "+" for each time that it was given before, so that no two things share one.
export function makeUnique(key) {
  while (usedKeys.has(key)) key += "+";
  usedKeys.add(key);
  return key;
}

// The keys that format 1 may have given to a cell. `keyToday` is the key that format 1 would give
// to the cell's present code.
export function listFormerKeys(cellId, keyToday) {
  return [makeUnique(keyToday), ...(SECOND_EDITION_KEYS[cellId] ?? [])];
}

// The strings in a stored value, which is one string, or a list or an object of them.
export function textsIn(value) {
  if (typeof value === "string") return [value];
  return Object.values(value ?? {}).flatMap(textsIn);
}

export function holdsReadersText(name) {
  const isChoiceOfProblem = name.endsWith(" judge");
  return !isChoiceOfProblem && textsIn(readStored(name)).some((text) => text !== "");
}

// The stored names of this page's text that no box on it shows.
export function listUnclaimed() {
  return listStored()
    .filter((name) => name.startsWith(FORMAT_1) || name.startsWith(FORMAT_2))
    .filter((name) => !claimedNames.has(name) && holdsReadersText(name));
}

// One stored value, such as the text of a box. `formerKeys` are its possible keys in format 1.
export class Memory {
  #name;
  #shownJson; // the value as this tab last read or wrote it

  constructor(key, formerKeys = []) {
    this.#name = FORMAT_2 + key;
    claimedNames.add(this.#name);
    formerKeys.forEach((former) => this.#moveFrom(FORMAT_1 + former));
    this.get(); // so that `set` can tell whether another tab has changed the value since
  }

  #moveFrom(oldName) {
    const value = readStored(oldName);
    if (value === null || readStored(this.#name) !== null) return;
    const isStored = writeStored(this.#name, value);
    if (isStored) writeStored(oldName, null);
  }

  get() {
    const value = readStored(this.#name);
    this.#shownJson = JSON.stringify(value);
    return value;
  }

  // Null removes the value. Returns whether the change will outlast the page.
  set(value) {
    const isChangedByAnotherTab = JSON.stringify(readStored(this.#name)) !== this.#shownJson;
    if (isChangedByAnotherTab && holdsReadersText(this.#name)) this.keepUnclaimedCopy();
    this.#shownJson = JSON.stringify(value);
    return writeStored(this.#name, value);
  }

  // Copy the stored value to a name that no box claims, so that the page offers it at its top.
  keepUnclaimedCopy() {
    writeStored(`${this.#name} ${Date.now()}`, readStored(this.#name));
    queueMicrotask(announceStoredChange);
  }
}
