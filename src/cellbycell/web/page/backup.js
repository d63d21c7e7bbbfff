// A second copy of what storage.js keeps, in IndexedDB. Every page of an origin shares one
// localStorage, and another site on the same host may clear it while the book is closed.
const DATABASE = "cellbycell";
const VERSION = 1;
const STORE = "copies"; // the same names and JSON texts as in localStorage

let opening = null; // a promise of the database, once it has been asked for

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase() {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

async function openStore() {
  opening ??= openDatabase();
  const database = await opening;
  return database.transaction(STORE, "readwrite").objectStore(STORE);
}

// Copy a value, or with null remove its copy. If that fails, localStorage still has the value.
export async function backUp(name, json) {
  try {
    const store = await openStore();
    if (json === null) store.delete(name);
    else store.put(json, name);
    store.transaction.commit?.(); // at once, since the page may be about to close
  } catch (error) {
    console.warn("No second copy of the text could be kept.", error);
  }
}

// Every copy, as [name, JSON text]. Rejects if the browser forbids IndexedDB.
export async function readBackup() {
  const store = await openStore();
  const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
  return names.map((name, place) => [name, texts[place]]);
}
