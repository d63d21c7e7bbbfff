// An interpreter in a worker, started on first need. Nothing can interrupt one, so a run that
// goes on too long ends its worker, and the next request starts another.
import { SETTINGS, tr } from "./page.js";

const SECONDS = 10;
export const LOADING = tr("Loading Python into the page (14 MB, the first time only)…");
export const NO_PYTHON = !SETTINGS.python
  ? tr("This copy of the book was built without Python.")
  : location.protocol === "file:" &&
    tr("A page opened from a folder cannot load Python: it needs a web server.");

class Python {
  ready = false;
  #worker = null;
  #started = null;
  #queue = Promise.resolve();

  // Resolves to the worker's next answer. A rejection says which input was running, if any.
  #answer(progress) {
    let timer, input;
    return new Promise((resolve, reject) => {
      const fail = (why) => {
        clearTimeout(timer);
        this.#worker.terminate();
        this.ready = false;
        this.#started = null;
        reject({ input, ...why });
      };
      this.#worker.onerror = ({ message }) => fail({ message: message ?? "worker.js" });
      this.#worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        if ("answer" in data) return resolve(JSON.parse(data.answer));
        if ("failed" in data) return fail({ message: data.failed });
        input = data.input;
        progress?.();
        timer = setTimeout(fail, 1000 * SECONDS, { seconds: SECONDS });
      };
    });
  }

  start() {
    if (NO_PYTHON) return Promise.reject({ message: NO_PYTHON });
    if (!this.#started) {
      this.#worker = new Worker(`${SETTINGS.top}python/worker.js`, { type: "module" });
      const failed = ({ message }) =>
        Promise.reject({
          message: tr("Python could not be loaded ({cause}).", { cause: message }),
        });
      this.#started = this.#answer().then(() => (this.ready = true), failed);
    }
    return this.#started;
  }

  ask(action, given, progress) {
    const answer = this.#queue
      .then(() => this.start())
      .then(() => {
        this.#worker.postMessage(JSON.stringify([action, given, document.documentElement.lang]));
        return this.#answer(progress);
      });
    this.#queue = answer.catch(() => {});
    return answer;
  }
}

// The book's boards have their own, so that they still move while a reader's program runs.
export const forBoards = new Python();
export const forPrograms = new Python();
