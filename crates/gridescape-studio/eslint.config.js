import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["page/vendor/*/*.js"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 400],
    },
  },
  {
    files: ["page/**", "site/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text from a level must stay text.",
        })),
      ],
    },
  },
  // Tests run in Node, and hand some functions to the browser.
  {
    files: ["browser-tests/**", "build-site.js", "notices.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
