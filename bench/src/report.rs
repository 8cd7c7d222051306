//! Progress bars, percentiles and tables.

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, stream};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const JOBS_AT_ONCE: usize = 32;

/// It shows only on a terminal, and goes when it is dropped.
pub fn progress(what: &str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:40} {wide_bar} {pos}/{len}");
    ProgressBar::new(steps as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(what.to_owned())
        .with_finish(ProgressFinish::AndClear)
}

/// Does `job` for each number below `count`, several at once, and keeps the results in order.
pub async fn gather<T>(
    what: &str,
    count: usize,
    job: impl AsyncFn(usize) -> Result<T>,
) -> Result<Vec<T>> {
    let bar = progress(what, count);
    let jobs = stream::iter(0..count).map(|index| job(index)).buffered(JOBS_AT_ONCE);
    jobs.inspect(|_| bar.inc(1)).try_collect().await
}

/// Measurements, in rising order.
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn new(values: impl IntoIterator<Item = f64>) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_unstable_by(f64::total_cmp);
        Self(values)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The least that `share` of the samples do not exceed.
    pub fn quantile(&self, share: f64) -> f64 {
        let rank = (share * self.0.len() as f64).ceil() as usize;
        self.0.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
    }

    pub fn median(&self) -> f64 {
        self.quantile(0.5)
    }

    /// The median, with the least and the greatest.
    pub fn spread(&self, decimals: usize) -> String {
        let [least, median, most] = [0.0, 0.5, 1.0].map(|share| self.quantile(share));
        format!("{median:.decimals$} ({least:.decimals$}–{most:.decimals$})")
    }
}

/// Prints Markdown, a row at a time, so that a long run shows what it has.
pub struct Table<const COLUMNS: usize>([usize; COLUMNS]);

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub fn new(headings: [&str; COLUMNS]) -> Self {
        let table = Self(headings.map(|heading| heading.chars().count().max(17)));
        println!();
        table.row(headings.map(str::to_owned));
        table.row(table.0.map(|width| "-".repeat(width)));
        table
    }

    pub fn row(&self, cells: [String; COLUMNS]) {
        let cells = cells.iter().zip(self.0).map(|(cell, width)| format!("| {cell:width$} "));
        println!("{}|", cells.collect::<String>());
    }
}

/// Figures beside the most that they should be.
pub struct Targets(Table<4>);

impl Targets {
    pub fn new() -> Self {
        Self(Table::new([&format!("{:56}", "target"), "at most", "measured", ""]))
    }

    pub fn row(&self, what: &str, limit: f64, measured: f64) {
        let verdict = if measured <= limit { "met" } else { "missed" };
        self.0.row([what.into(), format!("{limit:.2}"), format!("{measured:.2}"), verdict.into()]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quantile_is_the_sample_of_that_rank() {
        let samples = Samples::new((1..=200).rev().map(f64::from));
        assert_eq!(samples.quantile(0.99), 198.0);
        assert_eq!(samples.spread(0), "100 (1–200)");
    }
}
