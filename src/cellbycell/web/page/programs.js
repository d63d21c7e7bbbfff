// Your turn: a whole program, checked against one of the book's problems or the reader's own.
import { asker } from "./answers.js";
import { editor } from "./editor.js";
import { formerKeys, memory } from "./memory.js";
import { add, copyable, labelled, tr } from "./page.js";
import { forPrograms, NO_PYTHON } from "./python.js";

const MAGIC = /^(\s*)%%check +(\S*).*/; // a notebook's first line may be pasted too, and chooses the problem
const OWN = "own";
const CORRECT = "n = int(input())\nnumbers = list(map(int, input().split()))\nprint(max(numbers))";
const GENERATOR = `import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 5)
print(n)
print(*[random.randint(-9, 9) for _ in range(n)])`;

// For a program that the page cannot run: the reader runs it on each input, and pastes its output.
function checklist(parent, key, { name, inputs }) {
  const part = add(parent, "details");
  add(part, "summary", { textContent: tr("My program is in C++, Java or another language") });
  add(part, "p", {
    className: "note",
    textContent: tr("Run it yourself on each of these inputs, and paste all that it prints."),
  });
  const outputs = inputs.map(([label, text, digest], i) => {
    add(part, "p", { className: "step", textContent: `${i + 1}. ${label}` });
    copyable(part, text);
    return editor(
      part,
      tr("Your output for input {number}", { number: i + 1 }),
      "",
      () => go.click(),
      `${key} ${name} output ${digest}`,
    );
  });
  const given = () => ({
    key: `${key} ${name}`,
    problem: name,
    outputs: outputs.map(({ area }) => area.value),
  });
  const row = add(part, "div", { className: "buttons" }),
    result = add(part, "div", { className: "result" });
  const go = asker(row, tr("Compare"), result, given, (asked) => forPrograms.ask("compare", asked));
  return part;
}

export function programBox(element, key, { code, judges, own, lines, former }, result) {
  element.firstElementChild.hidden = true;
  const formerly = formerKeys(key, former),
    submit = () => go.click();
  const kept = memory(
    `${key} judge`,
    formerly.map((each) => `${each} judge`),
  );
  const choice = labelled(element, own ? tr("Problem") : tr("Judge"), "select");
  choice.append(
    ...judges.map(({ name, title }) => new Option(title, name)),
    ...(own ? [new Option(tr("My own"), OWN)] : []),
  );
  choice.parentNode.hidden = choice.length === 1;
  const program = editor(element, tr("Your program"), code, submit, key, formerly);
  const ownPart = add(element, "div"),
    helpers = !own
      ? []
      : [
          editor(ownPart, tr("A program that you trust"), CORRECT, submit, `${key} correct`),
          editor(
            ownPart,
            tr("A generator: it prints one input, and its first argument is its seed"),
            GENERATOR,
            submit,
            `${key} generator`,
          ),
        ];
  function given() {
    const [correct, generator] = choice.value === OWN ? helpers.map(({ area }) => area.value) : [];
    return {
      key,
      problem: choice.value === OWN ? null : choice.value,
      code: program.area.value.replace(MAGIC, "$1"),
      correct,
      generator,
    };
  }

  // The stored report would give the answer away, so it stays only where nothing can be run.
  if (NO_PYTHON && !program.isEdited()) program.blame(lines);
  else result.replaceChildren();
  const row = own ? add(element, "div", { className: "buttons" }) : program.row;
  const go = asker(
    row,
    tr("Check"),
    result,
    given,
    async (asked, say) => {
      let number = 0;
      const answer = await forPrograms
        .ask("check", asked, () => say(tr("Run {number}…", { number: ++number })))
        .catch(({ input, seconds = null, message }) =>
          input === undefined
            ? Promise.reject({ message })
            : forPrograms.ask("stopped", { key, problem: asked.problem, text: input, seconds }),
        );
      if (asked.code === given().code) program.blame(answer.lines ?? []);
      if (!answer.foreign) return answer;
      if (!asked.problem)
        return {
          note: tr(
            "This box runs Python only. For another language, use cellbycell check on a computer.",
          ),
        };
      checklists.get(asked.problem).open = true;
      return {
        note: tr("This box runs Python only. For another language, compare its outputs below."),
      };
    },
    () =>
      (program.isEdited() || choice.selectedIndex > 0) &&
      tr("This output comes from the book's code, not from your edits."),
  );
  const checklists = new Map(judges.map((judge) => [judge.name, checklist(element, key, judge)]));

  function choose(name) {
    if ([...choice.options].some(({ value }) => value === name)) choice.value = name;
    checklists.forEach((part, each) => (part.hidden = each !== choice.value));
    ownPart.hidden = choice.value !== OWN;
    choice.dispatchEvent(new Event("edited", { bubbles: true }));
  }
  choice.oninput = () => {
    kept.set(choice.value);
    program.blame([]);
    choose();
  };
  program.area.addEventListener("input", () => {
    choose(program.area.value.match(MAGIC)?.[2]);
    kept.set(choice.value);
  });
  for (const event of ["storage", "pageshow"]) addEventListener(event, () => choose(kept.get()));
  choose(kept.get());
}
