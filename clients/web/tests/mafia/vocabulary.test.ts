// The client's words, forms and art, against every role of the library.
import { readFileSync } from "node:fs";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { costumeOf } from "../../src/games/mafia/costumes";
import { describeRole } from "../../src/games/mafia/describe";
import { freeId, reworded } from "../../src/games/mafia/editor/draft";
import { parsePack } from "../../src/games/mafia/editor/files";
import { fitRole } from "../../src/games/mafia/editor/options";
import { Explanation } from "../../src/games/mafia/Explanation";
import { bundleOf, textsOf } from "../../src/i18n/fluent";
import { NO_TURNS, takeTurns } from "../../src/media/speaking";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const library = ["original", "town", "mafia", "others"].flatMap((name) =>
  JSON.parse(read(`../../../../crates/mafia/src/roles/library/${name}.json`)),
);
const roleOf = (id: string) => library.find((it) => it.id === id);

function wordsIn(language: string) {
  const texts = (feature: string) =>
    textsOf(read(`../../locales/en/${feature}.ftl`), [
      bundleOf(language, read(`../../locales/${language}/${feature}.ftl`)),
    ]);
  const roleName = (id: string) => roleOf(id).name[language] ?? id;
  const wording = { t: texts("mafia-rules"), teams: texts("mafia").teams, language, roleName };
  return (role: object) => describeRole(wording, role).map((it) => it.text);
}

test.each(["en", "ko", "es"])("in %s, no two roles are described alike", (language) => {
  const all = library.map(wordsIn(language));
  expect(all.flat().filter((line) => !line || /undefined|[{}]|“”|‘’|«»/.test(line))).toEqual([]);
  expect(new Set(all.map((lines) => lines.join())).size).toBe(69);
});

test.each(["ko", "es"])("each ability and deal of the library has its words in %s", (language) => {
  const deals = JSON.parse(read("../../../../crates/mafia/src/roles/library/deals.json"));
  const texts = [
    ...library.flatMap((it) => it.abilities ?? []).flatMap((it) => it.name ?? []),
    ...deals.flatMap((it) => [it.name, it.description]),
  ];
  expect(texts.filter((it) => !it[language])).toEqual([]);
});

test.each([
  ["bodyguard", "You stop one attack on them that night. You die in their place."],
  ["bus_driver", "Pick two living players."],
  ["cult_leader", "It does nothing to a player unless they are on the team Town."],
  ["survivor", "You stop one attack on yourself that night. It works 2 times a match."],
  ["mayor", "Your vote counts as 1.5."],
  ["executioner", "executed whom you marked “condemned”"],
])("the %s's words say what it does", (id, words) => {
  expect(wordsIn("en")(roleOf(id)).join(" ")).toContain(words);
});

test("the editor's forms can hold every role of the library", () => {
  const plain = (role: object) =>
    JSON.parse(JSON.stringify(role, (_, it) => (JSON.stringify(it) === "{}" ? undefined : it)));
  expect(library.map(fitRole).map(plain)).toEqual(library.map(plain));
});

test("an edit drops what no longer applies, and fills in what is now needed", () => {
  const ability = {
    id: "a",
    trigger: "visited",
    causes: ["attack"],
    targets: { who: "chosen", count: 2, among: "allies" },
    limits: { shared: true, no_repeat: true, uses: 2 },
    effects: [{ type: "inspect", what: "tag", random: true }, { type: "become" }],
  };
  expect(fitRole({ ...roleOf("citizen"), abilities: [ability] }).abilities).toEqual([
    {
      id: "a",
      trigger: "visited",
      targets: {},
      limits: { uses: 2 },
      effects: [
        { type: "inspect", what: "tag", tag: "gun" },
        { type: "become", team: "town" },
      ],
    },
  ]);
});

test("each role but the two plain ones has a costume of its own", () => {
  const drawn = (id: string) => renderToStaticMarkup(createElement("svg", null, costumeOf(id)));
  const dressed = library.filter(({ id }) => id !== "citizen" && id !== "mafia");
  expect(new Set(dressed.map(({ id }) => drawn(id))).size).toBe(67);
  const card = /<g transform="translate.*/.exec(drawn("constructor"))?.[0];
  expect(library.filter(({ id }) => drawn(id).includes(card))).toEqual([]);
  expect(drawn(freeId("witch", [{ id: "witch_2" }]))).toBe(drawn("witch"));
});

test("English follows what is typed in another language until it has words of its own", () => {
  expect(reworded({ en: "가", ko: "가" }, "ko", "나")).toEqual({ en: "나", ko: "나" });
  expect(reworded({ en: "A" }, "ko", "나")).toEqual({ en: "A", ko: "나" });
  expect(reworded({ en: "가", ko: "가" }, "en", "A")).toEqual({ en: "A", ko: "가" });
});

test("a file is read as editors save it", () => {
  const text = '\ufeff{\r\n"name": "우리"}\r\n';
  const files = [
    Buffer.from(text),
    Buffer.from(text, "utf16le"),
    Buffer.from(text, "utf16le").swap16(),
  ];
  expect(files.map(parsePack)).toEqual(files.map(() => ({ name: "우리" })));
  for (const bad of ["[]", "3", "null"]) expect(parsePack(Buffer.from(bad))).toBe("");
  expect(parsePack(Buffer.from('{"name": "a",}'))).toContain("position 13");
});

test.each([
  ["blocked", "Di (doctor) was blocked, so Vi had no protection."],
  ["redirected", "Di (doctor) was sent elsewhere, so Vi had no protection."],
  ["worked", "The protection of Di (doctor) was not enough."],
])("a death is explained by a protection that was %s", (outcome, words) => {
  const steps = [
    { player_id: "Di", role: "doctor", effect: "protect", targets: ["Vi"], outcome, by: ["Bo"] },
    { player_id: "Ma", role: "mafia", effect: "kill", targets: ["Vi"], outcome: "worked", by: [] },
  ];
  const t = textsOf(read("../../locales/en/mafia-explained.ftl"), []);
  const props = { t, steps, names: (ids: string[]) => ids.join(), roleName: (id: string) => id };
  expect(renderToStaticMarkup(createElement(Explanation, props))).toContain(
    `Ma (mafia) killed Vi. ${words}`,
  );
});

test.each([
  ["a pause keeps the picture", ["a", ""], "a"],
  ["the longest silent makes way", ["a", "b", "a", "c"], "ac"],
  ["whichever place they have", ["a", "b", "c"], "cb"],
  ["nobody who speaks makes way", ["a", "ab", "abc"], "ab"],
  ["until they stop", ["ab", "abc", "bc"], "cb"],
])("speakers: %s", (_, moments, shown) => {
  const turns = moments.reduce((before, speaking) => takeTurns(before, [...speaking]), NO_TURNS);
  expect(turns.shown.join("")).toBe(shown);
});
