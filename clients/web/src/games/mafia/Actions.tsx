import type { ReactElement } from "react";
import { type ServerText, type Texts, useText, useTranslate } from "../../i18n";
import { listNames } from "../../lib/names";
import { useIsTakenOut } from "../../room/Presence";
import { Button, Icon } from "../../ui";
import type { Ability } from "./aiming";
import { type MafiaMatch, useMafia } from "./context";
import type { Role } from "./roles";
import { isTurnToSpeak } from "./sport/aiming";
import { hasPart, SportActions, sportPrompt } from "./sport/SportActions";

type Text = Texts["mafia"];
type Translate = (text: ServerText) => string;

/** A partner can move the pointer at any time, so a mafia is always told where it is. */
function mafiaPrompt({ view: { you }, playerOf }: MafiaMatch, t: Text): string {
  if (you?.mission_failed) return t.noKill;
  const name = playerOf(you?.selection)?.nickname;
  if (!name) return you?.confirmed ? t.noVictim : t.powers.mafia;
  const names = listNames(you?.selected_by.map((id) => playerOf(id)?.nickname) ?? []);
  return names ? t.victimOf({ name, names }) : t.nightChoice({ name });
}

/** Any ability can be told from its name and its targets. */
function abilityPrompt(match: MafiaMatch, own: Ability, t: Text, translate: Translate): string {
  const { view, aiming, playerOf } = match;
  const ability = translate(own.name as ServerText);
  const names = listNames(aiming.chosen.map((id) => playerOf(id)?.nickname));
  const powers: Partial<Record<Role, string>> = t.powers;
  const usual = view.you && Object.hasOwn(powers, view.you.role) && powers[view.you.role];
  if (usual) return names ? t.nightChoice({ name: names }) : usual;
  if (aiming.needsSecond) return t.pickSecond({ ability, name: names });
  if (names) return t.abilityChoice({ ability, names });
  if (own.targets.every((id) => id === view.you?.player_id)) return t.pickSelf({ ability });
  return (own.count === 2 ? t.pickTwo : own.trigger === "day" ? t.pickNow : t.pickOne)({ ability });
}

/** What the player is to do now. */
function promptOf(match: MafiaMatch, t: Text, translate: Translate): string {
  const { view, settings, playerOf, aiming } = match;
  const { you, phase, minigame } = view;
  const { rules } = settings;
  const chosen = playerOf(you?.selection)?.nickname;
  if (!you) return t.watchOnly;
  if (minigame) return t.howTo[minigame.kind];
  if (!you.alive) return t.ghost;
  const isShared = (aiming.ability ?? you.abilities[0])?.shared;
  if (phase.kind === "night" && isShared && you.team === "mafia") return mafiaPrompt(match, t);
  if (you.confirmed) return t.waiting;
  if (aiming.ability) return abilityPrompt(match, aiming.ability, t, translate);
  const silenced = playerOf(you.player_id)?.muted ? `${t.youAreMuted} ` : "";
  switch (phase.kind) {
    case "night":
      return you.role === "detective" ? t.overhear : t.sleep;
    case "discussion":
      return silenced || t.discuss;
    case "vote":
      if (!chosen) return silenced + t.vote;
      return (rules?.votes_need_confirm ? t.voteUnconfirmed : t.voteChoice)({ name: chosen });
    case "trial":
      return view.accused === you.player_id ? t.defend : t.judge;
    default:
      return phase.kind === "reveal" ? t.keepSecret : t.readNews;
  }
}

/** What the player is choosing in this phase, if anything: whether they have, and what clears it. */
function choiceOf(match: MafiaMatch): { isMade: boolean; clear(): void } | null {
  const { view, aiming, may, act } = match;
  const { you, verdicts } = view;
  if (aiming.targets.length > 0) return { isMade: aiming.chosen.length > 0, clear: aiming.clear };
  if (!may("verdict")) return null;
  const own = verdicts.find((it) => it.voter === you?.player_id);
  return {
    isMade: typeof own?.guilty === "boolean",
    clear: () => act({ type: "verdict", guilty: null }),
  };
}

function confirmLabel(match: MafiaMatch, t: Text): string {
  const { kind } = match.view.phase;
  const choice = choiceOf(match);
  if (kind === "best_move") return t.skip;
  const hasAimed = match.aiming.usable.some((it) => it.selection);
  if (choice) return choice.isMade || hasAimed ? t.confirm : kind === "trial" ? t.abstain : t.skip;
  if (kind === "night") return t.goToSleep;
  return kind === "discussion" || kind === "trial" ? t.doneTalking : t.ready;
}

/** A tap only ever sets a choice, so a repeat or a partner's agreement can't undo one. */
export function Actions({ isSettling }: { isSettling: boolean }): ReactElement {
  const t = useText("mafia");
  const { minigames, phases } = useText("mafia-events");
  const sport = useText("mafia-sport");
  const translate = useTranslate();
  const match = useMafia();
  const { view, may, act } = match;
  const { you } = view;
  const choice = choiceOf(match);
  // A key that was meant for the last phase must not lock in a skip of this one either.
  const mayConfirm = !isSettling && may("confirm");
  const { takenOut } = useText("presence");
  const isTakenOut = useIsTakenOut(match.room.id);
  const isGhost = you && !you.alive;
  return (
    <section className={isGhost ? "card action-bar haunted" : "card action-bar"}>
      <p role="status">
        <span className="sr-only">{phases[view.phase.kind]({ turn: view.turn })}. </span>
        {isGhost && <Icon name="ghost" />}{" "}
        {isTakenOut ? takenOut : (sportPrompt(match, sport) ?? promptOf(match, t, translate))}
      </p>
      <Abilities />
      <SportActions />
      {may("minigame") && (
        <div className="row" role="group" aria-label={t.callMinigame}>
          <small>{t.callMinigame}</small>
          {[...(you?.minigames_left ?? []), null].map((kind) => (
            <Button
              key={kind}
              size="small"
              aria-pressed={you?.minigame_pick === kind}
              onClick={() => act({ type: "minigame", kind })}
            >
              {kind ? minigames[kind] : t.noMinigame}
            </Button>
          ))}
        </div>
      )}
      {choice && (
        <Button
          icon="close"
          label={t.clearChoice}
          aria-disabled={!choice.isMade}
          onClick={() => choice.isMade && choice.clear()}
        />
      )}
      {/* It stays once pressed, so that the keyboard's focus is not lost. */}
      {you && hasPart(match) && (
        <Button
          className="confirm"
          tone={choice?.isMade === false || may("best_move") ? "plain" : "go"}
          icon={you.confirmed ? "lock" : "check"}
          aria-disabled={!mayConfirm}
          onClick={() => mayConfirm && act({ type: "confirm" })}
        >
          {you.confirmed
            ? t.confirmed
            : isTurnToSpeak(view.phase.kind) && !may("best_move")
              ? sport.yield
              : confirmLabel(match, t)}
        </Button>
      )}
    </section>
  );
}

/** A button for each ability, where there is more than one thing that a tap could mean. */
function Abilities() {
  const t = useText("mafia");
  const translate = useTranslate();
  const { usable, ability, setAbility } = useMafia().aiming;
  if (usable.length < 2 && usable[0]?.trigger !== "day") return null;
  return (
    <div className="row" role="group" aria-label={t.abilities}>
      {usable.map(({ id, name, trigger, uses_left: count, selection }) => {
        const label = translate(name as ServerText);
        return (
          <Button
            key={id}
            size="small"
            icon={selection ? "check" : undefined}
            aria-pressed={ability?.id === id}
            onClick={() => setAbility(ability?.id === id && trigger === "day" ? undefined : id)}
          >
            {count === null ? label : t.usesLeft({ ability: label, count })}
          </Button>
        );
      })}
    </div>
  );
}
