import type { Room, Schemas } from "@madang/sdk";

export type Member = Schemas["Member"];

/** As much of a member or a match's player as it takes to draw them. */
export type Person = Pick<Member, "player_id" | "nickname" | "color">;

export function seated(room: Room): Member[] {
  return room.members.filter((member) => !member.spectator);
}

/** The room as a start would find it: the gone watch. */
export function withoutTheGone(room: Room): Room {
  const members = room.members.map((member) =>
    room.presence?.[member.player_id] === "gone" ? { ...member, spectator: true } : member,
  );
  return { ...room, members };
}

/** The host of a match that a queue made can't mute or kick its players. */
export function isBeyondHost(room: Room, member: Member): boolean {
  return room.from_queue === true && room.status === "playing" && !member.spectator;
}
