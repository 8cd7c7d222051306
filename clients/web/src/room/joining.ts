// Getting into a room, which gives up a seat in any other.
import type { Madang, Room } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { currentTexts } from "../i18n";
import { navigate } from "../lib/router";
import { devices } from "../media/devices";
import { confirm } from "../ui";
import { seated } from "./members";
import { isExpected, maySit } from "./reservation";

export function isMember(room: Room, playerId: string | undefined): boolean {
  return room.members.some((member) => member.player_id === playerId);
}

export function needsPassword(room: Room, playerId: string | undefined): boolean {
  return room.has_password && !isMember(room, playerId) && !isExpected(room, playerId);
}

export function mustWatch(room: Room, playerId: string | undefined): boolean {
  if (!maySit(room, playerId)) return true;
  const people = seated(room).filter((member) => !member.bot);
  return room.status === "playing" || people.length >= room.capacity;
}

async function mayLeaveRoom(madang: Madang): Promise<boolean> {
  const { id: me, room_id: id } = await madang.get("/me");
  if (!id) return true;
  const room = await madang.get("/rooms/{id}", { path: { id } });
  const hasCompany = room.members.some((member) => !member.bot && member.player_id !== me);
  // The server refuses a player who is in a match, and says so.
  const isPlaying = room.status === "playing" && seated(room).some((it) => it.player_id === me);
  if (!hasCompany || isPlaying) return true;
  const t = currentTexts().joining;
  return confirm({
    title: t.leaveTitle({ room: room.name }),
    warning: room.host_id === me && !room.reservation ? t.leaveAsHost : t.leaveWarning,
    yes: t.leave,
  });
}

/** Call it before entering a room. It asks only if the player would leave other people behind. */
export function useMayLeaveRoom(): () => Promise<boolean> {
  const madang = useMadang();
  return () => mayLeaveRoom(madang);
}

/** Whether the player is now in the room, and on its page. */
export async function joinRoom(
  madang: Madang,
  room: Room,
  keys: { password?: string; invite_code?: string } = {},
): Promise<boolean> {
  if (!isMember(room, madang.player?.id)) {
    if (!(await mayLeaveRoom(madang))) return false;
    const body = { ...keys, ...devices.get(), spectate: mustWatch(room, madang.player?.id) };
    await madang.post("/rooms/{id}/join", { path: { id: room.id }, body });
  }
  navigate(`/room/${room.id}`, { replace: keys.invite_code !== undefined });
  return true;
}
