import type { ReactElement } from "react";
import { Character } from "../../../art";
import { useText } from "../../../i18n";
import { listNames } from "../../../lib/names";
import { Tile } from "../../../room/Tile";
import { Icon } from "../../../ui";
import { useMafia } from "../context";
import "./narrator.css";

/** A narrator who was never dealt in has a tile beside the players'. */
export function NarratorTile(): ReactElement | null {
  const t = useText("mafia-narrator");
  const { room, view, theme, playerOf } = useMafia();
  const { narrator } = view;
  if (!narrator || playerOf(narrator.player_id)) return null;
  return (
    <Tile
      roomId={room.id}
      person={narrator}
      className="narrator"
      character={<Character theme={theme} color={narrator.color} />}
    >
      <div className="tags">
        <span className="badge gold">
          <Icon name="book" /> {t.narrator}
        </span>
      </div>
    </Tile>
  );
}

/** For the narrator at night: whom a player has chosen, and whether they are done. */
export function NightChoice({ id }: { id: string }): ReactElement | null {
  const t = useText("mafia");
  const { view, playerOf } = useMafia();
  const own = view.controls?.players.find((it) => it.player_id === id);
  const chosen = own?.abilities.flatMap((it) => [it.selection, it.second]).filter(Boolean) ?? [];
  const names = listNames(chosen.map((target) => playerOf(target)?.nickname));
  if (view.phase.kind !== "night" || !own || !(names || own.confirmed)) return null;
  return (
    <p className={own.confirmed ? "own-vote locked" : "own-vote"}>
      <Icon
        name={own.confirmed ? "lock" : "target"}
        label={own.confirmed ? t.confirmed : t.chosen}
      />
      <bdi>{names}</bdi>
    </p>
  );
}
