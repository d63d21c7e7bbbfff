// A board with its controls. Python answers each event once it has loaded, and until then the
// nearest frame that was drawn ahead does. An event is as in display/explorer.py.
import { board } from "../../display/board.js";
import { addControls } from "./controls.js";
import { add, addButton, StatusLine, whenFirstSeen } from "./elements.js";
import { chooseFrame, listOffered } from "./frames.js";
import { KeptInput } from "./kept_input.js";
import { Playback } from "./playback.js";
import { LOADING_PYTHON, pythonForBoards, pythonForReader, WHY_NO_PYTHON } from "./python.js";
import { tr } from "./settings.js";

const ONLY_A_SELECTION = tr("These controls offer a selection of pictures, drawn ahead.");

// A frame's file is a script, since a page opened from a folder may fetch nothing else.
function loadFrame(file) {
  return new Promise((resolve, reject) => {
    const script = add(document.head, "script", { src: `frames/${file}.js` });
    script.onload = () => {
      script.remove();
      resolve(script.frame);
    };
    script.onerror = () => {
      script.remove();
      reject(new Error(tr("The picture could not be loaded.")));
    };
  });
}

export class Explorer {
  screen; // what is shown, as Explorer.respond gives it
  #figure;
  #data; // from display/frames.py
  #readersKey;
  #python;
  #canUsePython;
  #inputs;
  #paint;
  #status;
  #retryButton;
  #playback = null;
  #keptInput = null;

  #events = []; // those waiting for an answer
  #answering = null; // a promise, while they are being answered
  #isLoadingPython = false;
  #isWaitingToBeSeen = false;
  // While Python loads, a frame may not match what the reader did. These keep the values that they
  // set and the arrow keys that they pressed, for Python to answer when it is ready.
  #exactValues = {};
  #missedArrows = [];

  // One of the book's boards comes with the `cellKey` of its cell. One that the reader's code has
  // just made comes with the `readersKey` under which their Python holds it.
  constructor(figure, data, { cellKey, readersKey = null }) {
    this.#figure = figure;
    this.#data = data;
    this.#readersKey = readersKey;
    this.#python = readersKey ? pythonForReader : pythonForBoards;
    this.#canUsePython = Boolean(readersKey || (data.recipe && !WHY_NO_PYTHON));
    this.screen = data.screen;
    // A stored board's opening picture is in the page already, and so is not in its data.
    const storedPanels = figure.querySelectorAll(".cellbycell-picture > *");
    this.screen.panels ??= [...storedPanels].map((panel) => panel.outerHTML);
    this.#build();

    const hasTextBox = this.screen.controls.some((control) => control.lines);
    if (cellKey && hasTextBox) {
      const onLoad = () => this.#drawStoredInputWhenSeen();
      this.#keptInput = new KeptInput(cellKey, data.title, this.#inputs, onLoad);
    }
    // After Back, a browser restores the inputs' last values, and not the picture that they gave.
    // It does so just after this event, so the timeout lets us set them right afterwards.
    addEventListener("pageshow", () => {
      setTimeout(() => {
        if (!this.#answering) this.#showControls();
      });
    });
  }

  // Answer something that the reader did.
  act(event) {
    this.#playback?.pause();
    if (event.set && this.#keptInput) this.enqueue({ set: this.#keptInput.store(event.set) });
    else this.enqueue(event);
  }

  // Events are answered one at a time, and moves that wait together are merged into one.
  // Resolves when all have been shown.
  enqueue(event) {
    const lastWaiting = this.#events.at(-1);
    if (event.set && lastWaiting?.set) Object.assign(lastWaiting.set, event.set);
    else this.#events.push(event);
    this.#answering ??= this.#answerEvents();
    return this.#answering;
  }

  #build() {
    const figure = this.#figure;
    const { title, timeline, pace } = this.#data;
    const hasControls = this.screen.controls.length > 0;
    figure.replaceChildren();
    figure.classList.toggle("cellbycell-explorer", hasControls);
    const panel = add(figure, "div", { className: "controls", hidden: !hasControls });
    this.#inputs = addControls(panel, this.screen.controls, (set) => this.act({ set }));
    if (timeline.length > 0) this.#playback = new Playback(panel, this, pace);
    // Arrow keys need Python. Without it the board gets only a name, and so does not offer them.
    const about = this.#canUsePython ? this.#data : { spoken: title };
    this.#paint = board(add(figure, "div"), about, (event) => this.act(event));
    this.#status = new StatusLine(figure);
    this.#retryButton = addButton(figure, tr("Try again"), () => this.act({}));
    this.#retryButton.hidden = true;
    this.#paint(this.screen);
    this.#showControls();
  }

  #showControls() {
    const { controls, state } = this.screen;
    const hasPythonFailed = !this.#retryButton.hidden;
    const isLimited = !this.#canUsePython || hasPythonFailed;
    const offered = isLimited ? listOffered(this.#data, state) : {};
    this.#figure.classList.toggle("limited", isLimited);
    for (const control of controls) {
      this.#inputs.get(control.name).show(control, state[control.name], offered[control.name]);
    }
  }

  // Text from the last visit or another tab needs Python, so it waits until the reader gets here.
  #drawStoredInputWhenSeen() {
    if (this.#isWaitingToBeSeen) return;
    this.#isWaitingToBeSeen = true;
    whenFirstSeen(this.#figure, () => {
      this.#isWaitingToBeSeen = false;
      this.enqueue({ set: this.#keptInput.read() });
    });
  }

  async #answerEvents() {
    this.#figure.ariaBusy = "true";
    while (this.#events.length > 0) {
      const event = this.#events.shift();
      const usesPython = this.#readersKey || (this.#canUsePython && this.#python.isReady);
      try {
        this.screen = await (usesPython ? this.#askPython(event) : this.#findFrame(event));
        this.#paint(this.screen);
      } catch (error) {
        this.#status.say(error.message);
        this.#playback?.pause();
      }
    }
    this.#answering = null;
    this.#figure.ariaBusy = null;
    this.#showControls();
  }

  async #askPython(event) {
    const state = { ...this.screen.state, ...this.#exactValues };
    this.#exactValues = {};
    const recipe = this.#data.recipe ?? null;
    const screen = await this.#python.ask("respond", {
      recipe,
      key: this.#readersKey,
      state,
      event,
    });
    if (screen.lost) throw new Error(screen.lost);
    this.#status.clear();
    this.#retryButton.hidden = true;
    return screen;
  }

  // The screen for an event, from the frames that were drawn ahead.
  async #findFrame(event) {
    if (this.#canUsePython) this.#loadPython();
    else this.#explainSelection();
    if (event.set) this.#missedArrows = [];
    if (event.arrow) this.#missedArrows.push(event);
    const values = event.set ?? {};
    Object.assign(this.#exactValues, values);

    const wanted = { ...this.screen.state, ...values };
    const frame = await loadFrame(chooseFrame(this.#data, this.screen.state, event));
    for (const { name, lines: isText, on } of frame.controls) {
      if (frame.state[name] === wanted[name]) continue;
      if (isText && on) {
        // No frame was drawn for this text.
        const caption = tr("Your own input needs Python.");
        return { controls: frame.controls, state: wanted, caption, refused: true };
      }
      if (isText) {
        frame.state[name] = wanted[name]; // a hidden box keeps its text
      } else if (!(name in values)) {
        // Step or another control has moved this one, so the value set earlier no longer stands.
        delete this.#exactValues[name];
      }
    }
    return frame;
  }

  #explainSelection() {
    const reason = this.#data.recipe ? `${WHY_NO_PYTHON} ` : "";
    const advice = tr("The notebook has every value.");
    this.#status.say(`${reason}${ONLY_A_SELECTION} ${advice}`);
  }

  async #loadPython() {
    if (this.#isLoadingPython) return;
    this.#isLoadingPython = true;
    this.#status.sayWhileWaiting(`${LOADING_PYTHON} ${ONLY_A_SELECTION}`);
    this.#retryButton.hidden = true;
    try {
      await this.#python.start();
      const redraw = {}; // an empty event draws the present state, with the exact values
      for (const event of [redraw, ...this.#missedArrows.splice(0)]) this.enqueue(event);
    } catch (error) {
      this.#status.say(`${error.message} ${ONLY_A_SELECTION}`);
      this.#retryButton.hidden = false;
      this.#showControls();
    }
    this.#isLoadingPython = false;
  }
}
