import { usePlayer } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../i18n";
import { usePicture, useRoomMedia } from "../media/RoomMedia";
import { NO_TURNS, speakingNow, takeTurns } from "../media/speaking";
import { Video } from "../media/Video";
import { useStore } from "../ui";
import type { Person } from "./members";
import "./speakers.css";

/** With more tiles than this, faces are too small to read. */
const CROWD = 12;

/**
 * At a large table, the latest speakers in pictures of their own. The server sends each video at the
 * largest size that it is shown, so these come sharp and the tiles' stay small.
 */
export function Speakers({ people }: { people: readonly Person[] }): ReactElement | null {
  const t = useText("media");
  const me = usePlayer()?.id;
  const remote = useRoomMedia()?.remote ?? [];
  const filmed = people.filter(
    ({ player_id }) =>
      player_id !== me &&
      remote.some(
        (it) => !it.anonymous && it.identity === player_id && it.stream.getVideoTracks().length > 0,
      ),
  );
  const speaking = useStore(speakingNow).filter((id) => filmed.some((it) => it.player_id === id));
  const [kept, setTurns] = useState(NO_TURNS);
  const turns = takeTurns(kept, speaking);
  if (turns !== kept) setTurns(turns);
  if (people.length <= CROWD || filmed.length === 0) return null;
  const shown = turns.shown.flatMap((id) => filmed.filter((it) => it.player_id === id));
  // It keeps its height while nobody speaks, so that the tiles never move under a finger.
  return (
    <div className="speakers" role="group" aria-label={t.speakers}>
      {shown.map((person) => (
        <Speaker
          key={person.player_id}
          person={person}
          isSpeaking={speaking.includes(person.player_id)}
        />
      ))}
      {shown.length === 0 && <p className="panel">{t.noSpeaker}</p>}
    </div>
  );
}

function Speaker({ person, isSpeaking }: { person: Person; isSpeaking: boolean }) {
  const picture = usePicture(person.player_id);
  return (
    <div className={isSpeaking ? "speaker talking" : "speaker"}>
      {picture && <Video stream={picture} />}
      <bdi className="badge">{person.nickname}</bdi>
    </div>
  );
}
