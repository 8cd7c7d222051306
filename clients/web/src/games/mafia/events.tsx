// Words Mafia's events, for the match's log and for replays.
import type { GameEvent, Schemas } from "@madang/sdk";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { useText } from "../../i18n";
import type { GameCard } from "../../shell/game";
import { Icon, type IconName } from "../../ui";
import { Explanation } from "./Explanation";
import { type EventOf, tally } from "./log";
import type { Narration } from "./narration";
import { own, type Role, useRoles } from "./roles";
import type { Settings } from "./settings";
import { useSportNews } from "./sport/news";
import { themeOf } from "./themes";
import "./events.css";

export const phaseIcons: Record<Schemas["MafiaPhaseKind"], IconName> = {
  reveal: "eye",
  night: "moon",
  dawn: "sunrise",
  minigame: "fish",
  discussion: "sun",
  vote: "vote",
  trial: "gavel",
  verdict: "gavel",
  speech: "microphone",
  tie_speech: "microphone",
  remove_all: "vote",
  best_move: "search",
  last_words: "ghost",
  ended: "trophy",
};

function listOf<T>(items: readonly T[], word: (item: T) => ReactNode, between = ", "): ReactNode {
  return items.map((item, index) => (
    <Fragment key={index}>
      {index > 0 && between}
      {word(item)}
    </Fragment>
  ));
}

function explained(outcome: ReactNode, reason: ReactNode): ReactNode {
  return reason ? (
    <>
      {outcome} {reason}
    </>
  ) : (
    outcome
  );
}

/** The function gives null for chat, for another game's event, and where there is nothing to say. */
export function useNarrator(
  card: GameCard,
  settings: Settings,
  people: readonly { player_id: string; nickname: string | null }[],
): (event: GameEvent) => Narration | null {
  const t = useText("mafia-events");
  const explanations = useText("mafia-explained");
  const { teams } = useText("mafia");
  const roleOf = useRoles(card, themeOf(settings));
  const role = (id: Role) => <b>{roleOf(id).name}</b>;
  const name = (id: string | null) => (
    <b>
      <bdi>{id ? people.find((it) => it.player_id === id)?.nickname || t.someone : t.nobody}</bdi>
    </b>
  );
  const sport = useText("mafia-sport");
  const { told } = useText("mafia-narrator");
  const otherNews = useSportNews(name, (ids) => listOf(ids, name));
  const arrow = (from: string, to: string | null) => (
    <>
      {name(from)} → {name(to)}
    </>
  );
  const figure = (id: string, value: ReactNode) => (
    <>
      {name(id)} {value}
    </>
  );
  const narration = (tone: Narration["tone"], icon: IconName, words: ReactNode) => ({
    tone,
    icon,
    words,
  });
  const tag = (id: string) => <b>{own<string>(t.tags, id) ?? id.replaceAll("_", " ")}</b>;

  function finding({ what, target, ...found }: EventOf<"finding">): ReactNode {
    const who = name(target);
    const list = found.players?.length ? listOf(found.players, name) : name(null);
    if (found.role) return t.foundRole({ who, role: role(found.role) });
    if (found.team) return t.foundTeam({ who, team: <b>{teams[found.team]}</b> });
    if (found.tag) return (found.yes ? t.foundTag : t.foundNoTag)({ who, tag: tag(found.tag) });
    if (found.second) {
      return (found.yes ? t.foundSame : t.foundDifferent)({ who, other: name(found.second) });
    }
    if (what === "name") return t.foundName({ who });
    return (what === "visits" ? t.foundVisits : t.foundVisitors)({ who, list });
  }

  return function narrate(event: GameEvent): Narration | null {
    switch (event.type) {
      case "told": {
        const inner = narrate(event.event as unknown as GameEvent);
        const to = told({ list: listOf(event.player_ids, name) });
        return inner && { ...inner, words: explained(to, inner.words) };
      }
      case "phase_began": {
        const words =
          event.kind === "reveal" ? t.begun : t.phases[event.kind]({ turn: event.turn });
        return narration(
          "phase",
          phaseIcons[event.kind],
          explained(words, event.speaker && <>· {name(event.speaker)}</>),
        );
      }
      case "killed":
        return narration("death", "ghost", t.killed({ who: name(event.player_id) }));
      case "quiet_night":
        return narration("news", "heart", t.quietNight);
      case "investigation":
        return narration(
          "secret",
          "search",
          (event.mafia ? t.isMafia : t.isNotMafia)({ who: name(event.target) }),
        );
      case "finding":
        return narration("secret", "search", finding(event));
      case "no_result":
        return narration("secret", "search", t.noResult);
      case "role_changed":
        return narration(
          "secret",
          "eye",
          t.roleChanged({ role: role(event.role), team: <b>{teams[event.team]}</b> }),
        );
      case "linked":
        return narration("secret", "heart", t.linked({ who: name(event.player_id) }));
      case "marked":
        return narration("secret", "target", t.marked({ tag: tag(event.tag) }));
      case "revived":
        return narration("news", "heart", t.revived({ who: name(event.player_id) }));
      case "scoop":
        return narration(
          "news",
          "news",
          t.scoop({ who: name(event.target), role: role(event.role) }),
        );
      case "role_revealed":
        return narration(
          "news",
          "eye",
          t.revealed({ who: name(event.player_id), role: role(event.role) }),
        );
      case "muted":
        return narration("news", "microphoneOff", t.muted({ who: name(event.player_id) }));
      case "mission_given":
        return narration(
          "secret",
          "hand",
          t.missionGiven({ gesture: <b>{t.gestures[event.gesture]}</b> }),
        );
      case "mission_done":
        return narration("news", "hand", t.missionDone);
      case "mission_failed":
        return narration("secret", "hand", t.missionFailed);
      case "minigame_began":
        return narration("detail", "fish", t.minigameBegan({ game: t.minigames[event.kind] }));
      case "minigame_ended": {
        const word = event.winner === "mafia" ? t.mafiaWon : t.townWon;
        return narration("news", "fish", word({ game: <b>{t.minigames[event.kind]}</b> }));
      }
      case "votes_cast": {
        const groups = [...tally(event.votes)];
        const list = listOf(
          groups,
          ([target, voters]) => (
            <>
              {listOf(voters, name)} → {name(target)}
            </>
          ),
          "; ",
        );
        return groups.length ? narration("detail", "vote", list) : null;
      }
      case "votes_counted": {
        const list = listOf(event.totals, (it) => figure(it.target, it.votes));
        return event.totals.length ? narration("detail", "vote", t.totals({ list })) : null;
      }
      case "nominated":
        return narration(
          "news",
          "gavel",
          explained(
            t.nominated({ who: name(event.player_id) }),
            event.by_mayor && t.mayorNominated,
          ),
        );
      case "no_nomination": {
        const wereUnconfirmed = event.reason === "no_votes" && settings.rules?.votes_need_confirm;
        return narration(
          "news",
          "vote",
          t.noNomination[wereUnconfirmed ? "unconfirmed" : event.reason],
        );
      }
      case "verdicts_cast": {
        const side = (guilty: boolean) => {
          const voters = event.verdicts.filter((it) => it.guilty === guilty);
          return voters.length ? listOf(voters, (it) => name(it.voter)) : t.nobody;
        };
        const [yes, no] = settings.rules?.speeches
          ? [sport.allGo, sport.allStay]
          : [t.guilty, t.innocent];
        return narration(
          "detail",
          "gavel",
          <>
            {yes}: {side(true)}. {no}: {side(false)}.
          </>,
        );
      }
      case "executed":
        if (settings.rules?.speeches) {
          return narration(
            "death",
            "ghost",
            sport.votedOut({ who: name(event.player_id), yes: event.yes }),
          );
        }
        return narration(
          "death",
          "ghost",
          explained(
            t.executed({ who: name(event.player_id), yes: event.yes, no: event.no }),
            event.by_mayor && t.mayorDecided,
          ),
        );
      case "acquitted":
        return narration(
          "news",
          "heart",
          explained(
            t.acquitted({ who: name(event.player_id), yes: event.yes, no: event.no }),
            event.reason && t.acquittal[event.reason]({ needed: event.needed ?? 0 }),
          ),
        );
      case "trial_cancelled":
        return narration("news", "gavel", t.trialCancelled({ who: name(event.player_id) }));
      case "left":
        return narration("news", "exit", t.left({ who: name(event.player_id) }));
      case "dealt": {
        const list = listOf(Object.entries(event.roles), ([id, it]) => figure(id, roleOf(it).name));
        return narration("secret", "eye", t.dealt({ list }));
      }
      case "night_choices": {
        const list = listOf(event.choices, (it) => arrow(it.player_id, it.target));
        return narration(
          "secret",
          "target",
          <>
            {t.attacked({ who: name(event.attacked) })} {list}
          </>,
        );
      }
      case "explained":
        return narration(
          "secret",
          "search",
          <Explanation
            t={explanations}
            steps={event.steps}
            names={(ids) => (ids.length ? listOf(ids, name) : name(null))}
            roleName={(id) => roleOf(id).name}
          />,
        );
      case "saved":
        return narration("secret", "heart", t.saved({ who: name(event.player_id) }));
      case "gesture_shown":
        return narration("secret", "hand", t.gestureShown({ who: name(event.player_id) }));
      case "minigame_scores": {
        const list = listOf(event.scores, (it) => figure(it.player_id, it.score));
        return narration("secret", "fish", t.scores({ list }));
      }
      default:
        return otherNews(event);
    }
  };
}

/** One line of a log, for a pale surface. */
export function EventLine({ narration }: { narration: Narration }): ReactElement {
  return (
    <p className={`narration ${narration.tone}`}>
      <Icon name={narration.icon} />
      <span>{narration.words}</span>
    </p>
  );
}
