import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { files: ["www/**", "tests/**", "benches/speed/**"], languageOptions: { globals: globals.browser } },
  { files: ["benches/**", "tests/**", "www/node/**"], languageOptions: { globals: globals.node } },
];
