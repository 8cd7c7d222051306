import type { ReactElement } from "react";
import { useText } from "../../i18n";
import { Board } from "./Board";
import "./match.css";

const EXAMPLE = ["001F.", "0012.", "0001?", "1101.", ".101."];
const TOPICS = ["goal", "mouse", "touch", "keyboard", "battle", "coop", "figures"] as const;

export default function Help(): ReactElement {
  const t = useText("mines-help");
  return (
    <div className="mines-help">
      <Board rows={EXAMPLE} label={t.example} />
      <dl className="stack">
        {TOPICS.map((topic) => (
          <div key={topic}>
            <dt>{t.topicTitles[topic]}</dt>
            <dd>{t.topics[topic]}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
