import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { useEffect, useEffectEvent, useRef } from "react";
import { useStore } from "../ui";
import { devices, type Source } from "./devices";
import { causeOf } from "./failures";
import { useRoomMedia } from "./RoomMedia";

/**
 * Tells the room whether this page's camera and microphone work. It speaks only when they change,
 * and never in answer to the room, or two devices of one player would correct each other for ever.
 */
export function useReportDevices(roomId: string, me?: Schemas["Member"]): void {
  const madang = useMadang();
  const media = useRoomMedia();
  const wanted = useStore(devices);
  const works = (source: Source) =>
    media?.provider === "none"
      ? wanted[source]
      : media?.[source].status === "on" && !media.interrupted;
  const [camera, microphone] = [works("camera"), works("microphone")];
  const isElsewhere = Boolean(media?.error && causeOf(media.error) === "elsewhere");
  const mayReport = Boolean(me && media?.provider) && !isElsewhere;

  const pending = useRef<Promise<unknown>>(undefined);
  const report = useEffectEvent(() => {
    const isKnown = me?.camera === camera && me.microphone === microphone;
    if (isKnown && !pending.current) return;
    const body = { camera, microphone, spectate: me?.spectator };
    const send = () => madang.post("/rooms/{id}/join", { path: { id: roomId }, body });
    // In order. A failure is let go, since only the icons on a tile depend on it.
    pending.current = (pending.current ?? Promise.resolve()).then(send).catch(() => undefined);
  });
  useEffect(() => {
    if (mayReport) report();
  }, [mayReport, camera, microphone]);
}
