import type { Schemas } from "@madang/sdk";
import type { ReactElement } from "react";
import { useLanguage, useText } from "../i18n";
import { Name } from "./parts";
import { useGameWords } from "./words";

export type Line = Omit<Schemas["EvidenceLine"], "from"> & { from: string | null; bot?: boolean };

/** The lines of `marked` stand out. */
export function Chat(props: { lines: Line[]; game?: string; marked?: string }): ReactElement {
  const { lines, game, marked } = props;
  const t = useText("console");
  const language = useLanguage();
  const words = useGameWords();
  if (lines.length === 0) return <p className="box soft">{t.noChat}</p>;
  return (
    <ol className="lines box">
      {lines.map(({ at, channel, from, nickname, text, secret, bot }, index) => {
        const Text = from === marked ? "mark" : "span";
        return (
          <li key={index}>
            <small>{at !== null && new Date(at).toLocaleTimeString(language)}</small>
            <p>
              {channel !== "table" && (
                <span className={secret ? "badge lilac" : "badge"}>
                  {words.channel(game, channel)}
                </span>
              )}{" "}
              <b>{from ? <Name id={from} name={nickname} bot={bot} /> : t.anonymous}</b>{" "}
              <Text dir="auto">{text}</Text>
            </p>
          </li>
        );
      })}
    </ol>
  );
}
