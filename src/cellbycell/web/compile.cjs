// node compile.cjs PYODIDE_FOLDER ARCHIVE...
// In each zip archive, replace every Python source file by the bytecode that Pyodide makes of it.
const { readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");

const COMPILE = `
import marshal, warnings
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

HEADER = MAGIC_NUMBER + bytes(12)  # with no source file to compare, its date and size are left 0
warnings.simplefilter("ignore")
with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True)
        compiled.writestr(ZipInfo(name + "c"), HEADER + marshal.dumps(code), ZIP_DEFLATED)
`;

async function compileArchives(folder, ...archives) {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  // A fixed seed gives the same bytes at every build, so readers keep their cached copy.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  for (const archive of archives) {
    pyodide.FS.writeFile("sources.zip", readFileSync(archive));
    pyodide.runPython(COMPILE);
    writeFileSync(archive, pyodide.FS.readFile("compiled.zip"));
  }
}

compileArchives(...process.argv.slice(2)).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
