// Keeps what the reader types into a board's box of text. The controls before the box are kept
// with it, since they say how to read the text: whose judge's input it is, for example.
import { TextBox } from "./controls.js";
import { listFormerKeys, makeUnique, Memory, textsIn } from "./memory.js";
import { onStoredChange } from "./storage.js";

export class KeptInput {
  #inputs; // by name: the board's controls up to its last box of text
  #stored;
  #onLoad;

  // `onLoad` is called when values from an earlier visit or another tab are not those drawn.
  constructor(cellKey, title, inputs, onLoad) {
    const lastBox = [...inputs.values()].findLastIndex((input) => input instanceof TextBox);
    this.#inputs = new Map([...inputs].slice(0, lastBox + 1));
    const formerKeys = listFormerKeys(cellKey, `board ${title}`);
    this.#stored = new Memory(makeUnique(`${cellKey} board`), formerKeys);
    this.#onLoad = onLoad;
    this.#offerTextOfGoneControls();
    this.#load();
    onStoredChange(() => this.#load());
  }

  // Store the values that the reader has just set, and return the values to draw. Unless the
  // reader is typing, these include any newer text from another tab. Otherwise a change of judge
  // here would overwrite that text with this tab's older one.
  store(values) {
    const names = Object.keys(values).filter((name) => this.#inputs.has(name));
    if (names.length === 0) return values;
    const isTyping = names.some((name) => this.#inputs.get(name) instanceof TextBox);
    const newer = isTyping ? {} : this.#findDifferences();
    const all = { ...newer, ...values };
    this.#fillTextBoxes(all);
    const kept = [...this.#inputs].map(([name, input]) => [name, all[name] ?? input.value]);
    this.#stored.set(Object.fromEntries(kept));
    return all;
  }

  // The stored value of each control, by name.
  read() {
    const stored = Object.entries(this.#stored.get() ?? {});
    return Object.fromEntries(stored.filter(([name]) => this.#inputs.has(name)));
  }

  // The stored values that are not those on the screen.
  #findDifferences() {
    const differs = ([name, value]) => this.#inputs.get(name).value !== value;
    return Object.fromEntries(Object.entries(this.read()).filter(differs));
  }

  #fillTextBoxes(values) {
    for (const [name, control] of this.#inputs) {
      const isNew = name in values && control.value !== values[name];
      if (control instanceof TextBox && isNew) control.input.value = values[name];
    }
  }

  #load() {
    const values = this.#findDifferences();
    if (Object.keys(values).length === 0) return;
    this.#fillTextBoxes(values);
    this.#onLoad();
  }

  // An earlier edition's board may have had other controls. Their text goes to the top of the page.
  #offerTextOfGoneControls() {
    const stored = Object.entries(this.#stored.get() ?? {});
    const gone = stored.filter(([name]) => !this.#inputs.has(name));
    if (textsIn(Object.fromEntries(gone)).length === 0) return;
    this.#stored.keepUnclaimedCopy();
    this.#stored.set(this.read());
  }
}
