import { useMatch } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { Scene } from "../../art";
import type { MatchProps } from "../../shell/game";
import { Battle } from "./Battle";
import type { Settings } from "./Setup";
import { Solo } from "./Solo";
import "../../records/standings.css";
import "./match.css";

export default function Match({ room, card, onDone }: MatchProps): ReactElement | null {
  const { view } = useMatch(room.id);
  if (view?.game !== "mines") return null;
  const isSolo =
    view.rivals.length === 0 && (room.effective_settings as Settings).mode !== "battle";
  return (
    <>
      <Scene />
      {isSolo && view.board ? (
        <Solo room={room} view={view} board={view.board} />
      ) : (
        <Battle key={view.match_id} room={room} card={card} view={view} onDone={onDone} />
      )}
    </>
  );
}
