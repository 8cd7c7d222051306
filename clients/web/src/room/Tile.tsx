import { useMatch, usePlayer, useRoom } from "@madang/sdk/react";
import { type CSSProperties, type ReactElement, type ReactNode, useEffect, useState } from "react";
import { useText } from "../i18n";
import { MediaMarks } from "../media/MediaMarks";
import { usePicture, useVoice } from "../media/RoomMedia";
import { useSpeaking } from "../media/speaking";
import { Video } from "../media/Video";
import { useIsSilenced } from "../moderation/silence";
import { Icon, Verified } from "../ui";
import type { Person } from "./members";
import { PresenceMark } from "./Presence";
import "./tile.css";

const BUBBLE_MS = 5000;

interface Props {
  roomId: string;
  person: Person;
  /** It fills the tile, or sits in a corner of their video. */
  character: ReactNode;
  className?: string;
  /** Beside the name. */
  marks?: ReactNode;
  /** Laid over the picture. */
  children?: ReactNode;
}

export function Tile(props: Props): ReactElement {
  const { person, className } = props;
  const t = { ...useText("common"), ...useText("moderation") };
  const isMe = usePlayer()?.id === person.player_id;
  const { room } = useRoom(props.roomId);
  const picture = usePicture(person.player_id);
  const speaking = useSpeaking(person.player_id, useVoice(person.player_id));
  const line = useLatestLine(props.roomId, person.player_id);
  const isSilenced = useIsSilenced()(person.player_id);
  const member = room?.members.find((it) => it.player_id === person.player_id);
  return (
    <li
      className={["tile", isMe && "mine", speaking && "speaking", className]
        .filter(Boolean)
        .join(" ")}
      style={{ "--tint": person.color } as CSSProperties}
    >
      <div className={picture ? "picture live" : "picture"}>
        {picture && <Video stream={picture} mirrored={isMe} />}
        {props.character}
        <PresenceMark roomId={props.roomId} playerId={person.player_id} />
        {speaking && <Icon name="microphone" />}
        {line && !isSilenced && (
          <p key={line} className="bubble" aria-hidden>
            <span>{line}</span>
          </p>
        )}
      </div>
      <div className="plate">
        <bdi>{person.nickname}</bdi>
        <Verified player={member} />
        {isMe && <span className="badge gold you">{t.you}</span>}
        <span className="marks">
          {props.marks}
          {member?.muted && <Icon name="block" label={t.mutedByHost} />}
          {isSilenced && <Icon name="speakerOff" label={t.silenced} />}
          <MediaMarks playerId={person.player_id} />
        </span>
      </div>
      {props.children}
    </li>
  );
}

interface TilesProps {
  label: string;
  count: number;
  /** A strip, under something that has the stage. */
  small?: boolean;
  children: ReactNode;
}

/** A grid of tiles that picks its columns by their number. */
export function Tiles({ label, count, small, children }: TilesProps): ReactElement {
  const columns =
    count === 5 || count === 6 ? 3 : count > 18 ? 8 : count > 10 ? 6 : count > 8 ? 5 : 4;
  return (
    <ul
      className={small ? "tiles small" : "tiles"}
      aria-label={label}
      style={
        {
          "--count": count,
          "--columns": small ? 8 : columns,
          "--rows": Math.ceil(count / columns),
        } as CSSProperties
      }
    >
      {children}
    </ul>
  );
}

/** What a player has just said, for a few seconds. Lines from before the tile was drawn are old. */
function useLatestLine(roomId: string, playerId: string): string | undefined {
  const { log } = useMatch(roomId);
  const lines = log.filter((event) => event.type === "chat").filter((it) => it.from === playerId);
  const latest = lines.at(-1)?.text;
  const mark = `${lines.length} ${latest}`;
  const [faded, setFaded] = useState(mark);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(mark), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [mark]);
  return mark === faded ? undefined : latest;
}
