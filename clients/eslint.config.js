import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import ts from "typescript-eslint";

// `npm run lint` runs this from the repository's root, so that it reaches bench/ too.
export default ts.config(
  { ignores: ["**/dist", "**/*.generated.ts"] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["**/{src,examples}/**/*.{ts,tsx}"],
    plugins: { "react-hooks": hooks },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
    },
  },
  // A game's state is JSON, so it has objects where other code has a Map.
  { files: ["games/**"], rules: { "@typescript-eslint/no-dynamic-delete": "off" } },
);
