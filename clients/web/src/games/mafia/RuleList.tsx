import type { ReactElement } from "react";
import { useText, useTranslate } from "../../i18n";
import type { GameCard } from "../../shell/game";
import { Icon } from "../../ui";
import { changesOf, defaultsOf, entries, type Settings } from "./settings";
import { isHeld } from "./phases";

/** A room's times and rules, for everyone in it. What the host has changed is picked out. */
export function RuleList({ card, settings }: { card: GameCard; settings: Settings }): ReactElement {
  const t = { ...useText("mafia-setup"), ...useText("mafia-summary") };
  const narration = useText("mafia-narrator");
  const sport = useText("mafia-sport");
  const translate = useTranslate();
  const usual = defaultsOf(card, settings.preset);
  const [rules, seconds] = [settings.rules ?? {}, settings.seconds ?? {}];
  const changed = {
    rules: changesOf(rules, usual?.rules),
    seconds: changesOf(seconds, usual?.seconds),
  };
  const phases = entries(t.phases).filter(([phase]) => isHeld(phase, rules));
  const { mission_chance: percent, turn_cap: day } = rules;
  const lines: [rule: string, words: string, holds: unknown][] = [
    ...entries(t.switches).map(([rule, words]): [string, string, unknown] => [
      rule,
      words,
      rules[rule],
    ]),
    ["trial", t.majority, rules.trial === "majority"],
    ["mission_chance", percent ? t.missionDays({ percent }) : t.missions, percent],
    ["turn_cap", day ? t.lastDay({ day }) : t.dayLimit, day],
    [
      "draw_after",
      sport.draw({ count: rules.draw_after ?? usual?.rules?.draw_after ?? 0 }),
      rules.draw_after,
    ],
    ["narrator", narration.setting, settings.narrator],
  ];
  const style = translate(card.presets.find(({ id }) => id === settings.preset)?.name) ?? "";
  return (
    <>
      <h2>{t.rulesOf({ style })}</h2>
      <ul className="row wrap" aria-label={t.seconds}>
        {phases.map(([phase, name]) => (
          <li key={phase} className={phase in changed.seconds ? "badge gold" : "badge"}>
            {seconds[phase] === null
              ? narration.untimedBadge({ phase: name })
              : t.lasts({ phase: name, seconds: seconds[phase] ?? 0 })}
          </li>
        ))}
      </ul>
      <ul className="rule-list" aria-label={t.rules}>
        {lines
          .filter(([rule, , holds]) => holds || rule in changed.rules)
          .map(([rule, words, holds]) => (
            <li key={rule}>
              <Icon name={holds ? "check" : "close"} /> {holds ? words : t.off({ rule: words })}{" "}
              {rule in changed.rules && <span className="badge gold">{t.changed}</span>}
            </li>
          ))}
      </ul>
    </>
  );
}
