import type { Room } from "@madang/sdk";
import type { ReactElement } from "react";
import { useText, useTranslate } from "../../i18n";
import type { GameCard } from "../../shell/game";
import { fieldsOf, isWordList, valuesOf } from "./settings";
import "./script.css";

const EXCERPT_CHARACTERS = 80;

interface Fact {
  label: string;
  shown?: string;
  /** A list, which is folded away. */
  words?: string;
}

/** The game, and each of its settings that is on or filled in. */
export default function Summary({ room, card }: { room: Room; card: GameCard }): ReactElement {
  const t = useText("script");
  const translate = useTranslate();
  const values = valuesOf(card, room.effective_settings);
  const facts = fieldsOf(card).flatMap(([name, field]): Fact | [] => {
    const [label, value] = [translate(field.label) ?? name, values[name]];
    if (value === true) return { label };
    if (isWordList(field) && Array.isArray(value) && value.length > 0) {
      return { label, shown: t.wordCount({ count: value.length }), words: value.join(", ") };
    }
    if (value === false || value === "" || typeof value === "object") return [];
    const chosen = field.type === "string" ? translate(field.labels?.[`${value}`]) : undefined;
    const letters = [...(chosen ?? `${value}`)];
    const more = letters.length > EXCERPT_CHARACTERS ? "…" : "";
    return { label, shown: letters.slice(0, EXCERPT_CHARACTERS).join("") + more };
  });
  return (
    <section className="card stack">
      <h2>{translate(card.script?.name)}</h2>
      <p>{translate(card.script?.description)}</p>
      <ul className="script-facts">
        {facts.map(({ label, shown, words }, index) => {
          const fact = (
            <>
              {label} <b>{shown}</b>
            </>
          );
          return (
            <li key={index}>
              {words ? (
                <details>
                  <summary>{fact}</summary>
                  <p className="soft">{words}</p>
                </details>
              ) : (
                fact
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
