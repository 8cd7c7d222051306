import type { Schemas } from "@madang/sdk";
import { useMadang } from "@madang/sdk/react";
import { type ReactElement, useState } from "react";
import { useText } from "../../../i18n";
import { Announce, Button, Stepper, useAction } from "../../../ui";
import { countsOf, type Pack, type SuggestedDeal } from "../packs";
import type { Definition } from "../vocabulary";
import { useEditing } from "./context";
import { comparison, fewestFor, TABLE } from "./deals";

interface Props {
  pack: Pack;
  subject: Definition | SuggestedDeal;
  onError(error: unknown): void;
}

interface Column {
  title: string;
  matches: number;
  wins: Schemas["SimulatedWins"][];
}

const USUAL_PLAYERS = 8;
const percent = (share: number) => Math.round(share * 100);

/** Has bots play a deal, or a plain table with and without a role. */
export function BotTrial({ pack, subject, onError }: Props): ReactElement {
  const t = useText("mafia-editor");
  const madang = useMadang();
  const { roleOf } = useEditing();
  const action = useAction(onError);
  const [wanted, setWanted] = useState(USUAL_PLAYERS);
  const [result, setResult] = useState<{ pack: Pack; players: number; columns: Column[] }>();
  const isDeal = "cards" in subject;
  const min = isDeal ? (subject.from ?? TABLE.min) : fewestFor(subject);
  const max = (isDeal && subject.to) || TABLE.max;
  const players = Math.min(max, Math.max(min, wanted));
  const tables = tablesOf();
  // Figures for anything but what is on the screen would mislead.
  const columns = result?.pack === pack && result.players === players ? result.columns : [];

  function tablesOf() {
    if ("cards" in subject) return [{ title: t.rate, roles: countsOf(subject, players), pack }];
    const { withRole, without, replaced } = comparison(subject, players);
    return [
      // A deal that is not finished should not stand in the way of trying a role.
      { title: t.withRole, roles: withRole, pack: { ...pack, deals: [] } },
      { title: t.withoutRole({ role: roleOf(replaced).name }), roles: without, pack: undefined },
    ];
  }

  async function play() {
    onError(undefined);
    const played: Column[] = [];
    for (const table of tables) {
      const dealt = isDeal ? { deal: subject.id } : { roles: table.roles };
      const { matches, wins } = await madang.post("/games/{game}/simulations", {
        path: { game: "mafia" },
        body: { settings: { preset: "octopus", pack: table.pack, ...dealt }, players },
      });
      played.push({ title: table.title, matches, wins });
    }
    setResult({ pack, players, columns: played });
  }

  const cards = Object.entries(tables[0]?.roles ?? {})
    .filter(([, count = 0]) => count > 0)
    .map(([role, count = 0]) => roleOf(role).name + (count > 1 ? ` ×${count}` : ""));
  return (
    <section className="card stack" aria-label={t.trial}>
      <h2>{t.trial}</h2>
      <Stepper label={t.players} value={players} min={min} max={max} onChange={setWanted} />
      <p className="soft">{t.table({ cards: cards.join(", ") })}</p>
      <Button tone="go" icon="bot" aria-disabled={action.busy} onClick={() => action.run(play)}>
        {action.busy ? t.running : t.run}
      </Button>
      <Announce>{action.busy && t.running}</Announce>
      {columns.length > 0 && <WinRates columns={columns} />}
    </section>
  );
}

function WinRates({ columns }: { columns: Column[] }) {
  const t = useText("mafia-editor");
  const isSide = (winner: string) => Object.hasOwn(t.team, winner);
  const sides = new Set(
    columns
      .flatMap((it) => it.wins)
      .filter(({ winner, rate }) => isSide(winner) || rate > 0)
      .map((it) => it.winner),
  );
  return (
    <>
      <table className="win-rates">
        <thead>
          <tr>
            <th scope="col">{t.side}</th>
            {columns.map(({ title }) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...sides].map((side) => (
            <tr key={side}>
              <th scope="row">{isSide(side) ? t.team[side as Definition["team"]] : t.nobody}</th>
              {columns.map(({ title, wins }) => {
                const found = wins.find((it) => it.winner === side);
                return (
                  <td key={title}>
                    {found && (
                      <>
                        <b>{percent(found.rate)}%</b>{" "}
                        <small>({found.interval.map(percent).join("–")})</small>
                        <meter value={found.rate} aria-hidden />
                      </>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <small>{t.played({ counts: columns.map((it) => it.matches).join(" + ") })}</small>
    </>
  );
}
