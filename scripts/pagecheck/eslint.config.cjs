const js = require("@eslint/js");

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, sourceType: "script", parserOptions: { ecmaFeatures: { impliedStrict: true } } },
    linterOptions: { noInlineConfig: true },
    rules: {
      // A page's scripts share one scope, which only TypeScript sees whole.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local", argsIgnorePattern: "^_" }],
      "eqeqeq": "error",
      "no-var": "error",
      "prefer-const": "error",
      "semi": "error",
      // Text stays text.
      "no-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
      // Nothing opts out of the type check.
      "no-warning-comments": ["error", { location: "anywhere", terms: ["{any", "any}", "any>", "any[", "{*}", "@ts-"] }],
    },
  },
];
