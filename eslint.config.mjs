import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  // board.js is put in front of it.
  {
    files: ["src/cellbycell/display/widget.js"],
    languageOptions: { globals: { board: "readonly" } },
  },
];
