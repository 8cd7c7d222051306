export { Madang, type MadangOptions, type OwnData } from "./client.js";
export { Connection, type CloseReason, type ConnectionState } from "./connection.js";
export type { Cursor, Cursors, CursorState } from "./cursors.js";
export { type ErrorCause, type ErrorCode, MadangError, type MoreErrorCodes } from "./error.js";
export { applyFrame, type RoomState } from "./frames.js";
export type { GameSchemas } from "./games.js";
export { MadangServer, type MadangServerOptions } from "./server.js";
export type { ProviderOptions } from "./providers.js";
export type { GetSession, OutsideSession, TokenStorage } from "./session.js";
export type {
  BundledGames,
  Command,
  GameEvent,
  GameId,
  Player,
  Room,
  Schemas,
  View,
  ViewOf,
} from "./types.js";
export type { Subscribable } from "./subscribable.js";
