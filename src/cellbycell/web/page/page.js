// What the other modules share: the page's settings, its language, and small parts.
export const dataOf = (element) =>
  JSON.parse(element.querySelector(":scope > script")?.textContent ?? "null");
export const SETTINGS = dataOf(document.head); // from web/pages.py

// A message in the page's language, as in language.py. Babel looks for a literal first argument.
export const tr = (message, fields) =>
  (SETTINGS.messages[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => fields[name]);

export const add = (parent, tag, properties) =>
  parent.appendChild(Object.assign(document.createElement(tag), properties));
export const button = (parent, textContent, onclick) =>
  add(parent, "button", { textContent, onclick });

// A control that no phone's keyboard will correct.
export function field(parent, tag, properties) {
  const input = add(parent, tag, {
    autocomplete: "off",
    spellcheck: false,
    autocapitalize: "off",
    ...properties,
  });
  input.setAttribute("autocorrect", "off");
  return input;
}

export function labelled(parent, text, tag, properties) {
  const label = add(parent, "label", { className: tag });
  add(label, "span", { textContent: text });
  return field(label, tag, properties);
}

// A line that says what is going on, with a moving bar while there is something to wait for.
export function status(parent) {
  const line = add(parent, "p", { className: "note", role: "status" });
  return (text = "", waiting = false) => {
    if (line.textContent === text) return;
    line.textContent = text;
    if (waiting) add(line, "progress", { ariaLabel: tr("Working") });
  };
}

export function copier(parent) {
  const source = parent.querySelector("pre"),
    copy = button(parent, tr("Copy"), async () => {
      try {
        await navigator.clipboard.writeText(source.textContent);
        copy.textContent = tr("Copied");
      } catch {
        // a page served over plain http may not use the clipboard
        getSelection().selectAllChildren(source);
        copy.textContent = tr("Selected: now copy it");
      }
    });
  copy.onblur = () => (copy.textContent = tr("Copy"));
}

export function copyable(parent, textContent) {
  const holder = add(parent, "div", { className: "submission" });
  add(holder, "pre", { className: "code", textContent, tabIndex: 0 });
  copier(holder);
}
