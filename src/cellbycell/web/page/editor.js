// A box whose text is saved in the browser, with line numbers and a row of buttons.
import { add, addButton, addField, StatusLine } from "./elements.js";
import { Memory } from "./memory.js";
import { pythonForReader } from "./python.js";
import { tr } from "./settings.js";
import { onStoredChange } from "./storage.js";
import { handleKeys, insertText } from "./typing.js";

const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g; // no-break, narrow and wide ones
const INVISIBLE_MARKS = /[\u200b\ufeff]/g; // the zero-width space and the byte-order mark

// Text copied from a blog or a document often has characters that Python refuses in code.
function repairPaste(text) {
  return text
    .replace(ODD_SPACES, " ")
    .replace(INVISIBLE_MARKS, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

// Whenever its text changes, here or in another tab, an event "edited" bubbles up from `area`.
export class Editor {
  element;
  area;
  buttonRow;
  #original;
  #storedText;
  #storedAside; // the texts that "Start again" has put aside, the newest first
  #lines; // a hidden copy of the text, which gives the box its height and its line numbers
  #buttons;
  #status;

  // `original` is the book's text, and `run` is called for Shift+Enter.
  constructor(parent, { label, original, key, formerKeys = [], run }) {
    this.#original = original;
    this.#storedText = new Memory(key, formerKeys);
    const formerAsideKeys = formerKeys.map((former) => `${former} aside`);
    this.#storedAside = new Memory(`${key} aside`, formerAsideKeys);
    this.#addBox(parent, label);
    this.#addButtons(parent);
    this.#status = new StatusLine(parent);

    this.area.oninput = () => this.#store();
    // Python loads while the reader types. If it cannot, running says so.
    this.area.onfocus = () => pythonForReader.start().catch(() => {});
    handleKeys(this.area, run);
    onStoredChange(() => this.#followStored());
    this.area.value = this.#storedText.get() ?? original;
    this.#refresh();
  }

  get text() {
    return this.area.value;
  }

  get isEdited() {
    return this.text !== this.#original;
  }

  // Colour these lines, counted from 1, and scroll to the first.
  blame(numbers) {
    const lines = [...this.#lines.children];
    lines.forEach((line, place) => line.classList.toggle("blamed", numbers.includes(place + 1)));
    const first = lines[numbers[0] - 1];
    const scroller = this.#lines.parentNode;
    if (first) scroller.scrollTop = first.offsetTop - scroller.clientHeight / 2;
  }

  #addBox(parent, label) {
    const howToLeave = tr("To leave the box: Esc, then Tab");
    this.element = add(parent, "div", { className: "editor" });
    add(this.element, "b", { textContent: label, ariaHidden: "true" });
    const stack = add(this.element, "div");
    this.#lines = add(stack, "pre", { ariaHidden: "true" });
    this.area = addField(stack, "textarea", { ariaLabel: label, ariaDescription: howToLeave });
    add(this.element, "small", { textContent: howToLeave, ariaHidden: "true" });
  }

  #addButtons(parent) {
    const row = add(parent, "div", { className: "buttons" });
    this.buttonRow = row;
    this.#buttons = {
      startAgain: addButton(row, tr("Start again"), () => this.#startAgain()),
      bringBack: addButton(row, tr("Bring mine back"), () => this.#bringBack()),
      repair: addButton(row, tr("Replace curly quotes and odd spaces"), () => this.#repair()),
    };
  }

  #readAside() {
    return this.#storedAside.get() ?? [];
  }

  // The texts put aside, apart from one that is also in the box.
  #readOthersAside() {
    return this.#readAside().filter((text) => text !== this.text);
  }

  #startAgain() {
    this.#replaceText(this.#original, [this.text, ...this.#readOthersAside()]);
  }

  // The text in the box goes to the end of the list, so that pressing again reaches every one.
  #bringBack() {
    const [next, ...others] = this.#readOthersAside();
    this.#replaceText(next, this.isEdited ? [...others, this.text] : others);
  }

  // Put `text` in the box, and make `aside` the list of texts put aside. Any write may fail for
  // lack of room, so the list first holds both its old and its new texts, and is cut down last.
  #replaceText(text, aside) {
    const asideBefore = this.#readAside();
    const oldAndNew = [...new Set([...aside, ...asideBefore])];
    const isAsideStored = this.#storeAside(oldAndNew);
    const warning = tr("This browser has no room to put your text aside. Replace it anyway?");
    if (!isAsideStored && this.isEdited && !confirm(warning)) {
      this.#storeAside(asideBefore);
      return;
    }
    this.area.value = text;
    const isTextStored = this.#store();
    // If the box could not store its new text, the list has the only copy, and must stay as it is.
    if (isTextStored) this.#storeAside(aside);
    this.#refresh();
  }

  #storeAside(texts) {
    return this.#storedAside.set(texts.length > 0 ? texts : null);
  }

  // The repaired text is typed over the old, so that Undo can take it back.
  #repair() {
    this.area.focus();
    this.area.select();
    insertText(repairPaste(this.text));
  }

  // Returns whether the text will outlast the page.
  #store() {
    const isStored = this.#storedText.set(this.isEdited ? this.text : null);
    const warning = tr(
      "This browser will not keep your text. Save your work at the foot of the page.",
    );
    this.#status.say(isStored ? "" : warning);
    this.#refresh();
    return isStored;
  }

  #followStored() {
    const text = this.#storedText.get() ?? this.#original;
    this.#buttons.bringBack.hidden = this.#readOthersAside().length === 0;
    if (text === this.text) return;
    this.area.value = text;
    this.#refresh();
  }

  #refresh() {
    this.#lines.replaceChildren();
    for (const line of this.text.split("\n")) {
      add(this.#lines, "span", { textContent: `${line}\n` });
    }
    this.#buttons.startAgain.hidden = !this.isEdited;
    this.#buttons.bringBack.hidden = this.#readOthersAside().length === 0;
    this.#buttons.repair.hidden = !this.isEdited || repairPaste(this.text) === this.text;
    this.area.dispatchEvent(new Event("edited", { bubbles: true }));
  }
}
