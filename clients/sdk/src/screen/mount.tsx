// Runs an author's screen in its frame. It is built into each bundle.
import type { ComponentType } from "react";
import { createRoot } from "react-dom/client";
import type { Tagged, Text } from "../rules/bundle.js";
import type { Show, ToScreen } from "./messages.js";
import { type Wording, wordingOf } from "./props.js";
import { post } from "./shell.js";

interface ScreenModule {
  default: ComponentType<object>;
  describe?(event: Tagged, wording: Wording): string | null;
  refusals?: Partial<Record<string, Text>>;
}

function report(error: unknown) {
  post({ type: "error", stack: error instanceof Error ? `${error}\n${error.stack}` : `${error}` });
}

export function mount({ default: Screen, describe, refusals }: ScreenModule): void {
  const element = document.getElementById("root") as HTMLElement;
  const root = createRoot(element);
  const unanswered = new Map<number, (isAccepted: boolean) => void>();
  let sent = 0;
  let shown: Show | undefined;
  let refusal: { code: string; message: string } | null = null;

  function send(command: Tagged): Promise<boolean> {
    post({ type: "command", id: ++sent, command });
    return new Promise((resolve) => unanswered.set(sent, resolve));
  }

  function render() {
    if (!shown?.match) return;
    const { match, language, players } = shown;
    const wording = wordingOf(language, players);
    const own = refusal && refusals?.[refusal.code];
    const props = { ...match, phase: match.phase.kind, phaseId: match.phase.id, players, send };
    root.render(
      <>
        <Screen {...props} {...wording} />
        {refusal && <p role="alert">{own ? wording.t(own) : refusal.message}</p>}
      </>,
    );
  }

  function show(next: Show) {
    if (next.match?.phase.id !== shown?.match?.phase.id) refusal = null;
    shown = next;
    document.documentElement.lang = next.language;
    const wording = wordingOf(next.language, next.players);
    post({ type: "lines", lines: next.events.map((event) => describe?.(event, wording)) });
  }

  addEventListener("message", ({ source, data }: MessageEvent<ToScreen>) => {
    if (source !== parent) return;
    if (data.type === "show") show(data);
    if (data.type === "font") {
      const font = new FontFace(data.family, data.bytes, { weight: "300 700" });
      (document.fonts as unknown as Set<FontFace>).add(font);
    }
    if (data.type === "answer") {
      refusal = data.refusal;
      unanswered.get(data.id)?.(!refusal);
      unanswered.delete(data.id);
    }
    render();
  });
  addEventListener("error", (event) => event.error && report(event.error));
  addEventListener("unhandledrejection", (event) => report(event.reason));
  new ResizeObserver(() => post({ type: "height", pixels: element.offsetHeight })).observe(element);
  post({ type: "ready" });
}
