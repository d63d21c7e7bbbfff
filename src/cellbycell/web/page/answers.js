// Asking Python about the reader's text, and showing what web/requests.py answers.
import { explorer } from "./explorers.js";
import { add, button, SETTINGS, status, tr } from "./page.js";
import { forPrograms, LOADING } from "./python.js";

// A report's pointer to a section becomes a link, if this site has that chapter.
export function linkSections(parent) {
  for (const link of parent.querySelectorAll("a[data-section]")) {
    const page = SETTINGS.pages[link.dataset.chapter];
    if (page) link.href = `${page === SETTINGS.page ? "" : page}#${link.dataset.section}`;
  }
}

// A line above an output, for as long as `doubt` gives a reason why it is not that of the text.
export function doubting(result, doubt) {
  const line = Object.assign(document.createElement("p"), { className: "stale" });
  const update = () => (line.textContent = (result.firstElementChild && doubt()) || "");
  result.before(line);
  addEventListener("edited", update);
  update();
  return update;
}

function show(result, key, { text, status = "", verdict = "", board, detail = "", remark, cell }) {
  result.innerHTML = verdict;
  if (remark)
    add(add(result, "p", { className: "stale" }), "a", {
      href: `#cell-${cell}`,
      textContent: remark,
    });
  if (text) add(result, "pre", { className: `output ${status}`, textContent: text.trimEnd() });
  if (board) explorer(add(result, "figure"), board, { key });
  result.insertAdjacentHTML("beforeend", detail);
  linkSections(result);
}

// A button that passes what `given` reads to `ask`, and shows the answer in `result`.
// Until the first answer, `doubt` speaks for the stored output.
export function asker(row, name, result, given, ask, doubt = () => "") {
  const say = status(row.parentNode),
    isStale = () => answered !== JSON.stringify(given());
  let answered = null,
    pressed = false;
  row.parentNode.append(Object.assign(result, { ariaLive: "polite" }));
  const update = doubting(result, () =>
    answered ? isStale() && tr("This answer is from before your last change.") : doubt(),
  );
  async function answer(asked) {
    if (!(asked.code ?? asked.outputs.join("")).trim()) return { note: tr("The box is empty.") };
    say(forPrograms.ready ? tr("Running…") : LOADING, true);
    const advice = tr(
      "You can download this notebook at the foot of the page, and run it in Jupyter.",
    );
    return ask(asked, (text) => say(text, true)).catch(({ message }) => ({
      note: `${message} ${advice}`,
      failed: true,
    }));
  }
  const go = button(row, name, async () => {
    pressed = true; // a press during a run counts afterwards, if the text has changed
    if (go.ariaDisabled) return;
    go.ariaDisabled = "true";
    do {
      pressed = false;
      const asked = given(),
        got = await answer(asked);
      say(
        got.note ??
          (got.text || got.verdict || got.board || got.remark
            ? ""
            : tr("It ran, and printed nothing.")),
      );
      if (got.failed) break; // the stored output stays
      answered = JSON.stringify(asked);
      show(result, asked.key, got);
      update();
    } while (isStale() && pressed);
    go.ariaDisabled = null;
  });
  row.prepend(go);
  return go;
}
