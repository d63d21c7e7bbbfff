// A box of text that is kept, with line numbers and a row of buttons.
import { memory } from "./memory.js";
import { add, button, field, status, tr } from "./page.js";
import { forPrograms } from "./python.js";

// Text copied from a blog or a document often has these in place of spaces and quotes.
const repaired = (text) =>
  text
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
const insert = (text) => document.execCommand("insertText", false, text); // the one way that Undo knows about

function indent(area, unit, back) {
  const { value, selectionStart: start, selectionEnd: end } = area;
  if (start === end && !back) return insert(unit);
  const from = value.slice(0, start).lastIndexOf("\n") + 1,
    to = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
  const before = value.slice(from, to),
    after = back ? before.replace(/^(\t| {1,4})/gm, "") : before.replace(/^(?=.)/gm, unit);
  if (after === before) return;
  area.setSelectionRange(from, to);
  insert(after);
  const shifted = Math.max(from, end + after.length - before.length);
  area.setSelectionRange(start === end ? shifted : from, shifted);
}

function keys(area, submit) {
  let escaped = false;
  area.onblur = () => (escaped = false);
  area.onkeydown = (event) => {
    // Safari sends the key that ends a syllable after the composition, with the code 229.
    if (event.isComposing || event.keyCode === 229 || event.key === "Shift") return;
    const leaving = escaped,
      unit = /^\t/m.test(area.value) ? "\t" : "    ";
    escaped = event.key === "Escape";
    if (event.key !== "Enter" && (event.key !== "Tab" || leaving || event.ctrlKey || event.altKey))
      return;
    event.preventDefault();
    if (event.key === "Tab") return indent(area, unit, event.shiftKey);
    if (event.shiftKey || event.ctrlKey || event.metaKey) return submit();
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
    insert(`\n${line.match(/^[ \t]*/)[0]}${line.endsWith(":") ? unit : ""}`);
  };
}

// Whenever the text changes, here or in another tab, an event "edited" bubbles up from it.
export function editor(parent, label, printed, submit, key, formerly = []) {
  const kept = memory(key, formerly),
    aside = memory(
      `${key} aside`,
      formerly.map((former) => `${former} aside`),
    );
  const whole = add(parent, "div", { className: "editor" }),
    leave = tr("To leave the box: Esc, then Tab");
  add(whole, "b", { textContent: label, ariaHidden: "true" });
  const stack = add(whole, "div"),
    copy = add(stack, "pre", { ariaHidden: "true" });
  const area = field(stack, "textarea", { ariaLabel: label, ariaDescription: leave });
  add(whole, "small", { textContent: leave, ariaHidden: "true" });
  const row = add(parent, "div", { className: "buttons" }),
    say = status(parent);
  const isEdited = () => area.value !== printed;

  // Starting again puts the reader's text aside. Bringing back goes round all that they put aside.
  function exchange(change) {
    const [text, ...others] = change(isEdited() ? [area.value] : [], aside.get() ?? []);
    aside.set(others.length ? others : null);
    area.value = text;
    area.oninput();
  }
  const again = button(row, tr("Start again"), () =>
    exchange((mine, others) => new Set([printed, ...mine, ...others])),
  );
  const back = button(row, tr("Bring mine back"), () =>
    exchange((mine, others) => [...others, ...mine]),
  );
  const repair = button(row, tr("Replace curly quotes and odd spaces"), () => {
    area.focus();
    area.select();
    insert(repaired(area.value));
  });

  function show() {
    copy.replaceChildren();
    for (const line of area.value.split("\n")) add(copy, "span", { textContent: `${line}\n` });
    again.hidden = !isEdited();
    back.hidden = !aside.get()?.length;
    repair.hidden = !isEdited() || repaired(area.value) === area.value;
    area.dispatchEvent(new Event("edited", { bubbles: true }));
  }
  function load() {
    const text = kept.get() ?? printed;
    if (area.value === text && copy.firstChild) return;
    area.value = text;
    show();
  }
  area.oninput = () => {
    const lasts = kept.set(isEdited() ? area.value : null);
    say(
      lasts
        ? ""
        : tr("This browser will not keep your text. Save your work at the foot of the page."),
    );
    show();
  };
  area.onfocus = () => forPrograms.start().catch(() => {});
  for (const event of ["storage", "pageshow"]) addEventListener(event, load);
  keys(area, submit);
  load();
  function blame(lines) {
    [...copy.children].forEach((span, i) => span.classList.toggle("blamed", lines.includes(i + 1)));
    if (lines.length)
      stack.scrollTop = copy.children[lines[0] - 1]?.offsetTop - stack.clientHeight / 2;
  }
  return { whole, area, row, isEdited, blame };
}
