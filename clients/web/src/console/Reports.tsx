import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useCallback } from "react";
import { useText } from "../i18n";
import { useRemembered } from "../lib/history";
import { navigate } from "../lib/router";
import { Choice, Field, toast } from "../ui";
import { ActButton, ChangeForm, DialogButton } from "./actions";
import { Chat } from "./Chat";
import { LIVE_MS, useFresh, useStaff } from "./data";
import { List } from "./List";
import { Actor, Await, Facts, Link, Name, Page, Section, Time } from "./parts";
import { SanctionButtons, SanctionList } from "./Sanctions";

const STATUSES = ["open", "resolved"] as const;
type Status = (typeof STATUSES)[number];

export function Reports(): ReactElement {
  const t = useText("console");
  const [status, setStatus] = useRemembered<Status>("status", "open");
  const options = STATUSES.map((value) => ({ value, label: t.reportStatus[value] }));
  return (
    <Page title={t.sections.reports}>
      <Choice label={t.status} hideLabel value={status} onChange={setStatus} options={options} />
      <ReportList status={status} />
    </Page>
  );
}

export function ReportList(props: { status?: Status; playerId?: string }): ReactElement {
  const { status, playerId: player_id } = props;
  const t = useText("console");
  const madang = useMadang();
  const load = useCallback(
    (cursor?: string) => madang.get("/server/reports", { query: { status, player_id, cursor } }),
    [madang, status, player_id],
  );
  return (
    <List
      name={`reports ${status}`}
      load={load}
      refreshMs={LIVE_MS}
      empty={status === "open" ? t.noOpenReports : t.noReports}
      idOf={(it) => it.id}
      columns={[
        [
          t.report,
          (it) => (
            <Link to="reports" id={it.id}>
              <bdi>{it.nickname ?? t.deletedPlayer}</bdi>: {t.reasons[it.reason]}
            </Link>
          ),
        ],
        [t.lastLine, (it) => it.evidence.at(-1) && <q dir="auto">{it.evidence.at(-1)?.text}</q>],
        [t.reporter, (it) => <Name id={it.reporter_id} name={it.reporter_nickname} />],
        [t.when, (it) => <Time at={it.created_at} />],
        [
          t.outcome,
          (it) => it.outcome ?? <span className="badge gold">{t.reportStatus.open}</span>,
        ],
      ]}
    />
  );
}

export function Report({ id }: { id: string }): ReactElement {
  const madang = useMadang();
  const load = useCallback(
    () => madang.get("/server/reports/{id}", { path: { id } }),
    [madang, id],
  );
  return <Await of={useFresh(load, LIVE_MS)}>{(report) => <Case report={report} />}</Await>;
}

function Case({ report }: { report: Schemas["Report"] }): ReactElement {
  const t = useText("console");
  const { may, id: ownId } = useStaff();
  const { player_id: playerId, match_id: matchId, room_id: roomId, held_back: isHeld } = report;
  const name = report.nickname ?? t.deletedPlayer;
  return (
    <Page
      title={`${name}: ${t.reasons[report.reason]}`}
      actions={playerId !== ownId && <Decisions report={report} name={name} />}
    >
      <Facts
        of={[
          [t.player, <Name id={playerId} name={report.nickname} />],
          [t.externalId, report.external_id],
          [t.reporter, <Name id={report.reporter_id} name={report.reporter_nickname} />],
          [t.reporterSays, report.text && <q dir="auto">{report.text}</q>],
          [t.when, <Time at={report.created_at} />],
          [t.room, roomId && <Link to="rooms" id={roomId} />],
          [t.match, matchId && !isHeld && <Link to="matches" id={matchId} />],
          [t.outcome, report.outcome ?? t.reportStatus.open],
          [t.resolvedBy, report.resolved_by && <Actor actor={report.resolved_by} />],
          [t.keptUntil, <Time at={report.expires_at} />],
        ]}
      />
      <Section title={t.evidence}>
        {isHeld && <p className="notice">{t.heldBack}</p>}
        <Chat lines={report.evidence} marked={playerId} />
      </Section>
      {may("sanctions") && (
        <Section title={t.sections.sanctions}>
          <SanctionList status="all" playerId={playerId} />
        </Section>
      )}
      <Section title={t.reportsOf({ name })}>
        <ReportList playerId={playerId} />
      </Section>
    </Page>
  );
}

function Decisions({ report, name }: { report: Schemas["Report"]; name: string }): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const isOpen = report.status === "open";
  async function resolve(outcome: string) {
    const path = { id: report.id };
    await madang.post("/server/reports/{id}/resolve", { path, body: { outcome } });
    if (isOpen) navigate("/reports");
    return t.resolved({ outcome });
  }
  return (
    <>
      <SanctionButtons id={report.player_id} name={name} onImposed={isOpen ? resolve : undefined} />
      {isOpen && <ActButton label={t.dismiss} act={() => resolve(t.dismissed)} />}
      <DialogButton label={isOpen ? t.resolve : t.changeOutcome}>
        {(close) => (
          <ChangeForm
            submit={t.resolve}
            onSubmit={(it) => resolve(it("outcome")).then(toast).then(close)}
          >
            <Field
              name="outcome"
              label={t.outcome}
              hint={t.outcomeHint}
              defaultValue={report.outcome ?? ""}
              required
              data-autofocus
            />
          </ChangeForm>
        )}
      </DialogButton>
    </>
  );
}
