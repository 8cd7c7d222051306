//! Each test plants one leak or fault, and expects it to be found within the usual seeds.

use madang_engine::{
    ChannelRights, Game, Phase, Step,
    testing::{compare_worlds, simulate},
};
use madang_mafia::{Action, Command, Event, Mafia, PhaseKind, Role, View, channels};
use madang_protocol::{Audience, Rejection, Seat, Viewer};

use crate::{
    any_roles::AnyRoles,
    invariants::seat_of,
    play::RandomPlay,
    tampered::{Fault, Tampered},
    tournament::Tournament,
};

type Answer = Result<(), Rejection>;

#[track_caller]
fn assert_leak_shows<F: Fault>(in_what: &str) {
    assert_leak_shows_among::<F>(0..400, in_what);
}

#[track_caller]
fn assert_leak_shows_among<F: Fault>(seeds: impl Iterator<Item = u64>, in_what: &str) {
    let run = |seeds| compare_worlds(&mut RandomPlay::<Tampered<F>>::default(), seeds);
    // One leak can show in several ways, and any of them may come first.
    let mut failures = seeds.filter_map(|seed| run(seed..seed + 1).err());
    let failure = failures.find(|it| it.fault.contains(in_what)).expect("the leak was not found");
    assert_eq!(run(failure.seed..failure.seed + 1), Err(failure), "its seed brings it back");
}

#[track_caller]
fn assert_fault_shows<F: Fault>(as_what: &str) {
    let run = |seeds| simulate(&mut RandomPlay::<Tampered<F>>::default(), seeds);
    let failure = run(0..1_000).expect_err("the fault was not found");
    assert!(failure.fault.contains(as_what), "{failure}");
    assert_eq!(run(failure.seed..failure.seed + 1), Err(failure), "its seed brings it back");
}

#[test]
fn the_wrapper_alone_is_no_fault() {
    #[derive(Debug, Default)]
    struct Harmless;
    impl Fault for Harmless {}

    let mut play = RandomPlay::<Tampered<Harmless>>::default();
    assert_eq!(compare_worlds(&mut play, 0..20).map(|totals| totals.matches), Ok(20));
    assert_eq!(simulate(&mut play, 0..20).map(|totals| totals.matches), Ok(20));
}

#[test]
fn a_role_in_players() {
    #[derive(Debug, Default)]
    struct Leak;
    impl Fault for Leak {
        fn view(&self, game: &Mafia, _: Viewer, view: &mut View) {
            for player in view.players.iter_mut().filter(|player| !player.alive) {
                player.role = Some(game.role(seat_of(&player.player_id)));
            }
        }
    }
    assert_leak_shows::<Leak>("different frames");
}

#[test]
fn a_gap_in_a_counter() {
    /// Phase ids that count every event so far, hidden ones too.
    #[derive(Debug, Default)]
    struct Leak {
        events: u32,
        at_last_phase: u32,
    }
    impl Fault for Leak {
        fn audience(&mut self, audience: Audience, event: &Event) -> Audience {
            self.events += 1;
            if let Event::PhaseBegan { .. } = event {
                self.at_last_phase = self.events;
            }
            audience
        }

        fn phase(&self, phase: &mut Phase<PhaseKind>) {
            phase.number = self.at_last_phase;
        }
    }
    assert_leak_shows::<Leak>("different frames");
}

#[test]
fn an_error_that_depends_on_the_target_s_role() {
    #[derive(Debug, Default)]
    struct Leak;
    impl Fault for Leak {
        fn command(
            &mut self,
            game: &mut Mafia,
            seat: Seat,
            command: &Command,
            step: &mut Step<Mafia>,
        ) -> Answer {
            let is_mafia = |id| game.role(seat_of(id)) == Role::MAFIA;
            let names_mafia =
                matches!(command, Command::Select { target: Some(id), .. } if is_mafia(id));
            game.command(seat, command, step).map_err(|refusal| {
                if names_mafia { Rejection::conflict(refusal.code, "not a mafia") } else { refusal }
            })
        }
    }
    assert_leak_shows::<Leak>("different answers");
}

#[test]
fn a_night_that_ends_when_those_with_powers_have_confirmed() {
    #[derive(Debug, Default)]
    struct Leak;
    impl Fault for Leak {
        fn command(
            &mut self,
            game: &mut Mafia,
            seat: Seat,
            command: &Command,
            step: &mut Step<Mafia>,
        ) -> Answer {
            game.command(seat, command, step)?;
            let players = game.view(Viewer::Spectator, 0).players.len();
            let may_select = |seat| {
                let you = game.view(Viewer::Seat(seat), 0).you.unwrap();
                you.actions.contains(&Action::Select)
            };
            if game.phase().kind == PhaseKind::Night && !Seat::all(players).any(may_select) {
                game.deadline(step);
            }
            Ok(())
        }
    }
    assert_leak_shows::<Leak>("different frames");
}

#[test]
fn a_crazy_police_who_is_told() {
    #[derive(Debug, Default)]
    struct Leak;
    impl Fault for Leak {
        fn view(&self, game: &Mafia, _: Viewer, view: &mut View) {
            if let Some(you) = &mut view.you {
                you.role = game.role(seat_of(&you.player_id));
            }
        }
    }
    assert_leak_shows::<Leak>("different snapshots");
}

#[test]
fn a_mission_or_a_finding_that_spectators_are_told() {
    #[derive(Debug, Default)]
    struct Leak<const OF_MISSION: bool>;
    impl<const OF_MISSION: bool> Fault for Leak<OF_MISSION> {
        fn audience(&mut self, mut audience: Audience, event: &Event) -> Audience {
            audience.spectators |= match event {
                Event::MissionGiven { .. } => OF_MISSION,
                Event::Investigation { .. } => !OF_MISSION,
                _ => false,
            };
            audience
        }
    }
    assert_leak_shows::<Leak<true>>("Spectator gets different frames");
    assert_leak_shows::<Leak<false>>("Spectator gets different frames");
}

#[test]
fn a_pointer_that_the_dead_see() {
    #[derive(Debug, Default)]
    struct Leak;
    impl Fault for Leak {
        fn view(&self, game: &Mafia, _: Viewer, view: &mut View) {
            let Some(you) = view.you.as_mut().filter(|you| !you.alive) else { return };
            let mut seats =
                Seat::all(view.players.len()).filter(|it| game.role(*it) == Role::MAFIA);
            you.selection = seats.find_map(|seat| game.view(Viewer::Seat(seat), 0).you?.selection);
        }
    }
    assert_leak_shows::<Leak>("different frames");
}

#[test]
fn a_wire_that_names_its_speakers() {
    #[derive(Debug, Default)]
    struct Leak;
    impl Fault for Leak {
        fn media_rights(&self, _: &Mafia, rights: &mut Vec<ChannelRights>) {
            rights.iter_mut().for_each(|it| it.overhears = None);
        }
    }
    // The first seed that has a detective's view of it is a late one.
    assert_leak_shows_among::<Leak>((0..400).rev(), "different media rights");
}

#[test]
fn a_grave_that_the_living_hear() {
    #[derive(Debug, Default)]
    struct Leak;
    impl Fault for Leak {
        fn media_rights(&self, _: &Mafia, rights: &mut Vec<ChannelRights>) {
            for grave in rights.iter_mut().filter(|it| it.channel == channels::GRAVE) {
                grave.audience = Audience::EVERYONE;
            }
        }
    }
    assert_leak_shows::<Leak>("different frames");
    assert_fault_shows::<Leak>("a channel has an intruder");
}

#[test]
fn a_target_that_is_accepted_but_not_offered() {
    #[derive(Debug, Default)]
    struct Bug;
    impl Fault for Bug {
        fn view(&self, _: &Mafia, _: Viewer, view: &mut View) {
            if let Some(you) = &mut view.you {
                you.targets.retain(|target| *target != you.player_id);
            }
        }
    }
    assert_fault_shows::<Bug>("was promised Refused");
}

#[test]
fn a_refused_command_that_changes_the_state() {
    #[derive(Debug, Default)]
    struct Bug {
        has_refused: bool,
    }
    impl Fault for Bug {
        fn command(
            &mut self,
            game: &mut Mafia,
            seat: Seat,
            command: &Command,
            step: &mut Step<Mafia>,
        ) -> Answer {
            game.command(seat, command, step).inspect_err(|_| self.has_refused = true)
        }
    }
    assert_fault_shows::<Bug>("a replay of");
}

#[test]
fn leaks_that_only_other_roles_can_have() {
    #[derive(Debug, Default)]
    struct Leak<const IN_TARGETS: bool>;
    impl<const IN_TARGETS: bool> Fault for Leak<IN_TARGETS> {
        /// An offer that leaves out a teammate whom the player does not know.
        fn view(&self, game: &Mafia, _: Viewer, view: &mut View) {
            let Some(you) = view.you.as_mut().filter(|_| IN_TARGETS) else { return };
            for ability in you.abilities.iter_mut().filter(|it| it.shared) {
                ability.targets.retain(|id| game.team(seat_of(id)) != you.team);
            }
        }

        fn audience(&mut self, audience: Audience, event: &Event) -> Audience {
            let is_private = matches!(event, Event::NoResult { .. } | Event::RoleChanged { .. });
            if is_private && !IN_TARGETS { Audience::EVERYONE } else { audience }
        }
    }
    fn found<F: Fault>() -> String {
        let run = compare_worlds(&mut AnyRoles::<Tampered<F>>::default(), 0..300);
        run.expect_err("the leak was not found").fault
    }
    assert!(found::<Leak<true>>().contains("gets different"));
    assert!(found::<Leak<false>>().contains("different frames"));
}

#[test]
fn leaks_that_only_the_tournament_or_a_narrator_can_have() {
    #[derive(Debug, Default)]
    struct Leak<const IN_SHOTS: bool>;
    impl<const IN_SHOTS: bool> Fault for Leak<IN_SHOTS> {
        /// The mafia see which of them have aimed.
        fn view(&self, game: &Mafia, _: Viewer, view: &mut View) {
            let Some(you) = view.you.as_mut().filter(|_| IN_SHOTS) else { return };
            let aim = |id| game.view(Viewer::Seat(seat_of(id)), 0).you?.selection;
            you.selected_by = you.allies.iter().filter(|id| aim(*id).is_some()).cloned().collect();
        }

        fn audience(&mut self, audience: Audience, event: &Event) -> Audience {
            let is_copy = matches!(event, Event::Told { .. });
            if is_copy && !IN_SHOTS { Audience::EVERYONE } else { audience }
        }
    }
    fn found<F: Fault>() -> String {
        let run = compare_worlds(&mut Tournament::<Tampered<F>>::default(), 0..30);
        run.expect_err("the leak was not found").fault
    }
    assert!(found::<Leak<true>>().contains("gets different"));
    assert!(found::<Leak<false>>().contains("different frames"));
}
