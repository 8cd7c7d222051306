import { readdirSync } from "node:fs";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { LOCALES, readLanguage, variablesOf } from "../scripts/fluent.mjs";
import { bundleOf, textsOf } from "../src/i18n/fluent";

/** Each text of a language, as `feature/id.attribute`, with the variables of its message. */
function variablesByText(language: string): Map<string, string[]> {
  const texts = new Map();
  for (const [feature, messages] of readLanguage(language)) {
    for (const message of messages) {
      const parts = message.value ? [""] : message.attributes.map(({ id }) => `.${id.name}`);
      for (const it of parts) texts.set(`${feature}/${message.id.name}${it}`, variablesOf(message));
    }
  }
  return texts;
}

const english = variablesByText("en");

test.each(readdirSync(LOCALES))("%s lacks no text", (language) => {
  const texts = variablesByText(language);
  expect(english.size).toBeGreaterThan(400);
  expect([...english.keys()].filter((id) => !texts.has(id))).toEqual([]);
});

test.each(readdirSync(LOCALES))("%s has only English's texts and variables", (language) => {
  const strays = [...variablesByText(language)].filter(([id, variables]) => {
    const known = english.get(id);
    return !known || variables.some((name) => !known.includes(name));
  });
  expect(strays).toEqual([]);
});

test("a text that is missing, or that can't be filled in, is given in English", () => {
  const source = "a = A\nb = B\nc = C { $n }\ng =\n  .x = X\n  .y = Y";
  const t = textsOf(source, [bundleOf("ko", "a = 가\nc = 다 { $typo }\ng =\n  .y = 와이")]);
  expect([t.a, t.b, t.c({ n: 2 }), t.g]).toEqual(["가", "B", "C 2", { x: "X", y: "와이" }]);
});

test("a particle follows a name directly, whether it is a string or an element", () => {
  const t = textsOf("to = To { $name }", [bundleOf("ko", "to = { $name }에게")]);
  expect(t.to({ name: "민지" })).toBe("민지에게");
  const bold = createElement("b", null, "<민지>");
  expect(renderToStaticMarkup(t.to({ name: bold }))).toBe("<b>&lt;민지&gt;</b>에게");
});
