// Writes the types of the English texts, so that `tsc` checks each id and its variables.
import { writeFileSync } from "node:fs";
import { readLanguage, variablesOf } from "./fluent.mjs";

const quote = JSON.stringify;

function typeOf(message) {
  const variables = variablesOf(message);
  const text = variables.length
    ? `Message<${variables.map((it) => quote(it)).join(" | ")}>`
    : "string";
  if (message.value) return text;
  return `{ ${message.attributes.map(({ id }) => `${quote(id.name)}: ${text}`).join("; ")} }`;
}

const features = readLanguage("en").map(([feature, messages]) => {
  const fields = messages.map((message) => `    ${quote(message.id.name)}: ${typeOf(message)};\n`);
  return `  ${quote(feature)}: {\n${fields.join("")}  };\n`;
});

writeFileSync(
  new URL("../src/i18n/texts.generated.ts", import.meta.url),
  `// Written by \`npm run typecheck\` from locales/en.
import type { Message } from "./fluent";

export interface Texts {
${features.join("")}}
`,
);
