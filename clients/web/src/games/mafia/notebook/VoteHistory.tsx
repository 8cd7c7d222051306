import type { ReactElement } from "react";
import { Character } from "../../../art";
import { useText } from "../../../i18n";
import { listNames } from "../../../lib/names";
import { useMafia } from "../context";
import { EventLine } from "../events";
import { tally } from "../log";
import { type Round, roundsOf } from "./rounds";

/** The latest day comes first. */
export function VoteHistory(): ReactElement {
  const t = useText("mafia-notebook");
  const rounds = roundsOf(useMafia().log);
  if (rounds.length === 0) return <p className="soft">{t.noVotes}</p>;
  return <>{rounds.map((round, index) => <Day key={index} {...round} />).reverse()}</>;
}

function Day({ turn, totals, votes, outcome }: Round) {
  const t = useText("mafia-notebook");
  const title = useText("mafia-events").phases.discussion({ turn });
  const { theme, playerOf, narrate } = useMafia();
  const voters = tally(votes ?? []);
  const skipped = votes?.filter((it) => !it.target).map((it) => playerOf(it.voter)?.nickname) ?? [];
  const person = (id: string) => (
    <>
      <Character theme={theme} color={playerOf(id)?.color ?? ""} still />
      <bdi>{playerOf(id)?.nickname}</bdi>
    </>
  );
  return (
    <div className="vote-round" role="group" aria-label={title}>
      <h3>{title}</h3>
      <dl>
        {totals.map(({ target, votes: count }) => (
          <div key={target}>
            <dt className="row">
              <span className="badge red">{count}</span>
              {person(target)}
            </dt>
            <dd className="row wrap">
              {voters.get(target)?.map((voter) => (
                <span key={voter} className="badge">
                  {person(voter)}
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {!votes && <small>{t.secret}</small>}
      {skipped.length > 0 && <small>{t.skipped({ names: listNames(skipped) })}</small>}
      {outcome.map((event, index) => {
        const narration = narrate(event);
        return narration && <EventLine key={index} narration={narration} />;
      })}
    </div>
  );
}
