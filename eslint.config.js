import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-nested-ternary": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["benchmarks/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["host/pawboard/web/static/{board,common}/*.js"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^\\.\\./(?!common/)", message: "The board and the helpers know no feature." }] },
      ],
    },
  },
];
