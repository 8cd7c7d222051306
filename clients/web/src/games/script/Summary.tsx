import type { Room } from "@madang/sdk";
import type { ReactElement } from "react";
import { useTranslate } from "../../i18n";
import type { GameCard } from "../../shell/game";
import { fieldsOf, valuesOf } from "./settings";

const EXCERPT_CHARACTERS = 80;

/** The game, and each of its settings that is on or filled in. */
export default function Summary({ room, card }: { room: Room; card: GameCard }): ReactElement {
  const translate = useTranslate();
  const values = valuesOf(card, room.effective_settings);
  const facts = fieldsOf(card).flatMap(([name, field]) => {
    const [label, value] = [translate(field.label) ?? name, values[name]];
    if (value === true) return label;
    if (value === false || value === "" || typeof value === "object") return [];
    const chosen = field.type === "string" ? translate(field.labels?.[`${value}`]) : undefined;
    const letters = [...(chosen ?? `${value}`.replace(/\s*\n\s*/g, ", "))];
    const more = letters.length > EXCERPT_CHARACTERS ? "…" : "";
    return `${label}: ${letters.slice(0, EXCERPT_CHARACTERS).join("")}${more}`;
  });
  return (
    <section className="card stack">
      <h2>{translate(card.script?.name)}</h2>
      <p>{translate(card.script?.description)}</p>
      <ul className="soft">
        {facts.map((fact, index) => (
          <li key={index}>{fact}</li>
        ))}
      </ul>
    </section>
  );
}
