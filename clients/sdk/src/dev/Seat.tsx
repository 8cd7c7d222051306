import { type ReactElement, useEffect, useRef, useState } from "react";
import type { Refusal } from "../rules/bundle.js";
import { readMessage, type ToScreen } from "../screen/messages.js";
import type { DevAction, DevSeat } from "./state.js";

export async function act(action: DevAction): Promise<Refusal | null> {
  return (await fetch("/", { method: "POST", body: JSON.stringify(action) })).json();
}

/** One viewer's screen, in the frame that a real shell would give it. */
export function Seat({ seat, language }: { seat: DevSeat; language: string }): ReactElement {
  const player = seat.id;
  const frame = useRef<HTMLIFrameElement>(null);
  const [isReady, setReady] = useState(false);
  const [height, setHeight] = useState(150);
  const [shell, setShell] = useState({ title: "", spotlight: "", badges: {} });
  const [lines, setLines] = useState<string[]>([]);
  const post = (message: ToScreen) => frame.current?.contentWindow?.postMessage(message, "*");

  useEffect(() => {
    async function receive({ source, data }: MessageEvent) {
      const message = source === frame.current?.contentWindow && readMessage(data);
      if (!message) return;
      if (message.type === "ready") setReady(true);
      if (message.type === "height") setHeight(message.pixels);
      if (message.type === "shell") setShell(message);
      if (message.type === "lines") setLines(message.lines.filter(Boolean));
      if (message.type === "error") await act({ type: "screen_error", stack: message.stack });
      if (message.type === "command") {
        const { id, command } = message;
        const code = player
          ? (await act({ type: "command", player, command }))?.refuse
          : "spectator";
        post({ type: "answer", id, refusal: code ? { code, message: `Refused: ${code}` } : null });
      }
    }
    addEventListener("message", receive);
    return () => removeEventListener("message", receive);
  }, [player]);

  const show = JSON.stringify({ ...seat.show, language });
  useEffect(() => {
    if (isReady) post(JSON.parse(show));
  }, [isReady, show]);

  const badges = Object.entries(shell.badges).filter(([, badge]) => badge);
  return (
    <section className="seat" aria-label={seat.name}>
      <header>
        <h2>
          {seat.name} <small>{player}</small>
        </h2>
        {player && (
          <>
            <label>
              <input
                type="checkbox"
                checked={seat.isBot}
                onChange={({ target }) => act({ type: "bot", player, isBot: target.checked })}
              />{" "}
              Bot
            </label>
            <button onClick={() => act({ type: "leave", player })}>Leave</button>
          </>
        )}
      </header>
      <b>{shell.title}</b>
      <iframe ref={frame} title={seat.name} sandbox="allow-scripts" src="/screen" height={height} />
      <small>{seat.rights}</small>
      {shell.spotlight && <small>Spotlight: {shell.spotlight}</small>}
      <small>{badges.map((it) => it.join(": ")).join(", ")}</small>
      <details>
        <summary>Log</summary>
        <pre>{lines.join("\n")}</pre>
      </details>
      <details>
        <summary>View</summary>
        <pre>{JSON.stringify(seat.show.match?.view, null, 2)}</pre>
      </details>
    </section>
  );
}
