// Paths are relative to the project's root, where scripts/lint runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 100 }],
      "no-var": "error",
      "prefer-const": "error",
      quotes: ["error", "double", { avoidEscape: true, allowTemplateLiterals: true }],
    },
  },
  { ignores: ["src/web/**"], languageOptions: { globals: globals.node } },
  {
    files: ["src/web/**", "tests/web/**", "tests/service/client/**"],
    languageOptions: { globals: globals.browser },
  },
];
