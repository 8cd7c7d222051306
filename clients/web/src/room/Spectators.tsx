import type { ReactElement, ReactNode } from "react";
import { Character, type Theme } from "../art";
import { useText } from "../i18n";
import { Icon } from "../ui";
import type { Member } from "./members";
import { Tile, Tiles } from "./Tile";

interface Props {
  roomId: string;
  members: Member[];
  theme?: Theme;
  /** Laid over a member's tile. */
  overlay?(member: Member): ReactNode;
}

/** Between matches those without a seat are seen and heard too, so they have tiles. */
export function Spectators({ roomId, members, theme, overlay }: Props): ReactElement | null {
  const t = useText("room");
  if (members.length === 0) return null;
  return (
    <div className="panel stack">
      <p>
        <Icon name="eye" /> {t.watching}
      </p>
      <Tiles label={t.watching} count={members.length} small>
        {members.map((member) => (
          <Tile
            key={member.player_id}
            roomId={roomId}
            person={member}
            character={<Character theme={theme} color={member.color} />}
          >
            {overlay?.(member)}
          </Tile>
        ))}
      </Tiles>
    </div>
  );
}
