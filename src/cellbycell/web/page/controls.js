// The inputs for an explorer's controls. display/controls.py describes each control to the page.
//
// All three kinds have `input`, `value` and `show(control, value, offered)`. `control` is the
// description for the state on the screen, where `on` says whether it applies. `offered`
// lists the values that have frames, or is undefined if Python can draw any value.
import { add, addLabelledField } from "./elements.js";
import { listenToSlider } from "./touch.js";

class Slider {
  #readout;

  constructor(panel, { name, label }, onChange) {
    this.input = addLabelledField(panel, label, "input", { name, type: "range" });
    this.#readout = add(this.input.parentNode, "span", {
      className: "readout",
      ariaHidden: "true",
    });
    listenToSlider(this.input, onChange);
  }

  get value() {
    return Number(this.input.value);
  }

  show({ on, range }, value, offered) {
    // A control has no range while the reader's text is refused, and keeps the one that it had.
    const [lowest, highest, step] = range ?? [];
    const min = offered ? offered[0] : lowest;
    const max = offered ? offered.at(-1) : highest;
    const hasOneValue = min !== undefined && min === max;
    this.input.parentNode.hidden = !on || hasOneValue;
    if (!range) return;
    Object.assign(this.input, { min, max, step });
    this.input.value = value;
    this.#readout.textContent = String(value).replace("-", "−");
  }
}

class Menu {
  constructor(panel, { name, label, options }, onChange) {
    this.input = addLabelledField(panel, label, "select", { name, oninput: onChange });
    for (const [id, text] of options) this.input.add(new Option(text, id));
  }

  get value() {
    return this.input.value;
  }

  show({ on }, value, offered) {
    this.input.parentNode.hidden = !on || offered?.length === 1;
    for (const option of this.input.options) {
      option.disabled = offered !== undefined && !offered.includes(option.value);
      option.hidden = option.disabled;
    }
    this.input.value = value;
  }
}

export class TextBox {
  #isFilled = false;

  constructor(panel, { name, label, lines, examples }, onChange) {
    if (lines > 1) {
      this.input = addLabelledField(panel, label, "textarea", { name, rows: lines });
    } else {
      this.input = addLabelledField(panel, label, "input", { name });
      const id = `examples-${document.querySelectorAll("datalist").length}`;
      add(panel, "datalist", { id }).append(...examples.map((example) => new Option(example)));
      this.input.setAttribute("list", id);
    }
    this.input.oninput = onChange;
  }

  get value() {
    return this.input.value;
  }

  // Only the opening text is written, so that an answer never undoes what was typed meanwhile.
  show({ on }, value) {
    this.input.parentNode.hidden = !on;
    if (!this.#isFilled) this.input.value = value;
    this.#isFilled = true;
  }
}

function chooseKind(control) {
  if (control.range) return Slider;
  if (control.options) return Menu;
  return TextBox;
}

// Returns a Map from each control's name to its input. `onSet` gets { name: value } at a change.
export function addControls(panel, controls, onSet) {
  const inputs = new Map();
  for (const control of controls) {
    const { name } = control;
    const Kind = chooseKind(control);
    inputs.set(name, new Kind(panel, control, () => onSet({ [name]: inputs.get(name).value })));
  }
  return inputs;
}
