import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { useText } from "../i18n";
import { useRemembered } from "../lib/history";
import { Button } from "../ui";
import { DialogButton } from "./actions";
import { LIVE_MS, useFresh, useStaff } from "./data";
import { List } from "./List";
import { MatchList } from "./Matches";
import { Await, Facts, Link, Name, Page, Section, Time } from "./parts";
import { ReportList } from "./Reports";
import { SanctionButtons, SanctionList } from "./Sanctions";
import { RightsForm } from "./Staff";

interface Props {
  player: Schemas["ServerPlayer"];
}

function Standing({ player }: Props): ReactElement {
  const t = useText("console");
  const kind = player.verified ? "verified" : player.guest ? "guest" : "registered";
  return (
    <span className="row wrap">
      <span className="badge">{t.accountKinds[kind]}</span>
      {player.banned && <span className="badge red">{t.sanctioned.ban}</span>}
      {player.muted && <span className="badge red">{t.sanctioned.mute}</span>}
    </span>
  );
}

function Place({ player }: Props): ReactElement | null {
  const t = useText("console").places;
  if (!player.room_id) return null;
  return (
    <Link to="rooms" id={player.room_id}>
      {player.spectator ? t.watching : player.match_id ? t.playing : t.waiting}
    </Link>
  );
}

export function Players(): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const [q, setQ] = useRemembered<string>("q", "");
  const load = useCallback(
    (cursor?: string) => madang.get("/server/players", { query: { q, cursor } }),
    [madang, q],
  );
  return (
    <Page title={t.sections.players}>
      <form
        role="search"
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          setQ(String(new FormData(event.currentTarget).get("q")));
        }}
      >
        <input
          className="input"
          type="search"
          name="q"
          maxLength={255}
          defaultValue={q}
          aria-label={t.searchHint}
          placeholder={t.searchHint}
        />
        <Button type="submit" icon="search" label={t.search} />
      </form>
      <List
        name={`players ${q}`}
        load={load}
        empty={t.noPlayers}
        idOf={(it) => it.id}
        columns={[
          [t.player, (it) => <Name id={it.id} name={it.nickname} />],
          [t.account, (it) => <Standing player={it} />],
          [t.knownAs, (it) => it.username ?? it.external_id ?? <code>{it.id}</code>],
          [t.place, (it) => <Place player={it} />],
          [t.joined, (it) => <Time at={it.created_at} />],
        ]}
      />
    </Page>
  );
}

export function Player({ id }: { id: string }): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const { may } = useStaff();
  const load = useCallback(
    () => madang.get("/server/players/{id}", { path: { id } }),
    [madang, id],
  );
  const loaded = useFresh(load, LIVE_MS);
  const name = loaded.data?.nickname;
  const actions = name !== undefined && (
    <>
      <SanctionButtons id={id} name={name} />
      {may("staff") && (
        <DialogButton label={t.giveRights} title={t.rightsOf({ name })}>
          {(close) => <RightsForm playerId={id} onDone={close} />}
        </DialogButton>
      )}
    </>
  );
  // The lists are there without the player too: a deleted one's reports and sanctions are kept.
  return (
    <Page title={name ?? t.player} actions={actions}>
      <Await of={loaded}>
        {(player) => (
          <Facts
            of={[
              [t.account, <Standing player={player} />],
              [t.id, <code>{player.id}</code>],
              [t.username, player.username],
              [t.externalId, player.external_id],
              [t.place, player.room_id && <Place player={player} />],
              [t.joined, <Time at={player.created_at} />],
            ]}
          />
        )}
      </Await>
      {may("sanctions") && (
        <Section title={t.sections.sanctions}>
          <SanctionList status="all" playerId={id} />
        </Section>
      )}
      {may("reports") && (
        <Section title={t.sections.reports}>
          <ReportList playerId={id} />
        </Section>
      )}
      {may("matches") && (
        <Section title={t.sections.matches}>
          <MatchList playerId={id} />
        </Section>
      )}
    </Page>
  );
}
