import type { Room } from "@madang/sdk";
import { useMadang, useMatch, usePlayer } from "@madang/sdk/react";
import { type ReactElement, useCallback, useState } from "react";
import { useText } from "../i18n";
import { Button, Dialog, Failure, Icon, toastError, useAction, useLoad } from "../ui";
import { AdmitsChoice } from "./Admits";
import { isBeyondHost, type Person } from "./members";
import "./presence.css";

/** What a host can do at any time, a match included. It draws nothing for anyone else. */
export function HostingButton({ room }: { room: Room }): ReactElement | null {
  const t = useText("presence");
  const [open, setOpen] = useState(false);
  if (usePlayer()?.id !== room.host_id || room.capacity === 1) return null;
  return (
    <>
      <Button tone="glass" size="small" icon="crown" label={t.tools} onClick={() => setOpen(true)}>
        <span className="on-wide">{t.tools}</span>
      </Button>
      {open && (
        <Dialog title={t.tools} onClose={() => setOpen(false)}>
          <HostingTools room={room} />
        </Dialog>
      )}
    </>
  );
}

function HostingTools({ room }: { room: Room }) {
  const { id, host_id, members, visibility, admits } = room;
  const t = useText("presence");
  const madang = useMadang();
  const action = useAction();
  // The socket shows a change of the room before its call is answered, and a click must then count.
  const kicking = useAction();
  const kicks = useLoad(
    useCallback(
      () => madang.get("/rooms/{id}/kicks", { path: { id }, query: { limit: 100 } }),
      [madang, id],
    ),
  );
  const act = (route: "/rooms/{id}/kick" | "/rooms/{id}/unkick") => (player_id: string) =>
    kicking.run(() => madang.post(route, { path: { id }, body: { player_id } }).then(kicks.reload));
  const { log } = useMatch(id);
  // A member who has left the match was taken out for being gone, and now watches.
  const takenOut = log.flatMap((event) => (event.type === "left" ? [event.player_id] : []));
  const watchers = members.filter((it) => it.spectator || takenOut.includes(it.player_id));
  const goPrivate = () =>
    madang.patch("/rooms/{id}", { path: { id }, body: { visibility: "private" } });
  return (
    <div className="stack">
      {visibility === "private" ? (
        <p role="status">
          <Icon name="lock" /> {t.isPrivate}
        </p>
      ) : (
        <Button icon="lock" onClick={() => action.run(goPrivate)}>
          {t.goPrivate}
        </Button>
      )}
      <AdmitsChoice
        value={admits}
        onChange={(admits) =>
          action.run(() => madang.patch("/rooms/{id}", { path: { id }, body: { admits } }))
        }
      />
      <People
        title={t.spectators}
        people={watchers.filter((it) => it.player_id !== host_id && !isBeyondHost(room, it))}
        verb={t.kick}
        onPick={act("/rooms/{id}/kick")}
      />
      <Failure error={kicks.error} retry={kicks.reload} />
      {kicks.data && (
        <People
          title={t.kicked}
          people={kicks.data.items}
          verb={t.unkick}
          onPick={act("/rooms/{id}/unkick")}
        />
      )}
      <Failure error={action.error} />
      <Failure error={kicking.error} />
    </div>
  );
}

interface PeopleProps {
  title: string;
  people: readonly Omit<Person, "color">[];
  verb: string;
  onPick(playerId: string): void;
}

function People({ title, people, verb, onPick }: PeopleProps) {
  const t = useText("presence");
  return (
    <section className="stack" aria-label={title}>
      <h3>{title}</h3>
      {people.length === 0 && <p className="soft">{t.nobody}</p>}
      {people.map(({ player_id, nickname }) => (
        <div key={player_id} className="row spread">
          <bdi>{nickname}</bdi>
          <Button size="small" label={`${verb}: ${nickname}`} onClick={() => onPick(player_id)}>
            {verb}
          </Button>
        </div>
      ))}
    </section>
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
  const isHostGone = !isHost && !room.reservation && room.presence?.[room.host_id ?? ""] === "gone";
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
