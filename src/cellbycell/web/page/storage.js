// JSON values in localStorage, kept even if the browser refuses them or another page clears them.
import { backUp, readBackup } from "./backup.js";

export const PREFIX = "cellbycell:";
// Stored once the backup is complete. If it is missing, localStorage is new or has been cleared.
const BACKUP_MARK = `${PREFIX}backup`;

const refused = new Map(); // what the browser would not store: it lasts while the page is open
const lastSeen = new Map(); // what this page has read or written, unless it may be out of date
const listeners = [];

function readRaw(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null; // a browser may forbid all use of localStorage
  }
}

// The value under this name, or null.
export function readStored(name) {
  if (refused.has(name)) return refused.get(name);
  try {
    lastSeen.set(name, JSON.parse(readRaw(name)));
  } catch {
    lastSeen.set(name, null); // it is not JSON, so the book did not write it
  }
  return lastSeen.get(name);
}

// Store a value, or with null remove it. Returns whether that will outlast the page.
export function writeStored(name, value) {
  const json = value === null ? null : JSON.stringify(value);
  lastSeen.set(name, value);
  try {
    if (json === null) localStorage.removeItem(name);
    else localStorage.setItem(name, json);
  } catch {
    refused.set(name, value);
    return false;
  }
  refused.delete(name);
  backUp(name, json);
  return true;
}

// The names of all that the book has stored, from any of its pages, in order.
export function listStored() {
  const names = new Set(refused.keys());
  try {
    Object.keys(localStorage).forEach((name) => names.add(name));
  } catch {
    // There is only what was refused.
  }
  return [...names].filter((name) => name.startsWith(PREFIX) && name !== BACKUP_MARK).sort();
}

// Call the listener whenever another tab, or a recovery from the backup, may have changed a value.
export function onStoredChange(listener) {
  listeners.push(listener);
}

export function announceStoredChange() {
  listeners.forEach((listener) => listener());
}

function restoreIfMissing(name, value) {
  if (value !== null && readRaw(name) === null && !refused.has(name)) writeStored(name, value);
}

// Put back what was cleared: at once what this page has seen, and then the rest from the backup.
async function recover() {
  lastSeen.forEach((value, name) => restoreIfMissing(name, value));
  try {
    for (const [name, json] of await readBackup()) restoreIfMissing(name, JSON.parse(json));
    // The backup lacks any text that was stored before the backup itself was made.
    await Promise.all(listStored().map((name) => backUp(name, JSON.stringify(readStored(name)))));
    localStorage.setItem(BACKUP_MARK, "1");
  } catch {
    // Without a backup, or without room for the mark, the next visit tries again.
  }
  announceStoredChange();
}

addEventListener("storage", ({ key }) => {
  const wasCleared = key === null;
  if (wasCleared) recover();
  else lastSeen.delete(key); // another tab has changed it, and has put that in the backup
  announceStoredChange();
});

// This comes when the page opens, and again when Back returns to it. A page that the browser has
// kept for Back gets no "storage" events meanwhile, so all that it has seen may be out of date.
addEventListener("pageshow", () => {
  lastSeen.clear();
  if (readRaw(BACKUP_MARK) === null) recover();
  announceStoredChange();
});
