import type { GameSchemas, Room, Schemas } from "@madang/sdk";
import { type ReactElement, Suspense, useState } from "react";
import { useText, useTranslate } from "../i18n";
import { type Game, type PlayableGame, seatsOf, type Settings } from "../shell/game";
import { useGames } from "../shell/games";
import { Choice, Dialog, Field, Form, Loading, Stepper, Switch } from "../ui";
import { AdmitsChoice } from "./Admits";
import { RoomPasswordField } from "./JoinForm";
import { seated } from "./members";

export type Draft = Omit<Schemas<GameSchemas>["NewRoom"], "camera" | "microphone">;

interface Props {
  title: string;
  name: string;
  /** The game that is chosen at first. */
  game: PlayableGame;
  /** What a new room's settings are at first, if not the game's usual ones. */
  settings?: Settings;
  /** The room to edit. Without one, the form is for a new room. */
  room?: Room;
  onSubmit(draft: Draft): Promise<void>;
  onClose(): void;
}

const USUAL_CAPACITY = 8;

/** A room is for company, so a game's first mode for several players is its default. */
function defaultsOf({ modes }: Game): Settings {
  return (modes.find((mode) => mode.bots > 0) ?? modes[0]).settings;
}

export function RoomForm(props: Props): ReactElement {
  const { title, name, room, onSubmit, onClose } = props;
  const t = { ...useText("common"), ...useText("room") };
  const translate = useTranslate();
  const [id, setId] = useState(props.game.id);
  const [edited, setEdited] = useState<Record<string, Settings>>(
    room ? { [room.game]: room.settings } : props.settings ? { [id]: props.settings } : {},
  );
  const [wanted, setWanted] = useState(room && room.capacity > 1 ? room.capacity : USUAL_CAPACITY);
  const [isPrivate, setPrivate] = useState(room?.visibility === "private");
  const [admits, setAdmits] = useState(room?.admits ?? "anyone");
  const [locked, setLocked] = useState(room?.has_password ?? false);
  const { playable = [], playableOf } = useGames();
  const game = playableOf(id) ?? props.game;
  const settings = edited[id] ?? defaultsOf(game);

  const { min, max } = seatsOf(game, settings);
  const capacity = Math.min(max, Math.max(min, wanted));
  const present = room ? seated(room).length : 0;

  function submit(value: (name: string) => string) {
    const visibility = isPrivate ? "private" : "public";
    const password = locked ? value("password") || undefined : null;
    return onSubmit({
      name: value("name"),
      game: id,
      settings,
      capacity,
      visibility,
      admits,
      password,
    });
  }

  return (
    <Dialog title={title} wide onClose={onClose}>
      <Form submit={room ? t.save : title} onSubmit={submit}>
        <div className="room-form">
          <div className="stack">
            <Field name="name" label={t.name} defaultValue={name} limit="roomName" required />
            <Choice
              label={t.game}
              value={id}
              onChange={setId}
              options={playable.map((it) => ({ value: it.id, label: translate(it.name) }))}
            />
            <div>
              <Stepper
                label={t.capacity}
                value={capacity}
                min={min}
                max={max}
                onChange={setWanted}
              />
              <Switch label={t.private} value={isPrivate} onChange={setPrivate} />
              <Switch label={t.usePassword} value={locked} onChange={setLocked} />
            </div>
            {locked && (
              <RoomPasswordField
                hint={room?.has_password ? t.keepPassword : undefined}
                required={!room?.has_password}
              />
            )}
            <AdmitsChoice value={admits} onChange={setAdmits} />
          </div>
          <Suspense fallback={<Loading />}>
            <game.Setup
              card={game.card}
              settings={settings}
              players={present >= min ? present : capacity}
              onChange={(changed) => setEdited({ ...edited, [id]: changed })}
            />
          </Suspense>
        </div>
      </Form>
    </Dialog>
  );
}
