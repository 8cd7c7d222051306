import type { Schemas } from "@madang/sdk";
import { useMatch } from "@madang/sdk/react";
import { type CSSProperties, type ReactElement, useEffect, useRef, useState } from "react";
import { Character } from "../../art";
import { useText } from "../../i18n";
import { errorCode } from "../../i18n/errors";
import { onPress } from "../../ui";
import { useMafia } from "./context";
import "./minigames.css";

const CELLS = 16;
const LAST = 2 * CELLS;
/** The server takes one press for each 80 ms. */
const PRESS_GAP_MS = 85;

/** Shows each right press at once, and sends them in order without waiting for the answers. */
function usePresses(roomId: string, expected: number) {
  const { send } = useMatch(roomId);
  const [pressed, setPressed] = useState(0);
  const [sent, setSent] = useState(0);
  const sentAt = useRef(0);
  const number = Math.max(expected, sent + 1);
  const isDue = number <= pressed;

  useEffect(() => {
    if (!isDue) return;
    const sendNext = () => {
      sentAt.current = performance.now();
      setSent(number);
      send({ type: "press", number }).catch((error: unknown) => {
        // Those that were on their way behind a refused press are refused too, and go again with it.
        if (errorCode(error) === "wrong_number") return;
        setSent(0);
        if (errorCode(error) !== "too_fast") setPressed(0);
      });
    };
    const timer = setTimeout(sendNext, sentAt.current + PRESS_GAP_MS - performance.now());
    return () => clearTimeout(timer);
  }, [send, number, isDue]);

  const next = Math.max(expected, pressed + 1);
  return { next, press: () => setPressed(next) };
}

export function Shark({ game }: { game: Schemas["MafiaMinigame"] }): ReactElement {
  const t = useText("mafia");
  const { room, view, theme, playerOf, may } = useMafia();
  const { next, press } = usePresses(room.id, game.next ?? 1);
  const [missed, setMissed] = useState<number | null>(null);
  const cells = (game.cells ?? []).map((cell) =>
    cell === null ? undefined : [cell, cell + CELLS].find((it) => it >= next && it <= LAST),
  );
  return (
    <section className="card shark">
      <div className="chase" style={{ "--progress": (next - 1) / LAST } as CSSProperties}>
        <svg className="drawing" viewBox="0 0 150 80" aria-hidden>
          <path d="M28 42L4 18l7 26-7 22zM62 24L70 2l22 20z" fill="#7d93b8" />
          <path d="M24 44q40-38 122-10l-32 14 24 14Q70 80 24 44z" fill="#9db4d8" />
          <path d="M142 36l-4 9-5-5-4 9-5-5-4 7M134 60l-1-8-7 4" fill="#fff" strokeWidth="2" />
          <path d="M110 30l10 4M76 40v12m9-13v12M115 36h.1" />
        </svg>
        <Character
          theme={theme}
          color={playerOf(view.you?.player_id)?.color ?? ""}
          mood="worried"
        />
      </div>
      <h3 role="status">{t.nextNumber({ number: Math.min(next, LAST) })}</h3>
      <div className="numbers">
        {cells.map((number, index) => (
          <button
            key={index}
            type="button"
            className={`button${number && number > CELLS ? " go" : ""}${missed === index ? " missed" : ""}`}
            aria-label={number ? undefined : t.cleared}
            aria-disabled={!number}
            {...onPress(() => {
              setMissed(number === next ? null : index);
              if (number === next && may("press")) press();
            })}
          >
            {number}
          </button>
        ))}
      </div>
    </section>
  );
}
