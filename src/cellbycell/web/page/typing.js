// The keys of a box of code: Tab and Shift+Tab indent, Enter keeps the indentation, Shift+Enter
// runs, and Esc then Tab leaves the box.

const START_OF_NONEMPTY_LINE = /^(?=.)/gm;
const COMPOSING_KEY_CODE = 229; // a browser's code for any key that an input method has taken

// Replace the selection. This is the one way to do so that Undo knows about.
export function insertText(text) {
  document.execCommand("insertText", false, text);
}

function findIndentUnit(area) {
  const usesTabs = /^\t/m.test(area.value);
  return usesTabs ? "\t" : "    ";
}

// Pass the whole lines that the selection touches through `change`.
function changeLines(area, change) {
  const { value, selectionStart, selectionEnd } = area;
  const isCaret = selectionStart === selectionEnd;
  const lastSelected = isCaret ? selectionEnd : selectionEnd - 1;
  const linesStart = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const nextBreak = value.indexOf("\n", lastSelected);
  const linesEnd = nextBreak >= 0 ? nextBreak : value.length;
  const before = value.slice(linesStart, linesEnd);
  const after = change(before);
  if (after === before) return;
  area.setSelectionRange(linesStart, linesEnd);
  insertText(after);
  const newEnd = Math.max(linesStart, selectionEnd + after.length - before.length);
  area.setSelectionRange(isCaret ? newEnd : linesStart, newEnd);
}

function indent(area) {
  const unit = findIndentUnit(area);
  if (area.selectionStart === area.selectionEnd) insertText(unit);
  else changeLines(area, (lines) => lines.replace(START_OF_NONEMPTY_LINE, unit));
}

function unindent(area) {
  changeLines(area, (lines) => lines.replace(/^(\t| {1,4})/gm, ""));
}

function startLine(area) {
  const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
  const [indentation] = line.match(/^[ \t]*/);
  const deeper = line.endsWith(":") ? findIndentUnit(area) : "";
  insertText(`\n${indentation}${deeper}`);
}

// Is this key part of typing a Hangul syllable? Safari marks the last such key only by its code.
function isComposing(event) {
  return event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
}

export function handleKeys(area, run) {
  let followsEscape = false;
  area.onblur = () => {
    followsEscape = false;
  };
  area.onkeydown = (event) => {
    if (isComposing(event) || event.key === "Shift") return;
    const leavesBox = followsEscape || event.ctrlKey || event.altKey;
    followsEscape = event.key === "Escape";
    if (event.key === "Tab" && !leavesBox) {
      event.preventDefault();
      if (event.shiftKey) unindent(area);
      else indent(area);
    } else if (event.key === "Enter") {
      event.preventDefault();
      if (event.shiftKey || event.ctrlKey || event.metaKey) run();
      else startLine(area);
    }
  };
}
