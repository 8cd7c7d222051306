import type { Room } from "@madang/sdk";
import { useMadang, usePlayer } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { PlayerActions } from "../moderation/PlayerActions";
import type { Named } from "../moderation/silence";
import { Button, Dialog, toastError, useAction } from "../ui";
import { Kick } from "./Kick";
import { isBeyondHost, type Member } from "./members";

/** The latest to leave. One who insults and goes can still be reported. */
const LEAVERS_LISTED = 20;

/** The people who have been in the room while this page was open, or who chatted there before. */
function useLeavers({ members, former_members = [] }: Room): Named[] {
  const [seen, setSeen] = useState<Named[]>([]);
  const isIn = (people: Named[], { player_id }: Named) =>
    people.some((it) => it.player_id === player_id);
  const people = [...former_members, ...members.filter((it) => !it.bot)];
  const newcomers = people.filter((it) => !isIn(seen, it));
  if (newcomers.length > 0) setSeen([...seen, ...newcomers]);
  return seen.filter((it) => !isIn(members, it)).slice(-LEAVERS_LISTED);
}

/** It lists members whatever their part in the match, so it tells nothing of any channel. */
export function PeopleButton({ room }: { room: Room }): ReactElement | null {
  const t = { ...useText("presence"), ...useText("moderation") };
  const me = usePlayer()?.id;
  const [open, setOpen] = useState(false);
  const leavers = useLeavers(room);
  const others = room.members.filter((it) => !it.bot && it.player_id !== me);
  if (others.length + leavers.length === 0) return null;
  const row = (person: Named, member?: Member) => (
    <li key={person.player_id} className="people-row">
      <b>
        <bdi>{person.nickname}</bdi> {!member && <span className="badge">{t.hasLeft}</span>}
      </b>
      <div className="row wrap">
        <PlayerActions person={person} />
        {member && room.host_id === me && !isBeyondHost(room, member) && (
          <HostActions room={room} member={member} />
        )}
      </div>
    </li>
  );
  return (
    <>
      <Button tone="glass" size="small" icon="flag" label={t.people} onClick={() => setOpen(true)}>
        <span className="on-wide">{t.people}</span>
      </Button>
      {open && (
        <Dialog title={t.people} wide onClose={() => setOpen(false)}>
          <div className="stack">
            <p className="soft">{`${t.silenceNote} ${t.blockNote}`}</p>
            <ul className="stack">
              {others.map((it) => row(it, it))}
              {leavers.map((it) => row(it))}
            </ul>
          </div>
        </Dialog>
      )}
    </>
  );
}

function HostActions({ room, member }: { room: Room; member: Member }) {
  const t = { ...useText("presence"), ...useText("moderation") };
  const madang = useMadang();
  const action = useAction(toastError);
  const [isKicking, setKicking] = useState(false);
  const { player_id, nickname, muted } = member;
  const named = (verb: string) => ({ label: `${verb}: ${nickname}`, children: verb });
  const route = muted ? "/rooms/{id}/unmute" : "/rooms/{id}/mute";
  return (
    <>
      <Button
        size="small"
        icon={muted ? "microphone" : "microphoneOff"}
        onClick={() =>
          action.run(() => madang.post(route, { path: { id: room.id }, body: { player_id } }))
        }
        {...named(muted ? t.unmute : t.mute)}
      />
      <Button
        size="small"
        tone="danger"
        icon="exit"
        onClick={() => setKicking(true)}
        {...named(t.kick)}
      />
      {isKicking && <Kick room={room} member={member} onClose={() => setKicking(false)} />}
    </>
  );
}
