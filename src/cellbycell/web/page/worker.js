// Python, off the page's own thread. web/requests.py answers every request.
async function start() {
  const [{ loadPyodide }, archive] = await Promise.all([
    import("./pyodide.mjs"),
    fetch("cellbycell.zip"),
  ]);
  if (!archive.ok) throw new Error(`cellbycell.zip: status ${archive.status}`);
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await archive.arrayBuffer(), "zip");
  return pyodide.pyimport("cellbycell.web.requests").handle;
}

// Pyodide only warns when its interpreter cannot be fetched, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) =>
  instantiate(...given).catch((error) => {
    postMessage({ failed: error.message });
    throw error;
  });

start().then(
  (handle) => {
    onmessage = ({ data }) => {
      try {
        postMessage({ answer: handle(data, (input) => postMessage({ input })) });
      } catch (error) {
        postMessage({ failed: String(error.message).trim().split("\n").at(-1) });
      }
    };
    postMessage({ answer: "null" });
  },
  (error) => postMessage({ failed: error.message }),
);
