// The small elements from which the other modules build.
import { tr } from "./settings.js";

export function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

export function add(parent, tag, properties) {
  return parent.appendChild(create(tag, properties));
}

export function addButton(parent, label, onclick) {
  return add(parent, "button", { textContent: label, onclick });
}

// An input that no phone's keyboard will correct.
export function addField(parent, tag, properties) {
  const uncorrected = { autocomplete: "off", autocapitalize: "off", spellcheck: false };
  const input = add(parent, tag, { ...uncorrected, ...properties });
  input.setAttribute("autocorrect", "off");
  return input;
}

export function addLabelledField(parent, text, tag, properties) {
  const label = add(parent, "label", { className: tag });
  add(label, "span", { textContent: text });
  return addField(label, tag, properties);
}

// A line that says what is going on.
export class StatusLine {
  #line;

  constructor(parent) {
    this.#line = add(parent, "p", { className: "note", role: "status" });
  }

  say(text) {
    // A screen reader would read the same words again if they were written again.
    if (this.#line.textContent !== text) this.#line.textContent = text;
    this.#line.querySelector("progress")?.remove();
  }

  // Show the text beside a progress bar. Without a `fraction` done, the bar just keeps moving.
  sayWhileWaiting(text, fraction) {
    this.say(text);
    const bar = add(this.#line, "progress", { ariaLabel: tr("Working") });
    if (fraction !== undefined) bar.value = fraction;
  }

  clear() {
    this.say("");
  }
}

// Give a <pre> element a button, in its corner, that copies its text.
export function makeCopyable(listing) {
  const holder = create("div", { className: "copyable" });
  listing.replaceWith(holder);
  holder.append(listing);
  const button = addButton(holder, tr("Copy"), async () => {
    try {
      await navigator.clipboard.writeText(listing.textContent);
      button.textContent = tr("Copied");
    } catch {
      // A page served over plain http may not use the clipboard.
      getSelection().selectAllChildren(listing);
      button.textContent = tr("Selected: now copy it");
    }
  });
  button.onblur = () => {
    button.textContent = tr("Copy");
  };
}

export function addCopyableText(parent, text) {
  makeCopyable(add(parent, "pre", { className: "code", textContent: text, tabIndex: 0 }));
}

// Call `action` once, when the reader has scrolled as far as the element.
export function whenFirstSeen(element, action) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    action();
  });
  observer.observe(element);
}
