import type { ReactElement } from "react";
import { type Texts, useText } from "../../../i18n";
import { listNames } from "../../../lib/names";
import { Button, confirm } from "../../../ui";
import { type MafiaMatch, useMafia } from "../context";
import { isTurnToSpeak, REMOVING_FOUL, SUSPECTS } from "./aiming";

/** What to tell a player where the tournament's rules differ from the usual ones. */
export function sportPrompt(match: MafiaMatch, t: Texts["mafia-sport"]): string | undefined {
  const { view, settings, aiming, playerOf } = match;
  const { you, phase } = view;
  const speaker = playerOf(view.speaker);
  const chosen = listNames(aiming.chosen.map((id) => playerOf(id)?.nickname));
  if (speaker && speaker.player_id !== you?.player_id) return t.listen({ name: speaker.nickname });
  if (!you || you.confirmed) return undefined;
  if (speaker) {
    // The narrator can give the floor in the middle of another's turn.
    if (!you.actions.includes("confirm")) return t.yourFloor;
    if (phase.kind === "best_move") return t.bestMove({ count: aiming.chosen.length });
    if (phase.kind === "last_words") return t.lastWords;
    if (phase.kind === "tie_speech") return t.tieSpeech;
    if (phase.kind !== "speech") return t.yourFloor;
    const own = speaker.muted ? t.silent : t.yourFloor;
    return `${own} ${chosen ? t.nominated({ name: chosen }) : t.mayNominate}`;
  }
  if (!you.alive) return undefined;
  const nominees = view.nominees.map((id) => playerOf(id)?.nickname);
  if (phase.kind === "remove_all") return t.removeAll({ names: listNames(nominees) });
  if (phase.kind === "vote" && nominees.length > 0 && !chosen && !aiming.ability) {
    return t.vote({ name: nominees.at(-1) ?? "" });
  }
  if (phase.kind !== "night" || !settings.rules?.blind_shot || you.team !== "mafia")
    return undefined;
  if (you.channels.includes("mafia")) return t.meeting;
  return aiming.ability?.id === "kill" && !chosen ? t.shoot : undefined;
}

/** Whether the player has anything to confirm: in a speech, only the speaker has. */
export function hasPart({ view: { you, phase }, may }: MafiaMatch): boolean {
  if (isTurnToSpeak(phase.kind)) return may("confirm") || (you?.confirmed ?? false);
  return Boolean(you?.alive) && phase.kind !== "minigame";
}

/** The buttons that only the tournament has. */
export function SportActions(): ReactElement {
  const t = useText("mafia-sport");
  const { view, aiming, playerOf, may, act } = useMafia();
  const own = view.verdicts.find((it) => it.voter === view.you?.player_id);
  const isLastFoul = (playerOf(view.you?.player_id)?.fouls ?? 0) + 1 >= REMOVING_FOUL;
  const hasNamedAll = aiming.chosen.length === SUSPECTS;

  async function interject() {
    const question = { title: t.interject, warning: t.lastFoul, yes: t.leaveMatch };
    if (!isLastFoul || (await confirm(question))) act({ type: "interject" });
  }

  return (
    <>
      {/* Beside the buttons of a vote, a phone has no room for its words. */}
      {may("interject") && view.phase.kind !== "reveal" && (
        <Button size="small" icon="hand" label={t.interject} onClick={() => void interject()}>
          {!may("confirm") && t.interject}
        </Button>
      )}
      {view.phase.kind === "remove_all" && may("verdict") && (
        <div className="row" role="group" aria-label={t.nominees}>
          {[true, false].map((guilty) => (
            <Button
              key={String(guilty)}
              tone={guilty ? "danger" : "plain"}
              icon={own?.guilty === guilty ? "check" : undefined}
              aria-pressed={own?.guilty === guilty}
              onClick={() => act({ type: "verdict", guilty })}
            >
              {guilty ? t.allGo : t.allStay}
            </Button>
          ))}
        </div>
      )}
      {may("best_move") && (
        <Button
          tone="primary"
          icon="search"
          aria-disabled={!hasNamedAll}
          onClick={() => hasNamedAll && act({ type: "best_move", suspects: aiming.chosen })}
        >
          {t.nameThem}
        </Button>
      )}
    </>
  );
}
