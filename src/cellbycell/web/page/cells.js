// The code cells. Running one first replays the cells above it, as they stand on the screen.
import { FROM_THE_BOOKS_CODE, RunButton, warnWhenStale } from "./answers.js";
import { Editor } from "./editor.js";
import { add, addButton, whenFirstSeen } from "./elements.js";
import { listFormerKeys } from "./memory.js";
import { ProgramBox } from "./programs.js";
import { pythonForReader, RunStopped, WHY_NO_PYTHON } from "./python.js";
import { tr } from "./settings.js";

// The setup and live cells so far, by key, in the page's order. Each has `text` and `isEdited`.
const runnable = new Map();

function restsOnAnEdit(cell) {
  return cell.restsOn.some((key) => runnable.get(key)?.isEdited);
}

function showProgress(status, { loading, running }) {
  if (running) status.sayWhileWaiting(tr("Running…"));
  if (!loading) return;
  const { name, done, count } = loading;
  const text = tr("Loading {name} into the page ({megabytes} MB, the first time only)…", {
    name,
    megabytes: count, // a piece is 1 MB
  });
  status.sayWhileWaiting(text, done < count ? done / count : undefined);
}

function describeStop(key, { running, seconds }) {
  if (running.cell !== key) {
    return {
      cell: running.cell,
      text: tr("A cell above did not finish, so this one was not run."),
    };
  }
  const text = seconds
    ? tr("It had not finished after {seconds} s, and was stopped.", { seconds })
    : tr("It crashed Python, as very deep recursion can, and was stopped.");
  return { text, status: "wrong" };
}

// A part that links to a cell above whose error may explain this outcome, or null. An unedited
// cell may be meant to fail, so it counts only if this cell missed a name that it should have set.
function pointToBrokenCell({ failedCells, failedSource }) {
  const edited = failedCells.find((key) => runnable.get(key).isEdited);
  if (edited) return { cell: edited, text: tr("A cell above, which you edited, has an error.") };
  if (!failedSource) return null;
  const { cell, name } = failedSource;
  return { cell, text: tr("The cell above that sets {name} has an error.", { name }) };
}

// Run a cell, showing each part as it comes. Resolves to a note, or "".
async function runCell(request, answer) {
  if (!request.code.trim()) return tr("The box is empty.");
  let outcome;
  try {
    outcome = await pythonForReader.ask("run", request, (message) => {
      if (message.part) answer.show(message.part);
      showProgress(answer.status, message);
    });
  } catch (error) {
    if (!(error instanceof RunStopped)) throw error;
    answer.show(describeStop(request.key, error));
    return "";
  }
  if (outcome.error) answer.show({ text: outcome.error, status: "wrong" });
  else dispatchEvent(new CustomEvent("cellran", { detail: request.key }));
  const pointer = pointToBrokenCell(outcome);
  if (pointer) answer.show(pointer);
  return outcome.note ?? "";
}

// A button that runs the code that `readCode` gives, after the runnable cells so far.
function addRunButton(cell, { row, label, result, readCode, run = runCell }) {
  const above = [...runnable].filter(([key]) => key !== cell.key);
  const button = new RunButton({
    row,
    label,
    result,
    run,
    readRequest: () => ({
      key: cell.key,
      code: readCode(),
      earlier: above.map(([key, { text }]) => [key, text]),
      jupyter_names: cell.jupyterNames,
    }),
    isStoredOutputStale: () => restsOnAnEdit(cell),
  });
  if (cell.redrawnCode && !WHY_NO_PYTHON) redrawAfterEdits(cell, button, result);
  return button;
}

// Redraw a picture when the reader runs a cell that it is made from. If such a cell has an edit
// from an earlier visit, also redraw it when it comes into view.
function redrawAfterEdits(cell, button, result) {
  function redrawIfStale() {
    if (button.isStale) button.press();
  }
  addEventListener("cellran", ({ detail: key }) => {
    if (key !== cell.key && cell.restsOn.includes(key)) redrawIfStale();
  });
  if (button.isStale) whenFirstSeen(result, redrawIfStale);
}

// Call `update` now, and after anything that can change whether an output is stale.
function followStaleness(result, update) {
  addEventListener("edited", update);
  new MutationObserver(update).observe(result, { childList: true });
  update();
}

// A cell whose code the reader cannot edit, and whose picture is made from code that they can.
function setUpRedrawnCell(element, cell, result) {
  const row = add(element, "div", { className: "buttons" });
  const readCode = () => cell.redrawnCode;
  const button = addRunButton(cell, { row, label: tr("Redraw"), result, readCode });
  followStaleness(result, () => {
    row.hidden = !button.isStale;
  });
}

async function runExercise({ markingLine }, request, answer) {
  const note = await runCell(request, answer);
  if (note || request.code.includes("exercise(")) return note;
  return tr("To have it marked, end with this line: {line}", { line: markingLine });
}

// A live cell shows its coloured listing until the reader opens it. An exercise starts open.
function setUpLiveCell(element, cell, result) {
  const { code, exercise, formerKey } = cell.box;
  const listing = element.firstElementChild;
  const editor = new Editor(element, {
    label: exercise ? tr("Your answer to exercise {number}", exercise) : tr("This cell"),
    original: code,
    key: cell.key,
    formerKeys: listFormerKeys(cell.key, formerKey),
    run: () => runButton.press(),
  });
  runnable.set(cell.key, editor);
  const runButton = addRunButton(cell, {
    row: editor.buttonRow,
    label: exercise ? tr("Check") : tr("Run"),
    result,
    readCode: () => editor.text,
    run: exercise ? (request, answer) => runExercise(exercise, request, answer) : runCell,
  });

  let isOpen = Boolean(exercise);
  const openButton = addButton(editor.buttonRow, tr("Edit and run"), () => {
    isOpen = true;
    showOrHide();
    editor.area.focus();
  });
  function showOrHide() {
    isOpen ||= editor.isEdited;
    listing.hidden = isOpen;
    openButton.hidden = isOpen;
    editor.element.hidden = !isOpen;
    runButton.element.hidden = !(isOpen || runButton.isStale || restsOnAnEdit(cell));
  }
  followStaleness(result, showOrHide);
}

// `cell` is the data from web/cells.py.
export function setUpCell(element, cell) {
  const result = element.querySelector(":scope > .result");
  if (cell.setup) runnable.set(cell.key, { text: cell.setup, isEdited: false });
  if (cell.box) {
    element.classList.add("box");
    add(element, "span", { id: `cell-${cell.key}`, className: "place" }); // for links to it
    if (cell.box.problems) new ProgramBox(element, cell, result);
    else setUpLiveCell(element, cell, result);
  } else if (cell.redrawnCode && !WHY_NO_PYTHON) {
    setUpRedrawnCell(element, cell, result);
  } else {
    warnWhenStale(result, () => (restsOnAnEdit(cell) ? FROM_THE_BOOKS_CODE : ""));
  }
}
