import js from "@eslint/js";
import { globalIgnores } from "eslint/config";
import globals from "globals";

/** The playground's scripts that are neither linted nor type-checked. tsconfig.json excludes the same. */
const UNCHECKED = "assets/playground/{api,composer,dom,feed,form,main,markdown,seats,starters}.js";

export default [
  globalIgnores(["target", "data", UNCHECKED]),
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/**", "benches/**"], languageOptions: { globals: globals.node } },
];
