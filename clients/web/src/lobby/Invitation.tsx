import type { Madang, Room } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { Character } from "../art";
import { useText } from "../i18n";
import { navigate } from "../lib/router";
import { DeviceCheckButton } from "../media/DeviceCheck";
import { devices } from "../media/devices";
import { seated } from "../room/members";
import { useGames } from "../shell/games";
import { MessagePage } from "../shell/MessagePage";
import { Failure, Field, Form, Loading, useLoad } from "../ui";

export function mustWatch(room: Room): boolean {
  return room.status === "playing" || seated(room).length >= room.capacity;
}

export async function joinRoom(
  madang: Madang,
  room: Room,
  keys: { password?: string; invite_code?: string } = {},
): Promise<void> {
  if (!room.members.some((member) => member.player_id === madang.player?.id)) {
    const body = { ...keys, ...devices.get(), spectate: mustWatch(room) };
    await madang.post("/rooms/{id}/join", { path: { id: room.id }, body });
  }
  navigate(`/room/${room.id}`, { replace: keys.invite_code !== undefined });
}

export function JoinForm({ room, code }: { room: Room; code?: string }): ReactElement {
  const t = useText("lobby");
  const madang = useMadang();
  return (
    <Form
      submit={mustWatch(room) ? t.watch : t.join}
      onSubmit={(value) =>
        joinRoom(madang, room, { password: value("password") || undefined, invite_code: code })
      }
    >
      {room.has_password && (
        <Field
          name="password"
          type="password"
          label={t.password}
          autoComplete="off"
          data-autofocus
        />
      )}
    </Form>
  );
}

/** It asks before joining, since entering a room gives up a seat in any other. */
export function Invitation({ code }: { code: string }): ReactElement {
  const t = { ...useText("shell"), ...useText("lobby") };
  const { playable, placeholder, playableOf, nameOf } = useGames();
  const madang = useMadang();
  const {
    data: room,
    error,
    reload,
  } = useLoad(useCallback(() => madang.get("/invites/{code}", { path: { code } }), [madang, code]));
  if (error) {
    return (
      <MessagePage title={t.badInvite}>
        <Failure error={error} retry={reload} />
      </MessagePage>
    );
  }
  if (!room) return <Loading />;
  if (!playable) return placeholder;
  const game = playableOf(room.game);
  if (!game) return <MessagePage title={t.unplayable({ game: nameOf(room.game) })} />;
  const theme = game.theme?.(room.effective_settings);
  return (
    <div className="page narrow">
      <section className="card stack message-card">
        <h1>{t.invitedTo({ room: room.name })}</h1>
        <ul className="row wrap center guests">
          {seated(room).map((member) => (
            <li key={member.player_id}>
              <Character theme={theme} color={member.color} mood="happy" />
              {member.nickname}
            </li>
          ))}
        </ul>
        <JoinForm room={room} code={code} />
        <div className="row center">
          <DeviceCheckButton />
        </div>
      </section>
    </div>
  );
}
