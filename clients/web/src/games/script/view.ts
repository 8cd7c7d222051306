import type { GameSchemas } from "@madang/sdk";
import type { ScreenPlayer, Show } from "@madang/sdk/screen";

/** What every script game's view has: docs/bundles.md. */
export type ScriptView = GameSchemas["View"] & {
  bundle: string;
  you: string | null;
  players: ScreenPlayer[];
  /** Where the viewer may chat now. */
  channels: string[];
  data: unknown;
  result: { winners: string[]; abandoned: boolean; fault: string | null } | null;
};

export type ScriptEvent = Show["events"][number];

export interface ScriptGames extends GameSchemas {
  View: ScriptView;
}
