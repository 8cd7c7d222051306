//! Which matches a season counts, and what it gives for them.

use madang_platform::records::reservations::Metadata;
use madang_protocol::{Terms, Unrated, keyword_enum, text};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

keyword_enum! {
    /// A `rating` starts at 1500 in each season. `points` add up.
    #[schema(as = SeasonScoring)]
    pub enum Scoring { Rating = "rating", Points = "points" }
}

keyword_enum! {
    /// Rooms that a site made count even if they are private. Of players' rooms, none count in a
    /// `reserved` season, and in a `public` one only those whose matches anyone may see.
    pub enum SeasonRooms { Reserved = "reserved", Public = "public", All = "all" }
}

/// What a match gives a player, each from -100 to 100.
#[derive(Debug, Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = SeasonPoints, example = json!({"win": 3, "loss": 0, "leave": -1}))]
pub struct Points {
    pub win: i64,
    pub loss: i64,
    /// For leaving while still in play.
    pub leave: i64,
}

impl Default for Points {
    fn default() -> Self {
        Self { win: 3, loss: 0, leave: -1 }
    }
}

/// It is stored.
#[derive(Serialize, Deserialize)]
pub struct Rules {
    pub scoring: Scoring,
    pub points: Points,
    /// How many of a player's matches in players' rooms give points in one day.
    pub daily_matches: i64,
    pub rooms: SeasonRooms,
    /// What a room's metadata must hold.
    pub metadata: Option<Metadata>,
    pub settings: Option<OwnSettings>,
    /// The game has no leaderboard, so no settings of it are more usual than others.
    pub rates_nothing: bool,
}

#[derive(Serialize, Deserialize)]
pub struct OwnSettings {
    /// As the operator sent them.
    pub given: Value,
    /// With the preset filled in.
    pub effective: Value,
}

/// A match, or a room's next one.
pub struct Candidate<'a> {
    /// With the preset filled in.
    pub settings: &'a Value,
    pub terms: Terms,
    pub has_bots: bool,
    /// `None` for a room that a player made.
    pub metadata: Option<&'a Metadata>,
}

impl Rules {
    /// `is_hidden` is whether the public will not see the match.
    pub fn admit(&self, candidate: &Candidate, is_hidden: bool) -> bool {
        !candidate.has_bots
            && self.admit_room(candidate.metadata, is_hidden)
            && self.admit_settings(candidate)
    }

    fn admit_room(&self, metadata: Option<&Metadata>, is_hidden: bool) -> bool {
        match (metadata, self.rooms) {
            (Some(Metadata(has)), _) => (self.metadata.iter().flat_map(|it| &it.0))
                .all(|(key, wanted)| has.get(key) == Some(wanted)),
            (None, SeasonRooms::Reserved) => false,
            (None, SeasonRooms::Public) => !is_hidden,
            (None, SeasonRooms::All) => true,
        }
    }

    /// The season's own count, and so do any that the game rates and that agree with what it names.
    fn admit_settings(&self, Candidate { settings, terms, .. }: &Candidate) -> bool {
        let is_usual = self.rates_nothing || matches!(terms.unrated, None | Some(Unrated::Private));
        let Some(OwnSettings { given, effective }) = &self.settings else { return is_usual };
        let mut named = given.as_object().into_iter().flat_map(|it| it.keys());
        is_same(effective, settings)
            || is_usual && named.all(|key| is_same(&effective[key], &settings[key]))
    }
}

/// A count of 0 is the same as none, and an id may be typed in any letter case.
fn is_same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Object(own), Value::Object(others)) => {
            own.keys().chain(others.keys()).all(|key| is_same(&one[key], &other[key]))
        }
        (Value::String(one), Value::String(other)) => text::fold(one) == text::fold(other),
        (Value::Null, value) | (value, Value::Null) => value.is_null() || *value == 0,
        _ => one == other,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn open_rules() -> Rules {
        Rules {
            scoring: Scoring::Points,
            points: Points::default(),
            daily_matches: 20,
            rooms: SeasonRooms::Public,
            metadata: None,
            settings: None,
            rates_nothing: false,
        }
    }

    #[test]
    fn a_seasons_own_settings_count_and_so_do_rated_ones_that_agree() {
        let mafia = madang_games::builtin().find("mafia").unwrap();
        let filled = |settings: &Value| mafia.plan_room(settings).unwrap().effective_settings;
        let octopus = |mut changes: Value| {
            changes["preset"] = "octopus".into();
            changes
        };
        let usual = octopus(json!({}));
        let longer = octopus(json!({"seconds": {"discussion": 200}}));
        let own_deal = octopus(json!({"roles": {"mafia": 1, "citizen": 4}}));
        let retyped =
            json!({"preset": "Octopus", "roles": {"citizen": 4, "doctor": 0, "mafia": 1}});
        let mut hurried = own_deal.clone();
        hurried["seconds"] = json!({"vote": 2});
        let wildcat = json!({"preset": "wildcat"});

        for (case, season, room, counts) in [
            ("none named, and rated", None, &wildcat, true),
            ("none named, and unrated", None, &own_deal, false),
            ("a preset, with longer days", Some(&usual), &longer, true),
            ("a preset, with another deal", Some(&usual), &own_deal, false),
            ("another preset", Some(&usual), &wildcat, false),
            ("times that the room lacks", Some(&longer), &usual, false),
            ("its own deal", Some(&own_deal), &own_deal, true),
            ("its own deal, typed another way", Some(&own_deal), &retyped, true),
            ("its own deal, and a further change", Some(&own_deal), &hurried, false),
            ("the usual deal for its own", Some(&own_deal), &usual, false),
        ] {
            let settings =
                season.map(|it| OwnSettings { given: it.clone(), effective: filled(it) });
            let candidate = Candidate {
                settings: &filled(room),
                terms: Terms { unrated: mafia.unrated(room) },
                has_bots: false,
                metadata: None,
            };
            assert_eq!(
                Rules { settings, ..open_rules() }.admit(&candidate, false),
                counts,
                "{case}"
            );
        }
    }

    #[test]
    fn a_game_without_leaderboards_counts_any_settings_but_no_bots() {
        let (rules, settings) = (Rules { rates_nothing: true, ..open_rules() }, &json!({}));
        for has_bots in [false, true] {
            let terms = Terms { unrated: Some(Unrated::Mode) };
            let candidate = Candidate { settings, terms, has_bots, metadata: None };
            assert_eq!(rules.admit(&candidate, false), !has_bots);
        }
    }

    #[test]
    fn a_sites_private_room_counts_and_a_players_only_if_the_season_says_so() {
        use SeasonRooms::{All, Public, Reserved};
        let metadata = |it: Value| serde_json::from_value::<Metadata>(it).ok();
        let (table, none) = (json!({"league": "a", "table": 1}), Value::Null);
        for (case, rooms, wanted, room, is_hidden, counts) in [
            ("a site's private room", Public, &none, &table, true, true),
            ("a player's public room", Public, &none, &none, false, true),
            ("a player's private room", Public, &none, &none, true, false),
            ("the same, if all count", All, &none, &none, true, true),
            ("a player's, in a closed league", Reserved, &none, &none, false, false),
            ("the league's table", Reserved, &json!({"league": "a"}), &table, true, true),
            ("another league's", Reserved, &json!({"league": "b"}), &table, true, false),
        ] {
            let rules = Rules { rooms, metadata: metadata(wanted.clone()), ..open_rules() };
            let room = metadata(room.clone());
            assert_eq!(rules.admit_room(room.as_ref(), is_hidden), counts, "{case}");
        }
    }
}
