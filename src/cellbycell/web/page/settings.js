// What the builder tells the script: the page's settings, and its messages in its language.

// The data that web/outputs.py's render_data put inside this element, or null.
export function readData(element) {
  const script = element.querySelector(":scope > script");
  return script ? JSON.parse(script.textContent) : null;
}

export const SETTINGS = readData(document.head); // from web/pages.py

// A message in the page's language, as in language.py. Babel looks for a literal first argument.
export function tr(message, fields) {
  const translated = SETTINGS.messages[message] ?? message;
  return translated.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}
