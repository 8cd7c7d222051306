import type { GameEvent, Schemas } from "@madang/sdk";

/** One count of votes, and what came of it. */
export interface Round {
  turn: number;
  totals: Schemas["MafiaVoteTotal"][];
  /** Null under a secret ballot. */
  votes: Schemas["MafiaVote"][] | null;
  outcome: GameEvent[];
}

const OUTCOMES = [
  "nominated",
  "no_nomination",
  "verdicts_cast",
  "executed",
  "acquitted",
  "trial_cancelled",
  "tied",
  "all_stay",
];

export function roundsOf(log: readonly GameEvent[]): Round[] {
  const rounds: Round[] = [];
  let turn = 0;
  let votes: Round["votes"] = null;
  for (const event of log) {
    if (event.type === "phase_began") turn = event.turn;
    else if (event.type === "votes_cast") votes = event.votes;
    else if (event.type === "votes_counted") {
      const totals = [...event.totals].sort((a, b) => b.votes - a.votes);
      rounds.push({ turn, totals, votes, outcome: [] });
      votes = null;
    } else if (OUTCOMES.includes(event.type) && rounds.at(-1)?.turn === turn) {
      rounds.at(-1)?.outcome.push(event);
    }
  }
  return rounds;
}
