// Loaded ahead of a checked program, so that on any system it finds what it would at the judge:
// a platform named "linux", and its input in the file /dev/stdin.
const fs = require("fs");

const STDIN_DESCRIPTOR = 0;
const STDIN_PATH = /^(\.?\/)?dev\/stdin$/; // programs also write ./dev/stdin and dev/stdin
const { readFile, readFileSync } = fs;
let input; // kept, since a file can be read twice and a descriptor cannot

/** Make `fs[name]` call `replacement`, with the arguments after the path, for /dev/stdin. */
function replaceForStdin(name, replacement) {
  const original = fs[name];
  fs[name] = (path, ...rest) =>
    STDIN_PATH.test(path) ? replacement(...rest) : original(path, ...rest);
}

function readInput(options) {
  const encoding = options?.encoding ?? options;
  input ??= readFileSync(STDIN_DESCRIPTOR);
  return typeof encoding === "string" ? input.toString(encoding) : input;
}

Object.defineProperty(process, "platform", { value: "linux" });
replaceForStdin("readFileSync", readInput);
replaceForStdin("readFile", (...rest) => readFile(STDIN_DESCRIPTOR, ...rest));
replaceForStdin("createReadStream", () => process.stdin);
replaceForStdin("openSync", () => STDIN_DESCRIPTOR);
replaceForStdin("existsSync", () => true);
