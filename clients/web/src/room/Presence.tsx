import type { Room } from "@madang/sdk";
import { useMadang, useMatch, usePlayer, useRoom } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { useText } from "../i18n";
import { Button, Icon, toastError, useAction } from "../ui";
import { type Member, seated, withoutTheGone } from "./members";
import "./presence.css";

/** Covers the picture of a member who is away or gone. */
export function PresenceMark(props: { roomId: string; playerId: string }): ReactElement | null {
  const t = useText("presence");
  const presence = useRoom(props.roomId).room?.presence?.[props.playerId];
  if (!presence || presence === "here") return null;
  return (
    <span className={`absence ${presence}`}>
      <span className="badge">
        <Icon name={presence === "away" ? "clock" : "offline"} /> {t[presence]}
      </span>
    </span>
  );
}

/** One who leaves by choice can't come back during the match, so a leaver who is here was taken out. */
export function useIsTakenOut(roomId: string): boolean {
  const me = usePlayer()?.id;
  const { view, log } = useMatch(roomId);
  return !view?.result && log.some((event) => event.type === "left" && event.player_id === me);
}

export function ReadyButton({ room, me }: { room: Room; me: Member }): ReactElement {
  const t = useText("presence");
  const madang = useMadang();
  const action = useAction(toastError);
  const toggle = () =>
    madang.post("/rooms/{id}/ready", { path: { id: room.id }, body: { ready: !me.ready } });
  return (
    <Button
      tone={me.ready ? "plain" : "go"}
      icon={me.ready ? "close" : "check"}
      onClick={() => action.run(toggle)}
    >
      {me.ready ? t.notReady : t.sayReady}
    </Button>
  );
}

/** How many of the people whom a start would deal in are ready, and how many it would leave out. */
export function Readiness({ room }: { room: Room }): ReactElement {
  const t = useText("presence");
  const dealt = seated(withoutTheGone(room));
  const guests = dealt.filter((member) => !member.bot && member.player_id !== room.host_id);
  const ready = guests.filter((member) => member.ready).length;
  const gone = seated(room).length - dealt.length;
  return (
    <>
      {ready > 0 && ` ${t.readyCount({ ready, count: guests.length })}`}
      {gone > 0 && ` ${t.goneCount({ count: gone })}`}
    </>
  );
}
