// An interpreter in a worker, started on first need. Nothing can interrupt one, so a run that
// goes on too long ends its worker, and the next request starts another.
import { SETTINGS, tr } from "./settings.js";

const SECONDS_PER_RUN = 10;
const SECONDS_AFTER_DOWNLOAD = 60; // a slow phone needs long for its first import of sympy

export const LOADING_PYTHON = tr("Loading Python into the page (14 MB, the first time only)…");

function explainNoPython() {
  if (!SETTINGS.python) return tr("This copy of the book was built without Python.");
  if (location.protocol !== "file:") return "";
  return tr("A page opened from a folder cannot load Python: it needs a web server.");
}

// A sentence, or "" if this page can have Python.
export const WHY_NO_PYTHON = explainNoPython();

// The reader's code was running when its worker had to be ended.
export class RunStopped extends Error {
  // `running` is what Python last said that it was starting. `seconds` is null after a crash.
  constructor(running, seconds) {
    super(tr("Python was stopped."));
    this.running = running;
    this.seconds = seconds;
  }
}

function loadingError(name, cause) {
  return new Error(tr("{name} could not be loaded ({cause}).", { name, cause }));
}

class Python {
  isReady = false;
  #worker = null;
  #starting = null;
  #lastRequest = Promise.resolve();

  start() {
    if (WHY_NO_PYTHON) return Promise.reject(new Error(WHY_NO_PYTHON));
    this.#starting ??= this.#startWorker();
    return this.#starting;
  }

  // Resolves to the answer of web/requests.py. `onMessage` gets each message that comes before it.
  // Requests are answered one at a time, in order.
  ask(action, given, onMessage = () => {}) {
    const request = JSON.stringify([action, given, document.documentElement.lang]);
    const answer = this.#lastRequest
      .then(() => this.start())
      .then(() => this.#exchange(request, onMessage));
    this.#lastRequest = answer.catch(() => {});
    return answer;
  }

  async #startWorker() {
    const address = `${SETTINGS.top}python/${SETTINGS.python.worker}`;
    this.#worker = new Worker(address, { type: "module" });
    try {
      await this.#exchange(SETTINGS.python, () => {});
    } catch (error) {
      throw loadingError("Python", error.message);
    }
    this.isReady = true;
  }

  #endWorker() {
    this.#worker.onmessage = null; // it may have sent more already
    this.#worker.terminate();
    this.isReady = false;
    this.#starting = null;
  }

  // Send the worker a message, and follow what it sends back, up to its answer.
  #exchange(request, onMessage) {
    let timer = null;
    let running = null; // what Python last said that it was starting
    let downloading = null; // the name of the archive that is on its way, if any
    return new Promise((resolve, reject) => {
      const giveUp = (error) => {
        clearTimeout(timer);
        this.#endWorker();
        reject(error);
      };
      const restartTimer = (seconds) => {
        clearTimeout(timer);
        timer = setTimeout(() => giveUp(new RunStopped(running, seconds)), 1000 * seconds);
      };
      const fail = (cause) => {
        if (downloading) giveUp(loadingError(downloading, cause));
        else if (running) giveUp(new RunStopped(running, null));
        else giveUp(new Error(cause));
      };
      const followDownload = ({ name, done, count }) => {
        downloading = done < count ? name : null;
        // A slow network does not count against the reader's code.
        if (downloading) clearTimeout(timer);
        else restartTimer(SECONDS_AFTER_DOWNLOAD);
      };

      this.#worker.onerror = ({ message }) => fail(message ?? SETTINGS.python.worker);
      this.#worker.onmessage = ({ data: message }) => {
        if ("answer" in message) {
          clearTimeout(timer);
          resolve(message.answer);
        } else if ("failed" in message) {
          fail(message.failed);
        } else {
          if (message.loading) followDownload(message.loading);
          if (message.running) {
            running = message.running;
            restartTimer(SECONDS_PER_RUN);
          }
          onMessage(message);
        }
      };
      this.#worker.postMessage(request);
    });
  }
}

// The book's boards have a Python of their own, so that they move while a reader's program runs.
export const pythonForBoards = new Python();
export const pythonForReader = new Python();
