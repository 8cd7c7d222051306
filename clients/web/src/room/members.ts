import type { Room, Schemas } from "@madang/sdk";

export type Member = Schemas["Member"];

/** As much of a member or a match's player as it takes to draw them. */
export type Person = Pick<Member, "player_id" | "nickname" | "color">;

export function seated(room: Room): Member[] {
  return room.members.filter((member) => !member.spectator);
}
