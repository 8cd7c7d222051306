import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText, useTranslate } from "../i18n";
import { navigate } from "../lib/router";
import { Choice, Field } from "../ui";
import { ChangeForm } from "./actions";
import { useStaff } from "./data";
import { useGameWords } from "./words";

type Body = Schemas["NewSeason"];

const USUAL_LENGTH_MS = 90 * 86_400_000;
const POINTS = { win: 3, loss: 0, leave: -1 };
const OUTCOMES = ["win", "loss", "leave"] as const;
const SCORINGS = ["rating", "points"] as const;
const ROOMS = ["public", "all", "reserved"] as const;
/** No preset's id has a space. */
const [RATED, OWN] = [" rated", " own"];

/** As a `datetime-local` input holds it: to the minute, in the browser's time zone. */
function localTime(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function TimeField(props: { name: string; label: string; at: number; hint?: string }) {
  const { at, ...field } = props;
  return <Field {...field} type="datetime-local" defaultValue={localTime(at)} required />;
}

export function NewSeason(): ReactElement {
  const t = useText("console");
  const madang = useMadang();
  const translate = useTranslate();
  const words = useGameWords();
  const { games } = useStaff();
  const [now] = useState(Date.now);
  const [gameId, setGameId] = useState("");
  const [rules, setRules] = useState(RATED);
  const [scoring, setScoring] = useState<(typeof SCORINGS)[number]>("rating");
  const [rooms, setRooms] = useState<(typeof ROOMS)[number]>("public");
  const game = games.find((it) => it.id === gameId) ?? games[0];
  const presets = game?.presets ?? [];

  async function create(value: (name: string) => string) {
    let settings: unknown = presets.find((it) => it.id === rules)?.settings;
    try {
      if (rules === OWN) settings = JSON.parse(value("settings").trim());
    } catch {
      return Promise.reject(t.notJson);
    }
    const [win, loss, leave] = OUTCOMES.map((it) => Number(value(it)));
    const body = {
      name: value("name"),
      game: game?.id,
      starts_at: Date.parse(value("starts_at")),
      ends_at: Date.parse(value("ends_at")),
      settings,
      scoring,
      points: scoring === "points" ? { win, loss, leave } : undefined,
      rooms,
    };
    // The server checks the game's settings, whose shape only it knows.
    const { id } = await madang.post("/server/seasons", { body: body as Body });
    navigate(`/seasons/${id}`);
  }

  return (
    <ChangeForm submit={t.create} onSubmit={create}>
      <Field name="name" label={t.name} required data-autofocus />
      <Choice
        label={t.game}
        value={game?.id ?? ""}
        onChange={(id) => {
          setGameId(id);
          setRules(RATED);
        }}
        options={games.map(({ id }) => ({ value: id, label: words.game(id) }))}
      />
      <TimeField name="starts_at" label={t.starts} at={now} hint={t.startsHint} />
      <TimeField name="ends_at" label={t.ends} at={now + USUAL_LENGTH_MS} />
      <Choice
        label={t.settingsThatCount}
        value={rules}
        onChange={setRules}
        options={[
          { value: RATED, label: t.anyRated },
          ...presets.map(({ id, name }) => ({ value: id, label: translate(name) })),
          { value: OWN, label: t.ownSettings },
        ]}
      />
      {rules === OWN && (
        <Field name="settings" label={t.settingsJson} hint={t.settingsHint} required />
      )}
      <Choice
        label={t.scoring}
        value={scoring}
        onChange={setScoring}
        options={SCORINGS.map((value) => ({ value, label: t.scorings[value] }))}
      />
      {scoring === "points" && (
        <div className="points">
          {OUTCOMES.map((name) => (
            <Field
              key={name}
              name={name}
              label={t.pointsFor[name]}
              type="number"
              min={-100}
              max={100}
              defaultValue={POINTS[name]}
              required
            />
          ))}
        </div>
      )}
      <Choice
        label={t.roomsThatCount}
        value={rooms}
        onChange={setRooms}
        options={ROOMS.map((value) => ({ value, label: t.seasonRooms[value] }))}
      />
    </ChangeForm>
  );
}

export function EditSeason(props: {
  season: Schemas["ServerSeason"];
  onDone(): void;
}): ReactElement {
  const { season, onDone } = props;
  const [t, common] = [useText("console"), useText("common")];
  const madang = useMadang();
  async function save(value: (name: string) => string) {
    // A time that was not touched keeps its seconds.
    const time = (name: "starts_at" | "ends_at") =>
      ["", localTime(season[name])].includes(value(name)) ? undefined : Date.parse(value(name));
    const body = { name: value("name"), starts_at: time("starts_at"), ends_at: time("ends_at") };
    await madang.patch("/server/seasons/{id}", { path: { id: season.id }, body });
    onDone();
  }
  return (
    <ChangeForm submit={common.save} onSubmit={save}>
      <Field name="name" label={t.name} defaultValue={season.name} required data-autofocus />
      {season.status === "upcoming" && (
        <TimeField name="starts_at" label={t.starts} at={season.starts_at} />
      )}
      {["upcoming", "running"].includes(season.status) && (
        <TimeField name="ends_at" label={t.ends} at={season.ends_at} />
      )}
    </ChangeForm>
  );
}
