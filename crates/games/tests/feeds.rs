//! In every game, a viewer's frames are the difference of their views, and nothing more.

use madang_engine::{AnyGame, Dice, Feed, Input, Match, Roster, Submitted};
use madang_protocol::{Millis, Viewer, json};
use rand::SeedableRng;
use serde_json::Value;

const INPUTS_PER_MATCH: usize = 250;
const CLOCKS: [&str; 2] = ["/now", "/board/elapsed_ms"];

struct Client {
    viewer: Viewer,
    feed: Feed,
    view: Value,
}

impl Client {
    /// Says whether a patch came.
    fn follow(&mut self, game: &Match, now: Millis) -> bool {
        let fresh = game.view(self.viewer, now).0;
        let difference = json_patch::diff(&self.view, &fresh);
        let has_news = difference.iter().any(|op| !CLOCKS.contains(&op.path().as_str()));
        let mut frames = self.feed.advance(game, now);
        frames.retain(|frame| frame["type"] != "event");
        assert_eq!(frames.len(), usize::from(has_news), "{frames:?} for {difference}");

        let Some(frame) = frames.pop() else { return false };
        if frame["type"] == "phase" {
            self.view = frame["view"].clone();
        } else {
            let ops: json_patch::Patch = json::typed(&frame["ops"]).expect("operations");
            json_patch::patch(&mut self.view, &ops).expect("a patch that applies");
        }
        assert_eq!(self.view, fresh);
        frame["type"] == "patch"
    }
}

/// Lets bots play, and counts the patches.
fn play(rules: &dyn AnyGame, seed: u64) -> Result<usize, madang_protocol::Rejection> {
    let (mut dice, mut now) = (Dice::seed_from_u64(seed), 0);
    let settings = rules.quick_join_settings(None);
    let players = rules.plan_room(&settings)?.default_capacity;
    let (setup, roster) = (rules.setup(&settings, players)?, Roster::numbered(players));
    let deal = rules.deal(&setup, players, &mut dice)?;
    let mut bots = rules.bots(&setup, &roster, roster.seats(), &mut dice)?;
    let mut game = rules.begin("m".into(), &setup, &deal, roster.clone(), now)?;

    let viewers = roster.seats().iter().map(Viewer::Seat).chain([Viewer::Spectator]);
    let connect = |viewer| Client {
        viewer,
        feed: Feed::open(&game, viewer, now),
        view: game.view(viewer, now).0,
    };
    let mut clients: Vec<_> = viewers.map(connect).collect();
    let mut patches = 0;
    for _ in 0..INPUTS_PER_MATCH {
        match bots.play(&mut game, now) {
            Some(Ok(Submitted::NeedsDraw(job))) => {
                game.apply(&Input::Draw { draw: job(&mut dice)? }, now)?;
            }
            Some(_) => {}
            None => {
                let next = bots.next_due().into_iter().chain(game.next_deadline()).min();
                let Some(next) = next else { break };
                now = next;
                if game.next_deadline() == Some(now) {
                    game.apply(&Input::Deadline, now)?;
                }
            }
        }
        patches += clients.iter_mut().map(|it| usize::from(it.follow(&game, now))).sum::<usize>();
    }
    Ok(patches)
}

#[test]
fn frames_add_up_to_the_view_and_come_only_when_it_changes() {
    for rules in madang_games::builtin().iter() {
        let patches: usize = (0..2).map(|seed| play(&*rules, seed).unwrap()).sum();
        assert!(patches > 100, "{} had only {patches} patches", rules.id());
    }
}
