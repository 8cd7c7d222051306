import type { Schemas } from "@madang/sdk";
import { useMatch } from "@madang/sdk/react";
import { type ReactElement, useRef, useState } from "react";
import { Character } from "../../art";
import { useText } from "../../i18n";
import { onPress } from "../../ui";
import { useMafia } from "./context";
import "./minigames.css";

/** The server counts 15 clicks a second, and more would only use up the player's rate limit. */
const CLICKS_PER_SECOND = 20;
const FISH_IN_THE_AIR = 5;
const FISH_COLORS = ["#ff8552", "#ffcf4d", "#f58fc2", "#4fd8ae"];

export function Fishing({ game }: { game: Schemas["MafiaMinigame"] }): ReactElement {
  const t = useText("mafia");
  const { room, view, theme, playerOf, may } = useMafia();
  const { send } = useMatch(room.id);
  const [casts, setCasts] = useState(0);
  const recent = useRef<number[]>([]);
  const flying = Array.from({ length: Math.min(casts, FISH_IN_THE_AIR) }, (_, age) => casts - age);

  function cast() {
    const now = performance.now();
    recent.current = recent.current.filter((at) => now - at < 1000);
    if (!may("click") || recent.current.length >= CLICKS_PER_SECOND) return;
    recent.current.push(now);
    setCasts(casts + 1);
    // The last clicks always come too late, and the count shown is the server's.
    send({ type: "click" }).catch(() => undefined);
  }

  return (
    <div className="pond">
      <span className={casts % 2 ? "angler pulling" : "angler"}>
        <svg className="drawing rod" viewBox="0 0 120 120" aria-hidden>
          <path d="M96 88Q120 20 190 14" strokeWidth="5" />
          <path d="M190 14v112" strokeWidth="1.5" />
          <circle cx="190" cy="126" r="6" fill="#ff5d5d" strokeWidth="2.5" />
        </svg>
        <Character
          theme={theme}
          color={playerOf(view.you?.player_id)?.color ?? ""}
          mood={casts ? "happy" : "idle"}
          still
        />
      </span>
      {flying.map((number) => (
        <svg
          key={number}
          className="drawing fish"
          viewBox="0 0 60 40"
          style={{ left: `${42 + ((number * 17) % 36)}%` }}
          aria-hidden
        >
          <path
            d="M3 20q20-28 42 0l12-10v20L45 20Q23 48 3 20z"
            fill={FISH_COLORS[number % FISH_COLORS.length]}
          />
          <path d="M15 18h.1" strokeWidth="5" />
        </svg>
      ))}
      <span className="catch">
        <b>{game.clicks ?? 0}</b> {t.caught}
      </span>
      <button
        type="button"
        className="reel"
        {...onPress(cast)}
        onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      >
        <span className="button primary big">{t.reelIn}</span>
      </button>
    </div>
  );
}
