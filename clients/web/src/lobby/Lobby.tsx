import type { GameSchemas } from "@madang/sdk";
import { useMadang, usePlayer } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText, useTranslate } from "../i18n";
import { navigate } from "../lib/router";
import { DeviceCheckButton } from "../media/DeviceCheck";
import { devices } from "../media/devices";
import { LatestSeasons } from "../records/Seasons";
import { CodeForm } from "../room/JoinForm";
import { useMayLeaveRoom } from "../room/joining";
import { FindMatchButton } from "../room/queue/FindMatch";
import { type Draft, RoomForm } from "../room/RoomForm";
import type { Game, Mode } from "../shell/game";
import { useFreshGames, useGames } from "../shell/games";
import { Button, Dialog, Icon, toastError, useAction } from "../ui";
import { Reservations } from "./Reservations";
import { RoomList } from "./RoomList";
import "./lobby.css";

export function Lobby(): ReactElement {
  const t = { ...useText("shell"), ...useText("lobby") };
  const { playable, placeholder } = useGames();
  useFreshGames();
  const translate = useTranslate();
  const madang = useMadang<GameSchemas>();
  const nickname = usePlayer()?.nickname ?? "";
  const mayLeaveRoom = useMayLeaveRoom();
  const action = useAction(toastError);
  const [dialog, setDialog] = useState<"create" | "code" | null>(null);
  const { withCode } = useText("joining");

  const enter = (room: { id: string }) => navigate(`/room/${room.id}`);
  const create = (draft: Draft) => madang.post("/rooms", { body: { ...draft, ...devices.get() } });
  const move = (go: () => unknown) => action.run(async () => (await mayLeaveRoom()) && go());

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
        <div className="row wrap lobby-actions">
          {playable?.[0] && (
            <Button tone="go" icon="plus" onClick={() => setDialog("create")}>
              {t.create}
            </Button>
          )}
          {playable?.[0] && <FindMatchButton />}
          <Button icon="link" onClick={() => setDialog("code")}>
            {withCode}
          </Button>
          <DeviceCheckButton tone="glass" />
        </div>
      </div>
      {playable ? <Reservations /> : placeholder}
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
                {!mode.needsPeople && (
                  <Button
                    tone="primary"
                    icon="play"
                    onClick={() => move(() => playNow(game, mode))}
                  >
                    {mode.bots > 0 ? t.withBots : t.alone}
                  </Button>
                )}
                {(mode.bots > 0 || mode.needsPeople) && (
                  <Button
                    icon="bolt"
                    title={t.quickHint}
                    onClick={() => move(() => quickStart(game, mode))}
                  >
                    {t.quickStart}
                  </Button>
                )}
                {mode.links?.map(({ label, icon, page }) => (
                  <a key={page} className="button" href={`#/game/${game.id}/${page}`}>
                    <Icon name={icon} /> {translate(label)}
                  </a>
                ))}
              </div>
            </section>
          )),
        )}
      </div>
      {playable && <LatestSeasons status="running" />}
      {playable && <RoomList />}
      {dialog === "code" && (
        <Dialog title={withCode} onClose={() => setDialog(null)}>
          <CodeForm />
        </Dialog>
      )}
      {dialog === "create" && playable?.[0] && (
        <RoomForm
          game={playable[0]}
          title={t.create}
          name={t.defaultName({ name: nickname })}
          onSubmit={async (draft) => {
            if (await mayLeaveRoom()) enter(await create(draft));
          }}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}
