// What a site's reservation means for a room's players.
import type { Room, Schemas } from "@madang/sdk";
import { seated } from "./members";

export function hasReservedSeats(room: Room): boolean {
  return Boolean(room.reservation?.seats.length);
}

function hasSeatFor(room: Room, playerId?: string): boolean {
  return Boolean(room.reservation?.seats.some((seat) => seat.player_id === playerId));
}

export function maySit(room: Room, playerId?: string): boolean {
  return !hasReservedSeats(room) || hasSeatFor(room, playerId);
}

/** They need no invite or password. */
export function isExpected(room: Room, playerId?: string): boolean {
  return hasSeatFor(room, playerId) || (room.reservation !== null && room.host_id === playerId);
}

/** The reserved seats that are not taken yet. */
export function awaited(room: Room): Schemas["ReservedSeat"][] {
  const sitting = seated(room).map((member) => member.player_id);
  return room.reservation?.seats.filter((seat) => !sitting.includes(seat.player_id)) ?? [];
}
