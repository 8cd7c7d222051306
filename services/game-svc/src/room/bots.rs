//! Making the moves of a match's bots. They are journaled as a player's are, so a replay runs no bot.

use madang_engine::{Bots, Input, Submitted};
use madang_protocol::{MatchId, Millis};

use super::{record::Record, round::Live, state::Current};

/// Past this, the bots go on in the next round, so that they never keep a human waiting.
const MOVES_PER_ROUND: usize = 32;

/// The running match's bots, if it has any. After a recovery they are made again from its log.
#[derive(Default)]
pub struct Driver(Option<(MatchId, Bots)>);

impl Driver {
    pub fn next_due(&self) -> Option<Millis> {
        self.0.as_ref().and_then(|(_, bots)| bots.next_due())
    }

    fn bots_of(&mut self, Current { start, rules, game, .. }: &Current) -> Option<&mut Bots> {
        if self.0.as_ref().is_none_or(|(match_id, _)| match_id != game.id()) {
            let roster = game.roster();
            let bots = rules.bots(&start.setup, roster, roster.bots(), &mut rand::make_rng());
            self.0 = Some((game.id().clone(), bots.ok()?));
        }
        self.0.as_mut().map(|(_, bots)| bots)
    }
}

impl Live<'_> {
    /// Makes the bots' moves that are due.
    pub async fn move_bots(&mut self) {
        if self.state.game().is_none_or(|game| game.roster().bots().is_empty()) {
            self.bots = Driver::default();
            return;
        }
        for _ in 0..MOVES_PER_ROUND {
            let at = self.now();
            let Some(current) = &mut self.state.current else { return };
            // A move that comes after a deadline was meant for the phase that is over.
            if current.game.next_deadline().is_some_and(|due| due <= at) {
                return;
            }
            match self.bots.bots_of(current).and_then(|bots| bots.play(&mut current.game, at)) {
                None => return,
                Some(Ok(Submitted::Applied(input))) => {
                    self.state.note_applied(&input, None, at);
                    self.record_applied(&Record::Input { at, input, id: None });
                }
                Some(Ok(Submitted::NeedsDraw(job))) => {
                    if let Ok(draw) = self.post.hub.draws.run(job).await {
                        self.input(Input::Draw { draw });
                    }
                }
                // Which bot was refused what is a secret of the match, so it is not logged.
                Some(Err(_)) => {}
            }
        }
    }
}
