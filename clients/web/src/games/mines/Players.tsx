// What a battle and co-op both show of their players.
import type { Room, Schemas } from "@madang/sdk";
import { useMatch } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { Character, colorOf } from "../../art";
import { useText } from "../../i18n";
import { Tile, Tiles } from "../../room/Tile";
import { Button, Dialog, Form } from "../../ui";

export type Player = Schemas["MinesRival"] & { color: string };

export function withColors(room: Room, players: Schemas["MinesRival"][]): Player[] {
  return players.map((player) => {
    const member = room.members.find((it) => it.player_id === player.player_id);
    const nickname = member?.nickname ?? player.nickname;
    return { ...player, nickname, color: member?.color ?? colorOf(player.player_id) };
  });
}

interface Props {
  roomId: string;
  label: string;
  players: Player[];
  safeCells: number;
}

/** Each player's video, and how much of the board they have opened. */
export function Progress({ roomId, label, players, safeCells }: Props): ReactElement {
  return (
    <Tiles label={label} count={players.length}>
      {players.map((player) => {
        const { player_id, nickname, color, state, opened } = player;
        const mood = state === "won" ? "happy" : state === "lost" ? "worried" : "idle";
        return (
          <Tile
            key={player_id}
            roomId={roomId}
            person={player}
            character={<Character color={color} mood={mood} />}
          >
            <progress aria-label={nickname} max={safeCells} value={opened} />
            <span className="badge corner">{Math.floor((100 * opened) / safeCells)}%</span>
          </Tile>
        );
      })}
    </Tiles>
  );
}

export function Resign({ roomId, warning }: { roomId: string; warning: string }): ReactElement {
  const t = useText("mines");
  const { send } = useMatch(roomId);
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setAsking(true)}>
        {t.resign}
      </Button>
      {isAsking && (
        <Dialog title={t.resign} onClose={() => setAsking(false)}>
          <Form
            submit={t.resign}
            tone="danger"
            onSubmit={() => send({ type: "resign", phase: null })}
          >
            <p>{warning}</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
