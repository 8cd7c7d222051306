export type { ChannelRights, Fields, FieldSchema, PlayerId, Side, Text } from "./bundle.js";
export {
  array,
  boolean,
  choice,
  type Field,
  integer,
  nullable,
  object,
  playerId,
  speech,
  string,
  wordList,
} from "./fields.js";
export { defineGame, type Game, type Match, type Turn, type TypesOf } from "./game.js";
export { isSameWord, splitWords } from "./words.js";
