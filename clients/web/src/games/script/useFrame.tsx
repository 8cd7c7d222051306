// A script game's screen runs in a frame with no origin, so it can read no token. Its page's own
// policy keeps it off the network. All that it gets or does goes through here.
import { type FromScreen, readMessage, type Show, type ToScreen } from "@madang/sdk/screen";
import fredoka from "@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2";
import jua from "@fontsource/jua/files/jua-korean-400-normal.woff2";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { useLanguage } from "../../i18n";
import { describeError, errorCode } from "../../i18n/errors";

type Message<Type> = Extract<FromScreen, { type: Type }>;

interface Frame {
  element: ReactElement;
  shell?: Message<"shell">;
  /** The words for one of `events`, if it has any. */
  lineOf(event: object): string | undefined;
  hasFailed: boolean;
}

interface Options extends Omit<Show, "type" | "language"> {
  bundle: string;
  title: string;
  send?(command: Message<"command">["command"]): Promise<void>;
}

export function useFrame({ bundle, title, send, ...shown }: Options): Frame {
  const language = useLanguage();
  const frame = useRef<HTMLIFrameElement>(null);
  const [loads, setLoads] = useState(0);
  const [height, setHeight] = useState<number>();
  const [shell, setShell] = useState<Message<"shell">>();
  const [lines, setLines] = useState<string[]>([]);
  const [hasFailed, setFailed] = useState(false);
  // A frame without an origin can be addressed in no other way.
  const post = (message: ToScreen) => frame.current?.contentWindow?.postMessage(message, "*");

  const receive = useEffectEvent(({ source, data }: MessageEvent) => {
    const message = source && source === frame.current?.contentWindow && readMessage(data);
    if (!message) return;
    if (message.type === "ready") setLoads((count) => count + 1);
    if (message.type === "height") setHeight(message.pixels);
    if (message.type === "shell") setShell(message);
    if (message.type === "lines") setLines(message.lines);
    if (message.type === "error") setFailed(true);
    if (message.type === "command") {
      const answer = { type: "answer", id: message.id } as const;
      send?.(message.command).then(
        () => post({ ...answer, refusal: null }),
        (error: unknown) => {
          const refusal = { code: errorCode(error) ?? "refused", message: describeError(error) };
          post({ ...answer, refusal });
        },
      );
    }
  });
  useEffect(() => {
    const listener = (event: MessageEvent) => receive(event);
    addEventListener("message", listener);
    return () => removeEventListener("message", listener);
  }, []);

  // As text, so that only a change is sent.
  const show = JSON.stringify({ type: "show", language, ...shown } satisfies Show);
  useEffect(() => {
    if (loads === 0) return;
    setFailed(false);
    post(JSON.parse(show));
  }, [loads, show]);

  // The frame can fetch none itself. Without them it has the system's.
  useEffect(() => {
    if (loads === 0) return;
    const fonts: Record<string, string> =
      language === "ko" ? { Fredoka: fredoka, Jua: jua } : { Fredoka: fredoka };
    for (const [family, url] of Object.entries(fonts)) {
      fetch(url)
        .then(async (response) =>
          post({ type: "font", family, bytes: await response.arrayBuffer() }),
        )
        .catch(() => undefined);
    }
  }, [loads, language]);

  const element = (
    <iframe
      key={bundle}
      ref={frame}
      className="script-frame"
      title={title}
      sandbox="allow-scripts"
      src={`/api/v1/bundles/${bundle}/screen`}
      hidden={!shown.match}
      style={{ height }}
    />
  );
  const byEvent = new Map<object, string | undefined>(
    shown.events.map((it, at) => [it, lines[at]]),
  );
  return { element, shell, lineOf: (event) => byEvent.get(event), hasFailed };
}
