//! How many expert games the solver wins. Its arguments are the number of games and the first seed.

mod common;

use cpu_time::ThreadTime;

const REPORT_EVERY: u64 = 5_000;

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u64>().ok());
    let (games, first_seed) = (numbers.next().unwrap_or(2_000), numbers.next().unwrap_or(0));
    let (began, mut won) = (ThreadTime::now(), 0);
    for played in 1..=games {
        won += u32::from(common::play(first_seed + played - 1, |_| {}));
        if played == games || played % REPORT_EVERY == 0 {
            let rate = f64::from(won) / played as f64;
            let margin = 1.96 * (rate * (1.0 - rate) / played as f64).sqrt();
            let each = began.elapsed().as_secs_f64() * 1000.0 / played as f64;
            let (rate, margin) = (rate * 100.0, margin * 100.0);
            println!("{won} of {played} won: {rate:.2}% ± {margin:.2}, {each:.2} ms of CPU a game");
        }
    }
}
