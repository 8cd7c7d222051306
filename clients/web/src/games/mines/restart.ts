import type { Room } from "@madang/sdk";
import { useMadang, useMatch } from "@madang/sdk/react";
import { useEffect, useRef, useState } from "react";
import { errorCode } from "../../i18n/errors";
import type { Settings } from "./settings";

export interface Restart {
  /** The settings of the board that is on its way. It is drawn at once, and takes clicks. */
  coming?: Settings;
  /** Gives a running game up for a fresh board. Calls that overlap make as few games as they can. */
  restart(settings?: Settings): Promise<void>;
}

export function useRestart(room: Room): Restart {
  const madang = useMadang();
  const { view, send } = useMatch(room.id);
  const [coming, setComing] = useState<Settings>();
  const wanted = useRef<Settings>(undefined);
  const latest = useRef({ room, view });
  const onView = useRef<() => void>(undefined);
  useEffect(() => {
    latest.current = { room, view };
    onView.current?.();
  });

  async function begin(settings: Settings) {
    const { room, view } = latest.current;
    const path = { id: room.id };
    if (!view?.result) {
      await send({ type: "resign", phase: null }).catch((error: unknown) => {
        if (errorCode(error) !== "no_match") throw error;
      });
    }
    if (JSON.stringify(settings) !== JSON.stringify(room.settings)) {
      await madang.patch("/rooms/{id}", { path, body: { settings } });
    }
    await madang.post("/rooms/{id}/start", { path });
    await new Promise<void>((arrived) => {
      onView.current = () => latest.current.view?.match_id !== view?.match_id && arrived();
      onView.current();
    });
  }

  async function restart(settings = wanted.current ?? (room.settings as Settings)) {
    const isUnderWay = wanted.current !== undefined;
    setComing((wanted.current = settings));
    if (isUnderWay) return;
    try {
      for (let begun; begun !== wanted.current;) await begin((begun = wanted.current));
    } finally {
      setComing((wanted.current = undefined));
    }
  }
  return { coming, restart };
}
