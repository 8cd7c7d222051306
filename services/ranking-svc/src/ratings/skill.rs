//! One match's effect on ratings: Weng-Lin, on sides that are made comparable first.
//!
//! The library adds up a team's skill, so six would always be expected to beat two. Here a side is
//! as strong as its average player, plus what its position is worth. That offset joins the team as
//! one more member, and so is learned by the same rule.

use madang_platform::records::ratings::INITIAL;
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

pub type Skill = WengLinRating;

pub const NEW_PLAYER: Skill = Skill { rating: INITIAL, uncertainty: 200.0 };
pub const NEW_POSITION: Skill = Skill { rating: 0.0, uncertainty: 120.0 };
/// Ratings never set hard, as people improve and ways of playing change.
const LEAST_PLAYER_UNCERTAINTY: f64 = 50.0;
const LEAST_POSITION_UNCERTAINTY: f64 = 25.0;
/// `beta` is how far one match's play strays from skill.
const MODEL: WengLinConfig = WengLinConfig { beta: 200.0, uncertainty_tolerance: 0.01 };

#[derive(Debug, Clone)]
pub struct Team {
    pub members: Vec<Member>,
    pub offset: Option<Skill>,
    /// From 1.
    pub rank: usize,
}

#[derive(Debug, Clone, Copy)]
pub struct Member {
    pub skill: Skill,
    pub left: bool,
}

impl Team {
    fn lineup(&self) -> Vec<Skill> {
        let share = 1.0 / self.members.len() as f64;
        self.members.iter().map(|member| scaled(member.skill, share)).chain(self.offset).collect()
    }
}

/// The same teams, with their skills after the match.
pub fn rate(teams: &[Team]) -> Vec<Team> {
    let lineups: Vec<_> = teams.iter().map(Team::lineup).collect();
    // Sides that share a rank are not compared: the town and the mafia, having both lost to the
    // jester, have shown nothing about each other. So a loser never gains.
    let placed_at = |own: usize, rank: usize| {
        let rivals = (0..teams.len()).filter(|&it| it != own && teams[it].rank != rank);
        let field: Vec<_> =
            ([(own, rank)].into_iter().chain(rivals.map(|it| (it, teams[it].rank))))
                .map(|(team, rank)| (&lineups[team][..], MultiTeamOutcome::new(rank)))
                .collect();
        weng_lin_multi_team(&field, &MODEL).swap_remove(0)
    };
    let after = |(own, team): (usize, &Team)| {
        let lineup = placed_at(own, team.rank);
        let member = |(index, &Member { left, .. }): (usize, &Member)| {
            let share = if left { placed_at(own, usize::MAX)[index] } else { lineup[index] };
            let skill = scaled(share, team.members.len() as f64);
            Member { skill: at_least(skill, LEAST_PLAYER_UNCERTAINTY), left }
        };
        let offset = lineup.get(team.members.len());
        Team {
            members: team.members.iter().enumerate().map(member).collect(),
            offset: offset.map(|offset| at_least(*offset, LEAST_POSITION_UNCERTAINTY)),
            rank: team.rank,
        }
    };
    teams.iter().enumerate().map(after).collect()
}

fn scaled(skill: Skill, factor: f64) -> Skill {
    Skill { rating: skill.rating * factor, uncertainty: skill.uncertainty * factor }
}

fn at_least(skill: Skill, uncertainty: f64) -> Skill {
    Skill { uncertainty: skill.uncertainty.max(uncertainty), ..skill }
}
