import type { Room } from "@madang/sdk";
import { useMadang, usePlayer, useRoom } from "@madang/sdk/react";
import type { ReactElement } from "react";
import { useText } from "../i18n";
import { Button, Icon, toastError, useAction } from "../ui";
import { type Member, seated } from "./members";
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

/** The room as a start would find it: the gone watch. */
export function withoutTheGone(room: Room): Room {
  const members = room.members.map((member) =>
    room.presence?.[member.player_id] === "gone" ? { ...member, spectator: true } : member,
  );
  return { ...room, members };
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

/** Asks to be the host or, for the host, says that they are still there. */
export function useClaim(room: Room): () => void {
  const madang = useMadang();
  const action = useAction(toastError);
  return () => action.run(() => madang.post("/rooms/{id}/claim-host", { path: { id: room.id } }));
}

/** Says that the host is gone, or has been asked for the room, and what can be done about it. */
export function HostNotice({ room }: { room: Room }): ReactElement | null {
  const t = useText("presence");
  const claim = useClaim(room);
  const isHost = usePlayer()?.id === room.host_id;
  const claimant = room.members.find((it) => it.player_id === room.host_claim?.player_id);
  const isHostGone = !isHost && room.presence?.[room.host_id ?? ""] === "gone";
  if (!claimant && !isHostGone) return null;
  const name = <bdi>{claimant?.nickname}</bdi>;
  return (
    <section className="card row spread wrap host-notice" role="alert">
      <p>
        <Icon name="crown" />{" "}
        {isHostGone ? t.hostGone : isHost ? t.claimToHost({ name }) : t.claimToOthers({ name })}
      </p>
      {(isHost || isHostGone) && (
        <Button tone="primary" onClick={claim}>
          {isHost ? t.stillHere : t.takeOver}
        </Button>
      )}
    </section>
  );
}
