import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { type ServerText, useText, useTranslate } from "../../../i18n";
import { errorCode } from "../../../i18n/errors";
import { navigate } from "../../../lib/router";
import { devices } from "../../../media/devices";
import { ShareButton } from "../../../records/ShareButton";
import { useMayLeaveRoom } from "../../../room/joining";
import type { GameCard } from "../../../shell/game";
import { MessagePage } from "../../../shell/MessagePage";
import {
  Button,
  confirm,
  Failure,
  Icon,
  Loading,
  toastError,
  useAction,
  useLoad,
} from "../../../ui";
import { type Pack, type SuggestedDeal, usePackList, withRoles } from "../packs";
import { RoleCards, useRoles } from "../roles";
import { plain } from "../themes";
import { TABLE } from "./deals";
import { draftStore, openEditor, PACKS_PATH } from "./draft";
import { exportPack } from "./files";

interface Props {
  card: GameCard;
  id: string;
  playerId: string;
}

function range(from: number, to: number): string {
  return from === to ? `${from}` : `${from}–${to}`;
}

/** The tables that get each of a role's cards: "4+, 7–9". */
function sizesOf(deal: SuggestedDeal, role: string): string {
  const [min, max] = [deal.from ?? TABLE.min, deal.to ?? TABLE.max];
  const cards = deal.cards.filter((it) => it.role === role);
  if (min === max) return `×${cards.length}`;
  return cards
    .map(({ from, to }) => {
      const first = Math.max(from ?? min, min);
      return to && to < max ? range(first, to) : `${first}+`;
    })
    .join(", ");
}

/** Where a pack's link leads. */
export function PackPage({ card: games, id: typed, playerId }: Props): ReactElement {
  const t = useText("mafia-editor");
  const { defaultName } = useText("lobby");
  const madang = useMadang();
  const translate = useTranslate();
  const mayLeaveRoom = useMayLeaveRoom();
  const action = useAction(toastError);
  const listed = usePackList().data;
  const { data, error, reload } = useLoad(
    useCallback(
      () => madang.get("/games/{game}/packs/{id}", { path: { game: "mafia", id: typed } }),
      [madang, typed],
    ),
  );
  const roles = (data?.pack as Pack | undefined)?.roles ?? [];
  // The game's own cards are in more languages than the library's data.
  const card = data?.origin === "library" ? games : withRoles(games, roles);
  const roleOf = useRoles(card, plain);
  if (errorCode(error) === "pack_not_found") return <MessagePage title={t.errors.pack_not_found} />;
  if (!data) return error ? <Failure error={error} retry={reload} /> : <Loading />;

  const { id, origin } = data;
  const pack = data.pack as Pack;
  const name = translate(pack.name as ServerText);
  const isOwn = listed?.some((it) => it.id === id && it.origin === "saved");

  async function makeRoom() {
    if (!(await mayLeaveRoom())) return;
    const [deal] = pack.deals ?? [];
    const room = await madang.post("/rooms", {
      body: {
        name: defaultName({ name: madang.player?.nickname ?? "" }),
        game: "mafia",
        settings: { preset: "octopus", pack: id },
        capacity: deal?.to ?? TABLE.max,
        visibility: "private",
        ...devices.get(),
      },
    });
    navigate(`/room/${room.id}`);
  }

  async function remove() {
    if (!(await confirm({ title: t.deleteTitle, warning: t.deleteWarning, yes: t.delete }))) return;
    await madang.delete("/games/{game}/packs/{id}", { path: { game: "mafia", id } });
    if (draftStore.get()?.id === id) draftStore.set(null);
    navigate(PACKS_PATH, { replace: true });
  }

  return (
    <>
      <div className="row wrap spread">
        <h1>{name}</h1>
        <a className="button glass" href={`#${PACKS_PATH}`}>
          <Icon name="back" /> {t.packs}
        </a>
      </div>
      <section className="card stack">
        {pack.description && <p>{translate(pack.description as ServerText)}</p>}
        {origin !== "library" && (
          <div className="row wrap">
            <Button tone="primary" icon="play" onClick={() => action.run(makeRoom)}>
              {t.makeRoom}
            </Button>
            <ShareButton label={t.share} path={`#${PACKS_PATH}/${id}`} />
            {listed && (
              <Button onClick={() => openEditor(playerId, pack, isOwn ? id : undefined)}>
                {isOwn ? t.edit : t.copy}
              </Button>
            )}
            <Button onClick={() => exportPack(pack, name)}>{t.export}</Button>
            {isOwn && (
              <Button tone="danger" onClick={() => action.run(remove)}>
                {t.delete}
              </Button>
            )}
          </div>
        )}
        {origin === "saved" && <small>{t.byPlayer}</small>}
        <h2>{t.roles}</h2>
        <RoleCards
          card={card}
          theme={plain}
          deal={Object.fromEntries(roles.map((it) => [it.id, 1]))}
          written={roles}
        />
        {Boolean(pack.deals?.length) && (
          <>
            <h2>{t.deals}</h2>
            <small>{t.dealHint}</small>
          </>
        )}
        {pack.deals?.map((deal) => (
          <div key={deal.id}>
            <h3>
              {translate(deal.name as ServerText)}{" "}
              <span className="badge">
                <Icon name="people" label={t.players} />{" "}
                {range(deal.from ?? TABLE.min, deal.to ?? TABLE.max)}
              </span>
            </h3>
            {deal.description && <p>{translate(deal.description as ServerText)}</p>}
            <p className="row wrap dealt-cards">
              {[...new Set(deal.cards.map((it) => it.role))].map((role) => (
                <span key={role}>
                  <b>{roleOf(role).name}</b> {sizesOf(deal, role)}
                </span>
              ))}
            </p>
          </div>
        ))}
      </section>
    </>
  );
}
