// Your turn: a whole program, checked against one of the book's problems or the reader's own.
import { RunButton } from "./answers.js";
import { addChecklist } from "./checklist.js";
import { Editor } from "./editor.js";
import { add, addLabelledField } from "./elements.js";
import { listFormerKeys, Memory } from "./memory.js";
import { pythonForReader, RunStopped, WHY_NO_PYTHON } from "./python.js";
import { tr } from "./settings.js";
import { onStoredChange } from "./storage.js";

const MY_OWN = "own"; // the choice for which the reader gives the trusted program and the generator

// A program may be pasted from a notebook's cell, with the first line that Jupyter needs.
const MAGIC_LINE = /^(\s*)%%(?:check|writefile)\b.*/;
const CHECK_LINE = /^\s*%%check[^\S\n]+["']?(?:\.\/)?(?<name>[^\s"'/]+)/;

// The line is left empty, so that a report's line numbers are those of the box.
function removeMagicLine(text) {
  return text.replace(MAGIC_LINE, "$1");
}

function findNamedProblem(text) {
  return text.match(CHECK_LINE)?.groups.name;
}

// Check a program. If a run has to be stopped, that ends Python. The report is then the failure
// found before it, if any, or else a new Python's report on the stopped run.
async function askForReport(request, status) {
  let runs = 0;
  let failureSoFar = null;
  try {
    return await pythonForReader.ask("check", request, (message) => {
      failureSoFar = message.failureSoFar ?? failureSoFar;
      if (!message.running) return;
      runs += 1;
      status.sayWhileWaiting(tr("Run {number}…", { number: runs }));
    });
  } catch (error) {
    if (!(error instanceof RunStopped)) throw error;
    if (failureSoFar) return failureSoFar;
    const { key, problem } = request;
    const { running, seconds } = error;
    return pythonForReader.ask("stopped", { key, problem, running, seconds });
  }
}

export class ProgramBox {
  #key;
  #box; // the data from web/boxes.py
  #menu;
  #storedChoice;
  #program;
  #ownPart; // holds the two boxes of "My own"
  #trusted = null;
  #generator = null;
  #checkButton;
  #checklists = new Map(); // by the name of the problem

  constructor(element, { key, box }, result) {
    this.#key = key;
    this.#box = box;
    element.firstElementChild.hidden = true; // the listing, which the editor replaces
    const formerKeys = listFormerKeys(key, box.formerKey);
    const formerChoiceKeys = formerKeys.map((former) => `${former} judge`);
    this.#storedChoice = new Memory(`${key} judge`, formerChoiceKeys);

    this.#addMenu(element);
    this.#addEditors(element, formerKeys);
    this.#offerStoredReport(result);
    this.#checkButton = new RunButton({
      row: box.offersOwn ? add(element, "div", { className: "buttons" }) : this.#program.buttonRow,
      label: tr("Check"),
      result,
      readRequest: () => this.#readRequest(),
      run: (request, answer) => this.#check(request, answer),
      isStoredOutputStale: () => this.#program.isEdited || this.#menu.selectedIndex > 0,
    });
    for (const problem of box.problems) {
      this.#checklists.set(problem.name, addChecklist(element, key, problem));
    }

    this.#menu.oninput = () => this.#chooseAndStore(this.#menu.value);
    this.#program.area.addEventListener("input", () => this.#followCheckLine());
    onStoredChange(() => this.#choose(this.#storedChoice.get()));
    this.#choose(this.#storedChoice.get());
  }

  #addMenu(element) {
    const { problems, folders, offersOwn } = this.#box;
    this.#menu = addLabelledField(element, offersOwn ? tr("Problem") : tr("Judge"), "select");
    for (const { name, title } of problems) this.#menu.add(new Option(title, name));
    for (const { name } of folders) this.#menu.add(new Option(name, name));
    if (offersOwn) this.#menu.add(new Option(tr("My own"), MY_OWN));
    this.#menu.parentNode.hidden = this.#menu.length === 1;
  }

  #addEditors(element, formerKeys) {
    const key = this.#key;
    const run = () => this.#checkButton.press();
    const label = tr("Your program");
    this.#program = new Editor(element, { label, original: this.#box.code, key, formerKeys, run });
    this.#ownPart = add(element, "div");
    if (!this.#box.offersOwn) return;
    this.#trusted = new Editor(this.#ownPart, {
      label: tr("A program that you trust"),
      original: this.#box.ownExample.correct,
      key: `${key} correct`,
      run,
    });
    this.#generator = new Editor(this.#ownPart, {
      label: tr("A generator: it prints one input, and its first argument is its seed"),
      original: this.#box.ownExample.generator,
      key: `${key} generator`,
      run,
    });
  }

  // The stored report gives the answer away. It stays, folded, only where nothing can be run.
  #offerStoredReport(result) {
    const report = result.querySelector("details");
    if (!WHY_NO_PYTHON) {
      report.remove();
      return;
    }
    report.ontoggle = () => {
      const applies = report.open && !this.#program.isEdited;
      this.#program.blame(applies ? this.#box.blamedLines : []);
    };
  }

  #offers(name) {
    return [...this.#menu.options].some((option) => option.value === name);
  }

  #choose(name) {
    if (this.#offers(name)) this.#menu.value = name;
    const chosen = this.#menu.value;
    for (const [problem, checklist] of this.#checklists) checklist.hidden = problem !== chosen;
    this.#ownPart.hidden = chosen !== MY_OWN;
    this.#menu.dispatchEvent(new Event("edited", { bubbles: true }));
  }

  #chooseAndStore(name) {
    this.#storedChoice.set(name);
    this.#program.blame([]);
    this.#choose(name);
  }

  // A first line `%%check NAME` sets the menu:
  //   - one of the book's problems is chosen;
  //   - so is a folder that the chapter wrote, unless the reader has already chosen "My own";
  //   - any other NAME is a folder of the reader's, so "My own" is chosen.
  #followCheckLine() {
    const name = findNamedProblem(this.#program.text);
    if (!name) return;
    const isReadyFolder = this.#offers(name) && this.#menu.value !== MY_OWN;
    if (this.#isBooksProblem(name) || isReadyFolder) this.#chooseAndStore(name);
    else if (this.#box.offersOwn) this.#chooseAndStore(MY_OWN);
  }

  #isBooksProblem(name) {
    return this.#box.problems.some((problem) => problem.name === name);
  }

  #readRequest() {
    const chosen = this.#menu.value;
    // With `problem: null`, the request itself has the trusted program and the generator.
    const request = { key: this.#key, problem: null, code: removeMagicLine(this.#program.text) };
    if (chosen === MY_OWN) {
      const correct = removeMagicLine(this.#trusted.text);
      return { ...request, correct, generator: removeMagicLine(this.#generator.text) };
    }
    const folder = this.#box.folders.find(({ name }) => name === chosen);
    if (folder) return { ...request, correct: folder.correct, generator: folder.generator };
    return { ...request, problem: chosen };
  }

  // A sentence if the box cannot check the problem that the `%%check` line names, or else "".
  #explainWrongProblem() {
    const name = findNamedProblem(this.#program.text);
    if (!name || this.#isBooksProblem(name)) return "";
    if (!this.#box.offersOwn) {
      return tr("The first line names {name}, a problem that this box does not have.", { name });
    }
    if (this.#menu.value !== MY_OWN || this.#trusted.isEdited) return "";
    return tr("To check it on {name}, paste that problem's trusted program and generator.", {
      name,
    });
  }

  async #check(request, answer) {
    if (!request.code.trim()) return tr("The box is empty.");
    const objection = this.#explainWrongProblem();
    if (objection) return objection;
    const report = await askForReport(request, answer.status);
    if (report.isNotPython) return this.#offerAnotherWay(request.problem);
    answer.show(...report.parts);
    const isUnchanged = request.code === this.#readRequest().code;
    if (isUnchanged) this.#program.blame(report.lines);
    return "";
  }

  // For a program in another language. Returns the note to show.
  #offerAnotherWay(problem) {
    if (!problem) {
      return tr(
        "This box runs Python only. For another language, use cellbycell check on a computer.",
      );
    }
    this.#checklists.get(problem).open = true;
    return tr("This box runs Python only. For another language, compare its outputs below.");
  }
}
