import { useMatch } from "@madang/sdk/react";
import type { ReactElement } from "react";
import type { MatchProps } from "../app/games";
import { Chat } from "../room/Chat";

export default function Match({ room }: MatchProps): ReactElement | null {
  const { view } = useMatch(room.id);
  if (view?.game !== "mafia") return null;
  return <Chat roomId={room.id} people={view.players} channels={view.you?.channels ?? []} />;
}
