//! How long no-guess boards take, beside two other generators, and how they differ from plain ones.
//!
//! The time of one board is a matter of luck, so this prints quantiles, which criterion does not.
//! All three report CPU time, so a busy machine does not lengthen their tails.

use std::{hint::black_box, process::Command};

use cpu_time::ThreadTime;
use madang_engine::{Dice, Game};
use madang_mines::{Layout, LayoutRequest, Mines};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const BOARDS: usize = 2_000;
const BOARDS_FOR_BIAS: usize = 20_000;
const DENSEST_BOARDS: usize = 100;

/// Prints each board's seconds, as `sgt-mines` does.
const TOOLLIB_SCRIPT: &str = "
import ms_toollib, random, sys, time
for _ in range(int(sys.argv[1])):
    row, column = random.randrange(16), random.randrange(30)
    began = time.thread_time()
    _, is_solvable = ms_toollib.laymine_solvable(16, 30, 99, row, column, 1_000_000)
    print(time.thread_time() - began)
    assert is_solvable
";

/// Each board's seconds, and the board unless it failed. The first click is anywhere.
fn lay(settings: &Value, boards: usize) -> Vec<(f64, Option<Layout>)> {
    let settings = serde_json::from_value(settings.clone()).expect("settings");
    let setup = Mines::setup(&settings, 1).expect("settings that start");
    let dice = &mut Dice::seed_from_u64(1);
    let lay_one = |_| {
        let request = loop {
            let (x, y) = (dice.random_range(0..100), dice.random_range(0..100));
            if let Some(request) = LayoutRequest::new(&setup, x, y) {
                break request;
            }
        };
        let began = ThreadTime::now();
        let layout = black_box(request.lay(dice));
        (began.elapsed().as_secs_f64(), layout.ok())
    };
    (0..boards).map(lay_one).collect()
}

/// The number that ends each line of a program's output.
fn seconds_from(program: &str, arguments: &[&str]) -> Result<Vec<f64>, String> {
    let output = Command::new(program).args(arguments).output();
    let output = output.map_err(|why| format!("{program}: {why}"))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(said.lines().last().unwrap_or("it failed").into());
    }
    let seconds = |line: &str| line.rsplit(' ').next()?.parse().ok();
    let seconds = Vec::from_iter(String::from_utf8_lossy(&output.stdout).lines().flat_map(seconds));
    if seconds.len() == BOARDS { Ok(seconds) } else { Err("its output was not understood".into()) }
}

fn print_row(name: &str, values: impl IntoIterator<Item = f64>, scale: f64, percents: [usize; 3]) {
    let mut values = Vec::from_iter(values.into_iter().map(|value| value * scale));
    values.sort_by(f64::total_cmp);
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let [a, b, c] = percents.map(|percent| values[(values.len() * percent).div_ceil(100) - 1]);
    println!("{name:<44} {mean:>9.3} {a:>9.3} {b:>9.3} {c:>9.3}");
}

fn print_times(name: &str, seconds: impl IntoIterator<Item = f64>) {
    print_row(name, seconds, 1000.0, [50, 99, 100]);
}

fn main() {
    let times = format!("{:>9} {:>9} {:>9} {:>9}", "mean", "median", "p99", "max");
    let no_guess = json!({"preset": "expert", "no_guess": true});

    println!("{:<44} {times}", format!("{BOARDS} no-guess expert boards, ms"));
    print_times("Madang", lay(&no_guess, BOARDS).into_iter().map(|(seconds, _)| seconds));
    let count = BOARDS.to_string();
    let tatham = ["--generate", &count, "--time-generation", "30x16n99#1"];
    for (name, seconds) in [
        ("sgt-mines", seconds_from("sgt-mines", &tatham)),
        ("ms_toollib", seconds_from("python3", &["-c", TOOLLIB_SCRIPT, &count])),
    ] {
        match seconds {
            Ok(seconds) => print_times(name, seconds),
            Err(why) => println!("{name:<44} skipped: {why}"),
        }
    }

    println!("\n{:<44} {times}", format!("{DENSEST_BOARDS} of the densest no-guess boards, ms"));
    for (width, height) in [(5, 5), (30, 16), (5, 100), (100, 100)] {
        let settings = json!({
            "preset": "custom", "width": width, "height": height, "mines": width * height / 4,
            "no_guess": true,
        });
        let laid = lay(&settings, DENSEST_BOARDS);
        let failed = laid.iter().filter(|(_, layout)| layout.is_none()).count();
        print_times(&format!("{width}×{height}, {failed} failed"), laid.iter().map(|it| it.0));
    }

    let title = format!("3BV of {BOARDS_FOR_BIAS} expert boards");
    println!("\n{title:<44} {:>9} {:>9} {:>9} {:>9}", "mean", "p5", "median", "p95");
    for (name, settings) in [
        ("plain, first click safe", json!({"preset": "expert"})),
        ("plain, first click an opening", json!({"preset": "expert", "first_click": "opening"})),
        ("no-guess", no_guess),
    ] {
        let layouts = lay(&settings, BOARDS_FOR_BIAS).into_iter().flat_map(|(_, layout)| layout);
        print_row(name, layouts.map(|layout| layout.bbbv().into()), 1.0, [5, 50, 95]);
    }
}
