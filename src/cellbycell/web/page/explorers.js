import { board } from "../../display/board.js";
import { controls } from "./controls.js";
import { frameFor, loadFrame, offered } from "./frames.js";
import { formerKeys, memory, unique } from "./memory.js";
import { add, button, status, tr } from "./page.js";
import { forBoards, forPrograms, LOADING, NO_PYTHON } from "./python.js";

const SELECTION = tr("These controls offer a selection of pictures, drawn ahead.");

// A board with its controls. Python answers each event once it has loaded, and frames until then.
// `data` comes from display/frames.py. A board that a box has just made comes with that box's
// `key`, and a stored one with its `cell`.
export function explorer(figure, data, { key, cell }) {
  const python = key ? forPrograms : forBoards,
    canBeLive = Boolean(key || (data.recipe && !NO_PYTHON));
  let screen = data.screen,
    working = null,
    playing = null,
    waking = null;
  const events = [];
  let wishes = {},
    arrows = []; // what the reader has asked of the frames, for Python to make exact
  screen.panels ??= [...figure.querySelector(".cellbycell-picture").children].map(
    (p) => p.outerHTML,
  );
  figure.replaceChildren();
  const panel = add(figure, "div", { className: "controls", hidden: !screen.controls.length });
  const writeControls = controls(panel, screen.controls, (set) => act({ set }));
  const paint = board(add(figure, "div"), canBeLive ? data : { spoken: data.title }, act),
    say = status(figure);
  const retry = Object.assign(
    button(figure, tr("Try again"), () => act({})),
    { hidden: true },
  );
  figure.classList.toggle("cellbycell-explorer", !panel.hidden);
  function write() {
    const limited = figure.classList.toggle("limited", !canBeLive || !retry.hidden);
    writeControls(screen, limited ? offered(data, screen.state) : null);
  }

  // A box of text is kept, with the controls before it, which say how to read it.
  const keptNames = screen.controls
    .slice(0, screen.controls.findLastIndex(({ lines }) => lines) + 1)
    .map(({ name }) => name);
  const kept =
    keptNames.length &&
    cell &&
    memory(unique(`${cell} board`), formerKeys(cell, `board ${data.title}`));
  const input = (name) => panel.querySelector(`[name="${name}"]`);
  const typed = () =>
    Object.fromEntries(
      keptNames
        .map(input)
        .map(({ name, type, value }) => [name, type === "range" ? Number(value) : value]),
    );

  async function wake() {
    say(`${LOADING} ${SELECTION}`, true);
    retry.hidden = true;
    const failure = await python.start().then(
      () => null,
      ({ message }) => message,
    );
    waking = null;
    if (!failure) return [{}, ...arrows.splice(0)].forEach(queue);
    say(`${failure} ${SELECTION}`);
    retry.hidden = false;
    write();
  }

  async function fromFrames(event) {
    if (canBeLive) waking ??= wake();
    else
      say(
        [data.recipe && NO_PYTHON, SELECTION, tr("The notebook has every value.")]
          .filter(Boolean)
          .join(" "),
      );
    arrows = event.arrow ? [...arrows, event] : event.set ? [] : arrows;
    Object.assign(wishes, event.set);
    const wanted = { ...screen.state, ...event.set };
    const frame = await loadFrame(frameFor(data, screen.state, event));
    for (const { name, lines, on } of frame.controls) {
      if (lines && on && frame.state[name] !== wanted[name]) {
        return {
          controls: frame.controls,
          state: wanted,
          refused: true,
          caption: tr("Your own input needs Python."),
        };
      }
      if (lines)
        frame.state[name] = wanted[name]; // a hidden box keeps its text
      else if (frame.state[name] !== wanted[name] && !(name in (event.set ?? {})))
        delete wishes[name]; // it moved on
    }
    return frame;
  }

  async function fromPython(event) {
    const state = { ...screen.state, ...wishes };
    wishes = {};
    const next = await python.ask("respond", {
      recipe: data.recipe ?? null,
      key: key ?? "",
      state,
      event,
    });
    if (next.lost) throw { message: next.lost };
    say();
    retry.hidden = true;
    return next;
  }

  async function work() {
    figure.ariaBusy = "true";
    while (events.length) {
      const answer = key || (canBeLive && python.ready) ? fromPython : fromFrames;
      await answer(events.shift()).then(
        (next) => paint((screen = next)),
        ({ message }) => {
          say(message);
          pause();
        },
      );
    }
    working = figure.ariaBusy = null;
    write();
  }

  // One event at a time. Moves that queue up behind it are merged. Resolves when all are shown.
  function queue(event) {
    if (event.set && events.at(-1)?.set) Object.assign(events.at(-1).set, event.set);
    else events.push(event);
    return (working ??= work());
  }

  function act(event) {
    pause();
    if (kept && keptNames.some((name) => name in (event.set ?? {}))) kept.set(typed());
    queue(event);
  }

  const row = add(panel, "div", { className: "buttons", hidden: !data.timeline.length });
  button(row, tr("Back"), () => act({ step: -1 }));
  const play = button(row, tr("Play"), async () => {
    if (playing) return pause();
    const turn = (playing = Symbol());
    play.textContent = tr("Pause");
    for (
      let event = screen.last ? { rewind: true } : { step: 1 };
      playing === turn;
      event = { step: 1 }
    ) {
      const before = JSON.stringify(screen.state);
      await queue(event);
      if (playing === turn && (screen.last || before === JSON.stringify(screen.state))) pause();
      await new Promise((resolve) => setTimeout(resolve, 600));
    }
  });
  button(row, tr("Step"), () => act({ step: 1 }));
  function pause() {
    playing = null;
    play.textContent = tr("Play");
  }

  paint(screen);
  write();
  addEventListener("pageshow", () => setTimeout(() => working || write())); // after Back
  const earlier = kept && kept.get();
  if (earlier) {
    // what was typed on the last visit is drawn once the reader gets this far
    for (const name of keptNames)
      if (!input(name).options) input(name).value = earlier[name] ?? input(name).value;
    const arrival = new IntersectionObserver(([{ isIntersecting }]) => {
      if (!isIntersecting) return;
      arrival.disconnect();
      queue({ set: earlier });
    });
    arrival.observe(figure);
  }
}
