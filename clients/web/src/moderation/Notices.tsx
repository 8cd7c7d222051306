import { MadangError, type Room } from "@madang/sdk";
import { useMadang, usePlayer } from "@madang/sdk/react";
import { type ReactElement, useEffect, useState } from "react";
import { useLanguage, useText } from "../i18n";
import { describeSanction } from "../i18n/errors";
import { Icon } from "../ui";
import "./moderation.css";

/** A browser runs a longer timer at once. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

function Notice({ words }: { words?: string | false }) {
  return (
    <div role="status">
      {words && (
        <p className="sanction">
          <Icon name="block" /> {words}
        </p>
      )}
    </div>
  );
}

/** Tells a member, for as long as it lasts, that nobody hears them. */
export function MuteNotice({ room }: { room: Room }): ReactElement {
  const t = useText("moderation");
  const me = usePlayer()?.id;
  const byHost = room.members.some((it) => it.player_id === me && it.muted);
  return (
    <Notice words={room.your_mute ? describeSanction(room.your_mute) : byHost && t.hostMutedYou} />
  );
}

/** The same outside a room, where it may be a ban too. */
export function SanctionNotice(): ReactElement | null {
  // So that a change of language words it again.
  useLanguage();
  const madang = useMadang();
  const [sanction, setSanction] = useState<MadangError["sanction"] | null>(null);
  useEffect(() => {
    madang.get("/me").then(
      (me) => setSanction(me.mute),
      (error: unknown) => error instanceof MadangError && setSanction(error.sanction),
    );
  }, [madang]);
  useEffect(() => {
    if (!sanction?.ends_at) return;
    const wait = Math.min(sanction.ends_at - Date.now(), LONGEST_WAIT_MS);
    const timer = setTimeout(() => setSanction(null), wait);
    return () => clearTimeout(timer);
  }, [sanction]);
  return sanction ? <Notice words={describeSanction(sanction)} /> : null;
}
