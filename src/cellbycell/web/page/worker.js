// Python, off the page's own thread. python.js sends it the addresses of its files, and then
// requests, which web/requests.py answers. Each message back has one of these keys:
//   answer    the last message about a request, or about starting
//   failed    why this worker cannot go on
//   loading   an archive's name, its number of pieces, and how many have come
//   others    those that Python itself sends while it works

function fail(error) {
  const lastLine = String(error.message).trim().split("\n").at(-1);
  postMessage({ failed: lastLine });
}

// An import in Python cannot wait for a promise, so this request blocks the worker.
function fetchAtOnce(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address}: status ${request.status}`);
  return new Uint8Array(request.response);
}

// Put an archive together in Python's file system, and return its path there.
function download(pyodide, name, pieces) {
  const path = `/tmp/${name}.zip`;
  const file = pyodide.FS.open(path, "w");
  const report = (done) => postMessage({ loading: { name, done, count: pieces.length } });
  report(0);
  try {
    pieces.forEach((address, place) => {
      const bytes = fetchAtOnce(address);
      pyodide.FS.write(file, bytes, 0, bytes.length);
      report(place + 1);
    });
  } catch (error) {
    fail(error); // or Python would pass it on as an error in the reader's cell
    throw error;
  }
  pyodide.FS.close(file);
  return path;
}

async function start(files) {
  const [{ loadPyodide }, book] = await Promise.all([
    import(`./${files.pyodide}/pyodide.mjs`),
    fetch(files.book),
  ]);
  if (!book.ok) throw new Error(`${files.book}: status ${book.status}`);
  const pyodide = await loadPyodide();
  const extractDir = pyodide.pyimport("sysconfig").get_path("purelib");
  pyodide.unpackArchive(await book.arrayBuffer(), "zip", { extractDir });
  const { Session } = pyodide.pyimport("cellbycell.web.requests");
  const session = Session(
    (message) => postMessage(JSON.parse(message)),
    (name) => download(pyodide, name, files.archives[name]),
  );
  onmessage = ({ data: request }) => {
    try {
      postMessage({ answer: JSON.parse(session.handle(request)) });
    } catch (error) {
      fail(error);
    }
  };
  postMessage({ answer: null });
}

// Pyodide only warns when its interpreter cannot be fetched, and then waits for ever. So wrap the
// function that it calls, to hear of the failure.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) =>
  instantiate(...given).catch((error) => {
    fail(error);
    throw error;
  });

onmessage = ({ data: files }) => start(files).catch(fail);
