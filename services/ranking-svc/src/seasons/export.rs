//! A season's standings as CSV, for a spreadsheet.

use madang_platform::{ApiError, records::players, sql::LIST_CHUNK};
use madang_protocol::text;

use super::{
    find,
    places::{Place, unlisted_among},
};
use crate::{Rankings, boards};

const PUBLIC_ROWS: u32 = 10_000;
const SITE_ROWS: u32 = 100_000;
/// Without it, Excel reads the file in the system's code page and garbles Hangul.
const BYTE_ORDER_MARK: char = '\u{feff}';
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];
const MONTHS: &str = "january february march april may june july august september october \
    november december";

impl Rankings {
    /// With each player's `external_id`.
    pub async fn export_season(&self, id: &str) -> Result<String, ApiError> {
        self.standings_csv(id, true).await
    }

    pub(super) async fn standings_csv(&self, id: &str, for_site: bool) -> Result<String, ApiError> {
        let db = &self.db;
        let (season, generation) = (find(db, id).await?, boards::current_generation(db).await?);
        let (limit, more) = if for_site { (SITE_ROWS, ",external_id") } else { (PUBLIC_ROWS, "") };
        let unit = season.rules.scoring;
        let mut csv =
            format!("{BYTE_ORDER_MARK}rank,nickname,{unit},played,won,player_id{more}\r\n");
        let places = season.top(db, generation, limit).await?;
        for chunk in places.chunks(LIST_CHUNK) {
            let ids: Vec<_> = chunk.iter().map(|place| &place.player_id).collect();
            let tallies = season.tallies(db, generation, &ids).await?;
            let unlisted = unlisted_among(db, &ids).await?;
            let names = players::names(db, ids).await?;
            for Place { rank, player_id, value } in chunk {
                let shown = names.get(player_id).filter(|_| !unlisted.contains(player_id));
                let Some((names, tally)) = shown.zip(tallies.get(player_id)) else { continue };
                let (nickname, played, won) = (cell(&names.nickname), tally.played, tally.won);
                csv += &format!("{rank},{nickname},{value},{played},{won},{player_id}");
                if for_site {
                    csv.push(',');
                    csv += &names.external_id.as_deref().map(cell).unwrap_or_default();
                }
                csv += "\r\n";
            }
        }
        Ok(csv)
    }
}

/// A field that a spreadsheet shows as text.
fn cell(typed: &str) -> String {
    let mut safe = String::from(if is_more_than_text(typed) { "'" } else { "" });
    // Where lists are written with semicolons, a spreadsheet starts a cell after one, even in quotes.
    let mut may_start_cell = false;
    for letter in typed.chars() {
        if may_start_cell && FORMULA_SIGNS.contains(&letter) {
            safe.push('\'');
        }
        may_start_cell = letter == ';' || may_start_cell && matches!(letter, ' ' | '"');
        safe.push(letter);
    }
    if safe.contains([',', ';', '"', '\t', '\r', '\n']) {
        return format!("\"{}\"", safe.replace('"', "\"\""));
    }
    safe
}

/// Whether it could be taken for a formula, a number, a date, an error or a truth value.
fn is_more_than_text(typed: &str) -> bool {
    let folded = text::fold(typed);
    let Some(first) = folded.chars().next() else { return false };
    let has_digit = folded.contains(char::is_numeric);
    if !first.is_alphabetic() {
        return first.is_ascii() || has_digit;
    }
    let word = folded.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_month = word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    is_month && has_digit || ["true", "false"].contains(&folded.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_and_an_ordinary_one_stays_as_it_is() {
        for (name, field) in [
            ("민지", "민지"),
            ("Sam 2", "Sam 2"),
            ("Mark7", "Mark7"),
            ("May", "May"),
            ("🦑 squid", "🦑 squid"),
            ("a-b=c", "a-b=c"),
            ("=1+1", "'=1+1"),
            ("+A1", "'+A1"),
            ("-A1", "'-A1"),
            ("@SUM(A1)", "'@SUM(A1)"),
            ("＝A1", "'＝A1"),
            ("\t=A1", "\"'\t=A1\""),
            ("007", "'007"),
            ("1/2", "'1/2"),
            ("₩500", "'₩500"),
            ("#N/A", "'#N/A"),
            ("Sept2", "'Sept2"),
            ("True", "'True"),
            ("'quoted", "''quoted"),
            ("a,\"b\"", "\"a,\"\"b\"\"\""),
            ("a; =A1", "\"a; '=A1\""),
        ] {
            assert_eq!(cell(name), field);
        }
    }
}
