import type { GameSchemas } from "@madang/sdk";
import { useMadang, usePlayer } from "@madang/sdk/react";
import { type ReactElement, useCallback, useState } from "react";
import { useText, useTranslate } from "../i18n";
import { navigate } from "../lib/router";
import { DeviceCheckButton } from "../media/DeviceCheck";
import { devices } from "../media/devices";
import { type Draft, RoomForm } from "../room/RoomForm";
import type { Game, Mode } from "../shell/game";
import { useGames } from "../shell/games";
import { Button, toastError, useAction, useLoad } from "../ui";
import { RoomList } from "./RoomList";
import "./lobby.css";

export function Lobby(): ReactElement {
  const t = { ...useText("shell"), ...useText("lobby") };
  const { playable, placeholder } = useGames();
  const translate = useTranslate();
  const madang = useMadang<GameSchemas>();
  const nickname = usePlayer()?.nickname ?? "";
  const me = useLoad(useCallback(() => madang.get("/me"), [madang]));
  const action = useAction(toastError);
  const [creating, setCreating] = useState(false);

  const enter = (room: { id: string }) => navigate(`/room/${room.id}`);
  const create = (draft: Draft) => madang.post("/rooms", { body: { ...draft, ...devices.get() } });

  async function playNow(game: Game, { bots, ...mode }: Mode) {
    const settings = (!devices.get().camera && mode.withoutCamera) || mode.settings;
    const name = t.defaultName({ name: nickname });
    const room = await create({ name, game: game.id, settings, visibility: "private" });
    const path = { id: room.id };
    try {
      if (bots > 0) await madang.post("/rooms/{id}/bots", { path, body: { count: bots } });
      await madang.post("/rooms/{id}/start", { path });
    } finally {
      enter(room);
    }
  }

  async function quickStart(game: Game, { settings }: Mode) {
    const { preset } = settings as { preset?: string };
    const body = { game: game.id, preset, ...devices.get() };
    enter(await madang.post("/rooms/quick-join", { body }));
  }

  return (
    <div className="page stack lobby">
      <div className="row wrap spread">
        <h1>{t.greeting({ name: nickname })}</h1>
        <DeviceCheckButton tone="glass" />
      </div>
      {me.data?.room_id && (
        <p className="panel row spread">
          {t.stillIn}
          <a className="button go" href={`#/room/${me.data.room_id}`}>
            {t.goBack}
          </a>
        </p>
      )}
      {!playable && placeholder}
      {playable?.length === 0 && <p className="panel">{t.noGames}</p>}
      <div className="modes">
        {playable?.flatMap((game) =>
          game.modes.map((mode) => (
            <section
              key={`${game.id} ${translate(mode.name)}`}
              className="card mode"
              aria-label={translate(mode.name)}
            >
              <div className="cover">
                <mode.Cover />
              </div>
              <h2>{translate(mode.name)}</h2>
              <p className="soft">{translate(mode.tagline)}</p>
              <div className="row wrap">
                <Button
                  tone="primary"
                  icon="play"
                  onClick={() => action.run(() => playNow(game, mode))}
                >
                  {mode.bots > 0 ? t.withBots : t.alone}
                </Button>
                {mode.bots > 0 && (
                  <Button
                    icon="bolt"
                    title={t.quickHint}
                    onClick={() => action.run(() => quickStart(game, mode))}
                  >
                    {t.quickStart}
                  </Button>
                )}
              </div>
            </section>
          )),
        )}
      </div>
      {playable && <RoomList onCreate={playable.length ? () => setCreating(true) : undefined} />}
      {creating && playable?.[0] && (
        <RoomForm
          game={playable[0]}
          title={t.create}
          name={t.defaultName({ name: nickname })}
          onSubmit={async (draft) => enter(await create(draft))}
          onClose={() => setCreating(false)}
        />
      )}
    </div>
  );
}
