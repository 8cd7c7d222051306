import { type ReactElement, type ReactNode, Suspense } from "react";
import { Character } from "../art";
import { useText, useTranslate } from "../i18n";
import { DeviceCheckButton } from "../media/DeviceCheck";
import { modeOf } from "../shell/game";
import { useGames } from "../shell/games";
import { MessagePage } from "../shell/MessagePage";
import { JoinForm, type JoinProps } from "./JoinForm";
import { seated } from "./members";
import { ReservationBadges } from "./Reserved";

/** How often a page that shows rooms from outside asks for them again. */
export const REFRESH_MS = 5000;

/** A room from outside: who is there, what they play, and the way in. */
export function RoomPreview(
  props: JoinProps & { title: string; children?: ReactNode },
): ReactElement {
  const { title, children, ...join } = props;
  const { room } = join;
  const t = useText("shell");
  const translate = useTranslate();
  const { playable, placeholder, playableOf, nameOf } = useGames();
  if (!playable) return placeholder;
  const game = playableOf(room.game);
  if (!game) return <MessagePage title={t.unplayable({ game: nameOf(room.game) })} />;
  const theme = game.theme?.(room.effective_settings);
  return (
    <div className="page narrow stack">
      <section className="card stack message-card room-preview">
        <h1>{title}</h1>
        <p className="badge gold">{translate(modeOf(game, room.effective_settings).name)}</p>
        {room.reservation && (
          <p className="row wrap center">
            <ReservationBadges room={room} />
          </p>
        )}
        {children}
        <ul className="row wrap center">
          {seated(room).map((member) => (
            <li key={member.player_id}>
              <Character theme={theme} color={member.color} mood="happy" />
              <bdi>{member.nickname}</bdi>
            </li>
          ))}
        </ul>
        <JoinForm {...join} />
        <DeviceCheckButton />
      </section>
      <Suspense>{game.Summary && <game.Summary room={room} card={game.card} />}</Suspense>
    </div>
  );
}
