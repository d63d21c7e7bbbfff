// For a program that the page cannot run: the reader runs it on each input, and pastes its output.
import { RunButton } from "./answers.js";
import { Editor } from "./editor.js";
import { add, addCopyableText } from "./elements.js";
import { pythonForReader } from "./python.js";
import { tr } from "./settings.js";

async function compare(request, answer) {
  if (!request.outputs.join("").trim()) return tr("The box is empty.");
  const report = await pythonForReader.ask("compare", request);
  answer.show(...report.parts);
  return "";
}

// Returns the checklist's <details> element, closed.
export function addChecklist(parent, cellKey, problem) {
  const key = `${cellKey} ${problem.name}`;
  const element = add(parent, "details", { className: "checklist" });
  add(element, "summary", { textContent: tr("My program is in C++, Java or another language") });
  add(element, "p", {
    className: "note",
    textContent: tr("Run it yourself on each of these inputs, and paste all that it prints."),
  });
  const editors = problem.checklist.map((input, place) => {
    const number = place + 1;
    add(element, "p", { className: "step", textContent: `${number}. ${input.label}` });
    addCopyableText(element, input.text);
    return new Editor(element, {
      label: tr("Your output for input {number}", { number }),
      original: "",
      key: `${key} output ${input.digest}`,
      run: () => button.press(),
    });
  });
  const button = new RunButton({
    row: add(element, "div", { className: "buttons" }),
    label: tr("Compare"),
    result: add(element, "div", { className: "result" }),
    readRequest: () => ({ key, problem: problem.name, outputs: editors.map(({ text }) => text) }),
    run: compare,
    isStoredOutputStale: () => false,
  });
  return element;
}
