import { watchLevel } from "@madang/sdk/media";
import { useEffect, useState } from "react";
import { createStore } from "../lib/store";

/** A peak above this share of full scale is a voice. */
const LOUD = 0.05;
/** The mark stays through the gaps between words. */
const HOLD_MS = 700;

/** The players whose tiles show them speaking. */
export const speakingNow = createStore<readonly string[]>([]);

export function useSpeaking(playerId: string, voice: MediaStreamTrack | undefined): boolean {
  const [speaking, setSpeaking] = useState(false);
  useEffect(() => {
    if (!voice) return;
    let heardAt = -Infinity;
    const stop = watchLevel(voice, (level) => {
      if (level > LOUD) heardAt = performance.now();
      setSpeaking(performance.now() - heardAt < HOLD_MS);
    });
    return () => {
      stop();
      setSpeaking(false);
    };
  }, [voice]);
  useEffect(() => {
    if (!speaking) return;
    speakingNow.set([...speakingNow.get(), playerId]);
    return () => speakingNow.set(speakingNow.get().filter((id) => id !== playerId));
  }, [playerId, speaking]);
  return speaking;
}

const PLACES = 2;

export interface Turns {
  /** Who has each of the places for speakers. */
  shown: readonly string[];
  /** The one of them who was last heard alone. */
  latest?: string;
}

export const NO_TURNS: Turns = { shown: [] };

/** A new speaker takes the place of whoever has been silent longest, and never of one who speaks. */
export function takeTurns(turns: Turns, speaking: readonly string[]): Turns {
  const shown = [...turns.shown];
  for (const id of speaking) {
    const silent = shown.filter((it) => !speaking.includes(it));
    const leaver = silent.find((it) => it !== turns.latest) ?? silent[0];
    if (shown.includes(id)) continue;
    if (shown.length < PLACES) shown.push(id);
    else if (leaver) shown[shown.indexOf(leaver)] = id;
  }
  const heard = shown.filter((it) => speaking.includes(it));
  const latest = heard.length === 1 ? heard[0] : turns.latest;
  const isSame = latest === turns.latest && shown.every((id, at) => id === turns.shown[at]);
  return isSame ? turns : { shown, latest };
}
