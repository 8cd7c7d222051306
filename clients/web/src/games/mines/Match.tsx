import { useMatch } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { Scene } from "../../art";
import type { MatchProps } from "../../shell/game";
import { Battle } from "./Battle";
import { Coop } from "./Coop";
import { Solo } from "./Solo";
import { Watching } from "./Watching";
import "../../records/standings.css";
import "./match.css";

export default function Match(props: MatchProps): ReactElement | null {
  const { view } = useMatch(props.room.id);
  if (view?.game !== "mines") return null;
  const { board, rivals, match_id } = view;
  // A view that 0.1.0 kept has no `mode`.
  const mode = view.mode ?? (rivals.length + Number(Boolean(board)) > 1 ? "battle" : "solo");
  return (
    <>
      <Scene />
      {mode === "battle" ? (
        <Battle key={match_id} {...props} view={view} />
      ) : mode === "coop" && board ? (
        <Coop key={match_id} {...props} view={view} board={board} />
      ) : board && !view.watching ? (
        <Solo {...props} view={view} board={board} />
      ) : (
        <Watching {...props} view={view} />
      )}
    </>
  );
}
