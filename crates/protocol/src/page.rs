use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    Millis, Rejection,
    limits::{DEFAULT_PAGE_ROWS, PAGE_ROWS},
};

/// One page of a list.
#[derive(Debug, Serialize, ToSchema)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// Pass it as `cursor` for the next page. Null on the last one.
    #[schema(required)]
    pub next_cursor: Option<String>,
}

impl<T> Page<T> {
    /// Makes a page of `rows`, which were fetched with one to spare to learn whether more follow.
    pub fn of<R>(
        mut rows: Vec<R>,
        limit: u32,
        position: impl Fn(&R) -> (Millis, &str),
        item: impl FnMut(R) -> T,
    ) -> Self {
        let has_more = rows.len() > limit as usize;
        rows.truncate(limit as usize);
        let next_cursor = rows.last().filter(|_| has_more).map(|last| {
            let (number, id) = position(last);
            format!("{number}.{id}")
        });
        Self { items: rows.into_iter().map(item).collect(), next_cursor }
    }
}

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    /// Rows on the page, 20 unless given.
    #[param(value_type = Option<u32>, minimum = 1, maximum = 100)]
    pub limit: Option<String>,
    /// `next_cursor` from the page before.
    pub cursor: Option<String>,
}

impl PageQuery {
    pub fn limit(&self) -> Result<u32, Rejection> {
        let Some(limit) = given(self.limit.as_deref()) else { return Ok(DEFAULT_PAGE_ROWS) };
        limit.parse().ok().filter(|rows| (1..=PAGE_ROWS).contains(rows)).ok_or_else(|| {
            Rejection::invalid_request(format!("`limit` is a whole number from 1 to {PAGE_ROWS}"))
        })
    }

    /// The position of the last row that the caller has seen, as given to [`Page::of`].
    pub fn after(&self) -> Result<Option<(Millis, &str)>, Rejection> {
        let Some(cursor) = given(self.cursor.as_deref()) else { return Ok(None) };
        let position = cursor
            .split_once('.')
            .filter(|(_, id)| !id.is_empty() && id.bytes().all(|b| b.is_ascii_alphanumeric()))
            .and_then(|(number, id)| Some((number.parse().ok()?, id)));
        position.map(Some).ok_or_else(|| {
            Rejection::invalid("invalid_cursor", "`cursor` is not a `next_cursor` of this list")
        })
    }
}

fn given(parameter: Option<&str>) -> Option<&str> {
    parameter.map(str::trim).filter(|text| !text.is_empty())
}
