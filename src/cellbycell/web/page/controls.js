import { add, labelled } from "./page.js";

// The inputs for an explorer's controls, as Control.described gives them. `send` takes the values
// that the reader sets, and the function returned writes a screen's state back. With `offered`,
// which has the values that each control is limited to, one that could change nothing is hidden.
export function controls(panel, described, send) {
  const inputs = described.map(({ name, label, range, options, lines, examples }) => {
    const tag = options ? "select" : lines > 1 ? "textarea" : "input";
    const input = labelled(panel, label, tag, {
      name,
      ...(range && { type: "range" }),
      rows: lines,
    });
    input.oninput = () => send({ [name]: range ? Number(input.value) : input.value });
    options?.forEach(([id, text]) => input.add(new Option(text, id)));
    if (lines === 1) {
      const list = add(panel, "datalist", {
        id: `examples-${document.querySelectorAll("datalist").length}`,
      });
      list.append(...examples.map((example) => new Option(example)));
      input.setAttribute("list", list.id);
    }
    if (range) {
      add(input.parentNode, "span", { className: "readout", ariaHidden: "true" });
      ignoreScrolling(input);
    }
    return input;
  });
  return ({ controls: described, state }, offered) =>
    described.forEach(({ name, on, range }, place) => {
      const input = inputs[place],
        isText = input.type !== "range" && !input.options;
      const values = offered?.[place],
        [low, high] = values ? [values[0], values.at(-1)] : (range ?? [0, 1]);
      input.parentNode.hidden = !on || (!isText && low === high);
      for (const option of input.options ?? [])
        option.hidden = option.disabled = values?.includes(option.value) === false;
      if (range) {
        [input.min, input.max, input.step] = [low, high, range[2]];
        input.nextSibling.textContent = String(state[name]).replace("-", "−");
      }
      if (!isText || !input.dataset.filled) input.value = state[name]; // typing is never undone
      input.dataset.filled = true;
    });
}

// A finger that lands on a slider may be about to scroll. It counts once it goes sideways or lifts.
function ignoreScrolling(input) {
  const moved = input.oninput;
  let touch = null;
  const settle = () => {
    const changed = touch && touch.value !== input.value;
    touch = null;
    if (changed) moved();
  };
  input.oninput = () => (touch?.scrolling ? (input.value = touch.value) : touch || moved());
  input.onpointerdown = ({ pointerType, clientX: x, clientY: y }) => {
    touch = pointerType === "touch" ? { x, y, value: input.value } : null;
  };
  input.onpointermove = ({ clientX, clientY }) => {
    if (touch && Math.abs(clientX - touch.x) > 8 + Math.abs(clientY - touch.y)) settle();
  };
  input.onpointerup = settle;
  input.onpointercancel = () => {
    if (touch) [touch.scrolling, input.value] = [true, touch.value];
  };
  for (const end of ["touchend", "touchcancel"]) input.addEventListener(end, () => (touch = null));
}
