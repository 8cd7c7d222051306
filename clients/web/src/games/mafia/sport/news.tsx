// Words the events of the tournament's rules and of the narrator.
import type { GameEvent } from "@madang/sdk";
import type { ReactNode } from "react";
import { useText } from "../../../i18n";
import type { Narration } from "../narration";

type Name = (id: string | null) => ReactNode;
type Names = (ids: readonly string[]) => ReactNode;

export function useSportNews(name: Name, names: Names): (event: GameEvent) => Narration | null {
  const t = useText("mafia-sport");
  const narrator = useText("mafia-narrator");
  return (event) => {
    switch (event.type) {
      case "put_forward": {
        const words = t.putForward({ by: name(event.by), who: name(event.player_id) });
        return { tone: "detail", icon: "gavel", words };
      }
      case "no_vote":
        return { tone: "news", icon: "vote", words: t.noVote[event.reason] };
      case "tied": {
        const words = (event.repeated ? t.tiedAgain : t.tied)({ list: names(event.player_ids) });
        return { tone: "news", icon: "vote", words };
      }
      case "all_stay":
        return {
          tone: "news",
          icon: "heart",
          words: t.stayed({ yes: event.yes, needed: event.needed }),
        };
      case "suspects_named": {
        const words = t.named({ who: name(event.player_id), list: names(event.suspects) });
        return { tone: "news", icon: "search", words };
      }
      case "fouled": {
        const words = t.fouled({ who: name(event.player_id), count: event.fouls });
        return { tone: "detail", icon: "warning", words };
      }
      case "removed":
        return { tone: "death", icon: "exit", words: t.removed({ who: name(event.player_id) }) };
      case "narrated": {
        const { act, player_id = null, seconds = 0, muted } = event;
        const kind = muted === false ? "unmute" : act === "give_floor" && !player_id ? "open" : act;
        const acts: Partial<Record<string, typeof narrator.acts.pause>> = narrator.acts;
        return {
          tone: "detail",
          icon: "book",
          words: acts[kind]?.({ who: name(player_id), seconds }),
        };
      }
      case "narrator_presence":
        return {
          tone: "detail",
          icon: "book",
          words: event.connected ? narrator.back : narrator.gone,
        };
      case "clock_resumed":
        return { tone: "detail", icon: "clock", words: narrator.clockResumed };
      default:
        return null;
    }
  };
}
