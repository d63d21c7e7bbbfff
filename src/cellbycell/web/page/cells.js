// The code cells. One that the reader runs follows those above it, as they stand on the screen.
import { asker, doubting } from "./answers.js";
import { editor } from "./editor.js";
import { formerKeys } from "./memory.js";
import { add, button, tr } from "./page.js";
import { programBox } from "./programs.js";
import { forPrograms } from "./python.js";

const runnable = new Map(); // for each key, in the page's order: { area, isEdited }

function whyStopped(key, { input, seconds, message }) {
  if (input === undefined) throw { message };
  if (input !== key)
    return { remark: tr("A cell above did not finish, so this one was not run."), cell: input };
  const text = seconds
    ? tr("It had not finished after {seconds} s, and was stopped.", { seconds })
    : tr("It crashed Python, as very deep recursion can, and was stopped.");
  return { text, status: "wrong" };
}

function cellBox(element, key, { code: printed, exercise, former }, result, doubt) {
  const listing = element.firstElementChild,
    above = [...runnable],
    marking = printed.match(/chapter\.exercise\(.*/);
  const label = exercise
    ? tr("Your answer to exercise {number}", { number: exercise })
    : tr("This cell");
  const cell = editor(element, label, printed, () => go.click(), key, formerKeys(key, former));
  runnable.set(key, cell);
  const given = () => ({
    key,
    code: cell.area.value,
    earlier: above.map(([other, { area }]) => [other, area.value]),
  });
  const go = asker(
    cell.row,
    exercise ? tr("Check") : tr("Run"),
    result,
    given,
    async (asked, say) => {
      const answer = await forPrograms
        .ask("run", asked, () => say(tr("Running…")))
        .catch((why) => whyStopped(key, why));
      const broken = answer.failing?.find((other) => runnable.get(other).isEdited());
      if (broken)
        Object.assign(answer, {
          remark: tr("A cell above, which you edited, has an error."),
          cell: broken,
        });
      if (marking && !asked.code.includes("exercise("))
        answer.note = tr("To have it marked, end with this line: {line}", { line: marking[0] });
      return answer;
    },
    doubt,
  );
  const edit = button(cell.row, tr("Edit and run"), () => {
    open(true);
    cell.area.focus();
  });
  function open(isOpen) {
    listing.hidden = edit.hidden = isOpen;
    cell.whole.hidden = go.hidden = !isOpen;
  }
  open(Boolean(exercise) || cell.isEdited());
  cell.area.addEventListener("edited", () => open(true));
}

// `data` comes from web/cells.py. `after` has the cells on which the stored output rests.
export function codeCell(element, { key, after, setup, box }) {
  const result = element.querySelector(":scope > .result");
  const doubt = () =>
    after.some((other) => runnable.get(other)?.isEdited()) &&
    tr("This output comes from the book's code, not from your edits.");
  if (setup) runnable.set(key, { area: { value: setup }, isEdited: () => false });
  if (!box) return doubting(result, doubt);
  element.classList.add("box");
  add(element, "span", { id: `cell-${key}`, className: "place" });
  return box.judges
    ? programBox(element, key, box, result)
    : cellBox(element, key, box, result, doubt);
}
