import type { Command } from "@madang/sdk";
import { useMatch } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { Scene } from "../../art";
import { useText } from "../../i18n";
import { errorCode } from "../../i18n/errors";
import { numberNamesakes } from "../../lib/names";
import { usePhaseCue } from "../../room/attention";
import { Chat } from "../../room/Chat";
import type { Member } from "../../room/members";
import { Speakers } from "../../room/Speakers";
import type { MatchProps } from "../../shell/game";
import { toast, toastError, useTapGuard } from "../../ui";
import { Actions } from "./Actions";
import { useAiming } from "./aiming";
import { Dawn, Recap, Verdict } from "./Announcements";
import { type MafiaMatch, MafiaContext, useMafia } from "./context";
import { Emotions } from "./Emotions";
import { EventLine, useNarrator } from "./events";
import { Fishing } from "./Fishing";
import { Mission } from "./Mission";
import { useNarratorAiming } from "./narrator/aiming";
import { NarratorBar } from "./narrator/NarratorBar";
import { cardOfMatch } from "./packs";
import { PhaseBar } from "./PhaseBar";
import { Results } from "./Results";
import { RoleCard } from "./RoleCard";
import { useRoles } from "./roles";
import { Seats } from "./Seats";
import { Shark } from "./Shark";
import { isTurnToSpeak, useSportAiming } from "./sport/aiming";
import { Nominees } from "./sport/marks";
import { Table } from "./Table";
import { themeOf } from "./themes";
import { Trial } from "./Trial";
import "./match.css";
import "./phone.css";
import "./crowd.css";

/** Their news comes before their start, so in the log they would head nothing. */
const UNHEADED = ["dawn", "minigame", "verdict"];

/** A double click sends these twice, which is no fault of the player's. */
const REFUSED_REPEATS: Partial<Record<string, string>> = {
  confirm: "already_confirmed",
  gesture: "wrong_phase",
};

export default function Match({ room, card: games, onDone }: MatchProps): ReactElement | null {
  const t = useText("mafia");
  const { view, log, send } = useMatch(room.id);
  const card = cardOfMatch(games, log);
  const theme = themeOf(room.effective_settings);
  const dealt = view?.game === "mafia" ? view.players : [];
  const others = room.members.filter((it) => dealt.every((one) => one.player_id !== it.player_id));
  // The players come first, so that they have the numbers by which the bots know them.
  const people = numberNamesakes([...dealt, ...others]);
  const players = people.slice(0, dealt.length) as typeof dealt;
  const roleOf = useRoles(card, theme);
  const settings = room.effective_settings as MafiaMatch["settings"];
  const narrate = useNarrator(card, settings, players);
  // The tiles also move when a mission's card goes.
  const guard = useTapGuard(`${view?.phase.id} ${view?.game === "mafia" && view.you?.mission}`);
  usePhaseCue(view?.phase.id);
  const own = view?.game === "mafia" ? view : undefined;
  const aiming = useNarratorAiming(own, useSportAiming(own, useAiming(own, act)));
  if (view?.game !== "mafia") return null;

  function act(command: Command) {
    send(command).catch((error: unknown) => {
      const code = errorCode(error);
      if (code === "invalid_target" || code === "invalid_ability") toast(t.invalidTarget);
      else if (code !== REFUSED_REPEATS[command.type]) toastError(error);
    });
  }

  const withNumber = (member: Member): Member => {
    const person = people.find((it) => it.player_id === member.player_id) ?? member;
    return { ...member, nickname: person.nickname };
  };
  const match: MafiaMatch = {
    room: { ...room, members: room.members.map(withNumber) },
    view: { ...view, players },
    log,
    card,
    theme,
    settings,
    playerOf: (id) => players.find((player) => player.player_id === id),
    roleOf,
    narrate,
    may: (action) => view.you?.actions.includes(action) ?? false,
    aiming,
    act,
  };
  const { kind } = view.phase;
  // A minigame is a race, in which a stray tap costs nothing, so it alone has no guard.
  return (
    <MafiaContext value={match}>
      <div className="with-chat mafia-match" data-phase={kind} {...(kind !== "minigame" && guard)}>
        <Scene theme={theme} night={kind === "night" || kind === "reveal"} />
        <div className="mafia-stage">
          {view.result ? (
            <Results result={view.result} onDone={onDone} />
          ) : (
            <>
              <PhaseBar />
              <PhaseContent />
              {view.controls ? (
                <NarratorBar
                  card={card}
                  controls={view.controls}
                  isSettling={"data-settling" in guard}
                />
              ) : (
                <Actions isSettling={"data-settling" in guard} />
              )}
            </>
          )}
        </div>
        <Chat
          card={card}
          roomId={room.id}
          people={people}
          theme={theme}
          channels={view.result ? ["table"] : ((view.controls ?? view.you)?.channels ?? [])}
          describe={(event) => {
            if (event.type === "phase_began" && UNHEADED.includes(event.kind)) return null;
            const narration = narrate(event);
            return narration && <EventLine narration={narration} />;
          }}
        />
      </div>
    </MafiaContext>
  );
}

/** Everyone's tiles, which make way when something takes centre stage. */
function PhaseContent() {
  const { view, playerOf } = useMafia();
  const { you, minigame, phase, narrator } = view;
  const isTalk = ["discussion", "vote"].includes(phase.kind) || isTurnToSpeak(phase.kind);
  const narrators = narrator && !playerOf(narrator.player_id) ? [narrator] : [];
  const Minigame = minigame?.kind === "shark" ? Shark : Fishing;
  // The narrator needs every tile at hand.
  const spotlight =
    !view.controls &&
    {
      reveal: you && <RoleCard />,
      dawn: <Dawn />,
      minigame: minigame && <Minigame game={minigame} />,
      trial: <Trial />,
      verdict: <Verdict />,
    }[phase.kind as string];
  return (
    <Table aside={Boolean(spotlight)}>
      {spotlight ? (
        <div key={phase.id} className="spotlight">
          {spotlight}
        </div>
      ) : (
        <Recap />
      )}
      <div className="briefs">
        <Nominees />
        {you?.mission && <Mission gesture={you.mission} />}
        {you?.watching && <Emotions playerId={you.watching} />}
      </div>
      {isTalk && <Speakers people={[...view.players, ...narrators]} />}
      <Seats small={Boolean(spotlight)} />
    </Table>
  );
}
