import { type ReactElement, useState } from "react";
import { useText, useTranslate } from "../../i18n";
import type { Theme } from "../../art";
import type { GameCard, HelpProps } from "../../shell/game";
import { Choice, Field } from "../../ui";
import { useDealing } from "./packs";
import { Portrait, RoleCards, useRoles } from "./roles";
import { defaultsOf, entries, type Settings } from "./settings";
import { themeOf } from "./themes";

const STEPS = [
  { step: "role", look: { color: "#c9b2ff", role: "mafia" } },
  { step: "night", look: { color: "#7cc8ff", role: null, mood: "asleep" } },
  { step: "vote", look: { color: "#f58fc2", role: null, mood: "worried", still: true } },
  { step: "win", look: { color: "#f2c230", role: "mayor", mood: "happy" } },
] as const;

/** In a room it tells that room's rules, and elsewhere those of a style that the reader picks. */
export default function Help({ card, settings: rooms }: HelpProps): ReactElement {
  const t = useText("mafia-help");
  const sport = useText("mafia-sport");
  const translate = useTranslate();
  const [preset, setPreset] = useState("octopus");
  const settings = (rooms as Settings | undefined) ?? defaultsOf(card, preset);
  const theme = themeOf(settings ?? {});
  const dealing = useDealing(card, settings ?? { preset: "octopus" }, card.max_players);
  const dealt = [
    ...Object.keys(dealing.suggested),
    ...(dealing.deal?.cards.map((it) => it.role) ?? []),
  ];
  const rules = settings?.rules ?? {};
  const steps = {
    ...t.steps,
    ...(rules.blind_shot && { night: sport.steps.night }),
    ...(rules.speeches && { vote: sport.steps.vote }),
  };
  const topics = {
    vote: rules.speeches
      ? []
      : [
          rules.votes_need_confirm ? t.confirmedVotes : t.lastVotes,
          rules.nomination_quorum ? t.noTrialWithoutQuorum : t.noTrialOnTie,
        ],
    trial: rules.speeches
      ? []
      : [
          rules.accused_only_speaks ? t.accusedSpeaks : t.allSpeak,
          rules.accused_votes ? t.allJudge : t.othersJudge,
          t.executes[rules.trial ?? "plurality"],
        ],
    minigames: rules.minigames ? [t.minigames] : [],
    missions: rules.mission_chance ? [t.missions] : [],
  };
  return (
    <>
      {!rooms && (
        <Choice
          label={t.style}
          value={preset}
          options={card.presets.map(({ id, name }) => ({ value: id, label: translate(name) }))}
          onChange={setPreset}
        />
      )}
      <ol className="steps">
        {STEPS.map(({ step, look }) => (
          <li key={step}>
            <Portrait theme={theme} {...look} />
            <h3>{t.stepTitles[step]}</h3>
            <p className="soft">{steps[step]}</p>
          </li>
        ))}
      </ol>
      {(Object.keys(topics) as (keyof typeof topics)[])
        .filter((topic) => topics[topic].length > 0)
        .map((topic) => (
          <p key={topic}>
            <span className="badge gold">{t.topics[topic]}</span> {topics[topic].join(" ")}
          </p>
        ))}
      {entries(sport.topics)
        .filter(
          ([topic]) =>
            ({ day: rules.speeches, night: rules.blind_shot, fouls: rules.interjections })[topic],
        )
        .map(([topic, label]) => (
          <p key={topic}>
            <span className="badge gold">{label}</span> {sport.help[topic]}
          </p>
        ))}
      <h3>{t.roles}</h3>
      <RoleCards
        card={dealing.card}
        theme={theme}
        deal={settings?.roles ?? Object.fromEntries(dealt.map((id) => [id, 1]))}
        written={dealing.pack?.roles}
      />
      <AllRoles card={card} theme={theme} />
    </>
  );
}

function AllRoles({ card, theme }: { card: GameCard; theme: Theme }) {
  const t = useText("mafia-help");
  const { teams } = useText("mafia");
  const roleOf = useRoles(card, theme);
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState("");
  const wanted = typed.trim().normalize().toLowerCase();
  const found = card.roles.filter(({ id }) => {
    const { name, description, team } = roleOf(id);
    return `${name} ${description} ${teams[team]}`.toLowerCase().includes(wanted);
  });
  return (
    <details className="all-roles" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t.allRoles({ count: card.roles.length })}</summary>
      {isOpen && (
        <div className="stack">
          <Field
            label={t.search}
            type="search"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <RoleCards
            card={card}
            theme={theme}
            deal={Object.fromEntries(found.map(({ id }) => [id, 1]))}
          />
          {found.length === 0 && <p role="status">{t.noRole}</p>}
        </div>
      )}
    </details>
  );
}
