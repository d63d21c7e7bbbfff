// The button that has Python answer the reader's text, and the lines that go with its answer.
import { addButton, create, StatusLine } from "./elements.js";
import { showPart } from "./outputs.js";
import { LOADING_PYTHON, pythonForReader, WHY_NO_PYTHON } from "./python.js";
import { tr } from "./settings.js";

export const FROM_THE_BOOKS_CODE = tr(
  "This output comes from the book's code, not from your edits.",
);

// Put a line above an output for as long as `explain` gives a reason why it is out of date.
// The line is updated at every edit on the page, and by the function that this returns.
export function warnWhenStale(result, explain) {
  const line = create("p", { className: "stale" });
  result.before(line);
  function update() {
    line.textContent = result.firstElementChild ? explain() : "";
  }
  addEventListener("edited", update);
  update();
  return update;
}

function adviseAfterFailure() {
  if (WHY_NO_PYTHON) return tr("Download the notebook at the foot of the page for Jupyter.");
  return tr("Reload to try again, or download the notebook at the foot of the page for Jupyter.");
}

// The answer to one press. The output before it stays until there is something to replace it.
class Answer {
  status;
  #result;
  #onFirstPart;
  isEmpty = true;

  constructor(result, status, onFirstPart) {
    this.#result = result;
    this.status = status;
    this.#onFirstPart = onFirstPart;
  }

  // Add these parts. With none, it only clears away the earlier output, if that is still there.
  show(...parts) {
    if (this.isEmpty) {
      this.#result.replaceChildren();
      this.#onFirstPart();
    }
    if (parts.length > 0) this.isEmpty = false;
    parts.forEach((part) => showPart(this.#result, part));
  }
}

export class RunButton {
  element;
  #options;
  #status;
  #updateWarning;
  #answeredJson = null; // the request whose answer is shown, or null while the stored output is
  #isPressWaiting = false; // the button was pressed after the latest run began

  // The button goes first in `row`, and `result` goes after the row.
  //   readRequest()           gives the text on the screen, as plain data
  //   run(request, answer)    shows the outcome through an Answer, and resolves to a note or ""
  //   isStoredOutputStale()   says whether an edit bears on the output that the book stored
  constructor(options) {
    const { row, label, result } = options;
    this.#options = options;
    this.element = addButton(row, label, () => this.press());
    row.prepend(this.element);
    this.#status = new StatusLine(row.parentNode);
    result.ariaLive = "polite";
    row.parentNode.append(result);
    this.#updateWarning = warnWhenStale(result, () => this.#explainStaleness());
  }

  get isStale() {
    if (this.#answeredJson === null) return this.#options.isStoredOutputStale();
    return this.#answeredJson !== JSON.stringify(this.#options.readRequest());
  }

  #explainStaleness() {
    if (!this.isStale) return "";
    if (this.#answeredJson === null) return FROM_THE_BOOKS_CODE;
    return tr("This answer is from before your last change.");
  }

  // A press during a run starts another run after it, if the text has changed by then.
  async press() {
    this.#isPressWaiting = true;
    if (this.element.ariaDisabled) return;
    this.element.ariaDisabled = "true";
    try {
      do {
        this.#isPressWaiting = false;
        await this.#answerOnce();
      } while (this.#isPressWaiting && this.isStale);
    } catch (error) {
      this.#status.say(`${error.message} ${adviseAfterFailure()}`);
    }
    this.element.ariaDisabled = null;
  }

  async #answerOnce() {
    const { result, readRequest, run } = this.#options;
    const request = readRequest();
    const answer = new Answer(result, this.#status, () => {
      this.#answeredJson = JSON.stringify(request);
      this.#updateWarning();
    });
    this.#status.sayWhileWaiting(pythonForReader.isReady ? tr("Running…") : LOADING_PYTHON);
    const note = await run(request, answer);
    answer.show();
    this.#status.say(note || (answer.isEmpty ? tr("It ran, and printed nothing.") : ""));
    this.#updateWarning();
  }
}
