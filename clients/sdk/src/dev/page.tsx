// `dev`'s page: every viewer side by side, under the match's controls.
import { type FormEvent, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { act, Seat } from "./Seat.js";
import type { DevState } from "./state.js";

const STYLE = `
body { margin: 0; padding: 12px; font: 15px/1.4 system-ui, sans-serif; color: #fff7e8; background: #1d1648 }
#root, .seat { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 8px }
h1, h2 { margin: 0 auto 0 0; font-size: 1.1rem }
header, form, nav { display: flex; flex-wrap: wrap; align-items: center; gap: 8px }
nav input { flex: 1 }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr)); gap: 12px }
button, input, select { padding: 4px 10px; border: 0; border-radius: 9px; font: inherit; color: #231942; accent-color: #ffcf4d }
button { font-weight: 600; background: #c9b2ff; cursor: pointer }
button:disabled { opacity: 0.5; cursor: default }
nav button:first-child { min-width: 9.5em; background: #ffcf4d }
header { min-height: 30px }
form { flex: 0 1 640px }
form label:last-of-type { display: flex; flex: 1 1 200px; align-items: center; gap: 6px }
form label:last-of-type input { flex: 1; min-width: 0 }
input[type="number"] { width: 4.5em }
summary { cursor: pointer }
small { font-weight: 400; color: #d9d2f5 }
iframe { width: 100%; border: 0; border-radius: 14px; background: #fff7e8 }
pre { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }
.seat { padding: 10px; border-radius: 18px; background: #2e2566 }
[role="alert"] { padding: 12px; border-radius: 12px; color: #8a1229; background: #ffd9dc }`;

type Match = NonNullable<DevState["match"]>;

function NewMatch({ match }: { match: Match }) {
  function start(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const settings = String(form.get("settings"));
    void act({ type: "new", players: Number(form.get("players")), settings });
  }
  const [min, max] = match.players;
  return (
    <form onSubmit={start}>
      <label>
        Players <input name="players" type="number" min={min} max={max} defaultValue={min} />
      </label>
      <label>
        Settings <input name="settings" placeholder={JSON.stringify(match.settings)} />
      </label>
      <button>New match</button>
    </form>
  );
}

function Timeline({ match: { position, steps, isPaused } }: { match: Match }) {
  const seek = (to: number) => act({ type: "seek", position: to });
  return (
    <nav aria-label="Timeline">
      <button onClick={() => act({ type: "pause", isPaused: !isPaused })}>
        {isPaused ? "Play from here" : "Pause"}
      </button>
      <button onClick={() => act({ type: "skip" })}>Next phase</button>
      <button disabled={position === 0} onClick={() => seek(position - 1)}>
        Step back
      </button>
      <button disabled={position === steps - 1} onClick={() => seek(position + 1)}>
        Step forward
      </button>
      <input
        type="range"
        aria-label="Step"
        max={steps - 1}
        value={position}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
    </nav>
  );
}

function Page() {
  const [{ build, error, match }, setState] = useState<DevState>({
    build: 0,
    error: null,
    match: null,
  });
  const [language, setLanguage] = useState("en");
  useEffect(() => {
    const source = new EventSource("/state");
    source.onmessage = ({ data }) => setState(JSON.parse(data));
    source.onerror = () => setState((it) => ({ ...it, build: 0, error: "`dev` has stopped." }));
    return () => source.close();
  }, []);
  const winners = match?.seats[0]?.show.match?.winners;

  return (
    <>
      <style>{STYLE}</style>
      {error && <pre role="alert">{error}</pre>}
      {match && (
        <>
          <header>
            <h1>{match.name[language]}</h1>
            <select
              aria-label="Language"
              value={language}
              onChange={({ target }) => setLanguage(target.value)}
            >
              {Object.keys(match.name).map((it) => (
                <option key={it}>{it}</option>
              ))}
            </select>
            <NewMatch match={match} />
          </header>
          <Timeline match={match} />
          <div role="status">
            <b>{match.phase}</b> {match.secondsLeft !== null && `${match.secondsLeft} s`} · step{" "}
            {match.position + 1} of {match.steps}: {match.input}
            {winners && <b> · Won by {winners.join(", ") || "nobody"}</b>}
          </div>
          <main key={build}>
            {match.seats.map((seat) => (
              <Seat key={seat.name} seat={seat} language={language} />
            ))}
          </main>
          <details>
            <summary>State</summary>
            <pre>{JSON.stringify(match.state, null, 2)}</pre>
          </details>
        </>
      )}
    </>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(<Page />);
