import { useMatch } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { Scene } from "../../art";
import { useText } from "../../i18n";
import { errorCode } from "../../i18n/errors";
import { Chat } from "../../room/Chat";
import type { MatchProps } from "../../shell/game";
import { toast, toastError } from "../../ui";
import { Actions } from "./Actions";
import { Dawn, Recap, Verdict } from "./Announcements";
import { type MafiaMatch, MafiaContext, useMafia } from "./context";
import { Emotions } from "./Emotions";
import { EventLine, useNarrator } from "./events";
import { Fishing } from "./Fishing";
import { Mission } from "./Mission";
import { PhaseBar } from "./PhaseBar";
import { Results } from "./Results";
import { RoleCard } from "./RoleCard";
import { useRoles } from "./roles";
import { Seats } from "./Seats";
import { Shark } from "./Shark";
import { themeOf } from "./themes";
import { Trial } from "./Trial";
import "./match.css";

/** Their news comes before their start, so in the log they would head nothing. */
const UNHEADED = ["dawn", "minigame", "verdict"];

export default function Match({ room, card, onDone }: MatchProps): ReactElement | null {
  const t = useText("mafia");
  const { view, log, send } = useMatch(room.id);
  const theme = themeOf(room.effective_settings);
  const players = view?.game === "mafia" ? view.players : [];
  const roleOf = useRoles(card, theme);
  const narrate = useNarrator(card, theme, players);
  if (view?.game !== "mafia") return null;

  const match: MafiaMatch = {
    room,
    view,
    log,
    theme,
    settings: room.effective_settings as MafiaMatch["settings"],
    playerOf: (id) => players.find((player) => player.player_id === id),
    roleOf,
    narrate,
    may: (action) => view.you?.actions.includes(action) ?? false,
    act(command) {
      send(command).catch((error: unknown) => {
        const code = errorCode(error);
        if (code === "invalid_target") toast(t.invalidTarget);
        // A double click confirms twice, which is no fault of the player's.
        else if (code !== "already_confirmed") toastError(error);
      });
    },
  };
  const { kind } = view.phase;
  return (
    <MafiaContext value={match}>
      <div className="with-chat mafia-match" data-phase={kind}>
        <Scene theme={theme} night={kind === "night" || kind === "reveal"} />
        <div className="mafia-stage">
          {view.result ? (
            <Results result={view.result} onDone={onDone} />
          ) : (
            <>
              <PhaseBar />
              <Table />
              <Actions />
            </>
          )}
        </div>
        <Chat
          card={card}
          roomId={room.id}
          people={[...players, ...room.members]}
          theme={theme}
          channels={view.result ? ["table"] : (view.you?.channels ?? [])}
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
function Table() {
  const { view } = useMafia();
  const { you, minigame, phase } = view;
  const Minigame = minigame?.kind === "shark" ? Shark : Fishing;
  const spotlight = {
    reveal: you && <RoleCard />,
    dawn: <Dawn />,
    minigame: minigame && <Minigame game={minigame} />,
    trial: <Trial />,
    verdict: <Verdict />,
  }[phase.kind as string];
  return (
    <div className={spotlight ? "mafia-table aside" : "mafia-table"}>
      {spotlight ? (
        <div key={phase.id} className="spotlight">
          {spotlight}
        </div>
      ) : (
        <Recap />
      )}
      <Seats small={Boolean(spotlight)} />
      <div className="briefs">
        {you?.mission && <Mission gesture={you.mission} />}
        {you?.watching && <Emotions playerId={you.watching} />}
      </div>
    </div>
  );
}
