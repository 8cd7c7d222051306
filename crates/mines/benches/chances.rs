//! Exact chances on expert positions, beside `ms_toollib`: how long each takes, and whether they
//! agree. The two take turns at each position, and both report CPU time.
//!
//! With `--record`, it prints a sample of `ms_toollib`'s answers for `tests/rules/chances.jsonl`.

mod common;

use std::{
    hint::black_box,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use common::{HEIGHT, MINES, WIDTH};
use cpu_time::ThreadTime;
use madang_mines::{Budget, Position};
use serde_json::json;

const GAMES: u64 = 100;
const RECORDED: usize = 24;

/// For each line of rows, prints the seconds of the call, those of a call that only converts a
/// board of that size from and to Python's lists, and the chances.
const TOOLLIB_SCRIPT: &str = "
import json, ms_toollib, sys, time
def timed(call, *arguments):
    began = time.thread_time()
    answer = call(*arguments)
    return time.thread_time() - began, answer
for line in sys.stdin:
    board = [[10 if it == '.' else int(it) for it in row] for row in json.loads(line)]
    seconds, (chances, _) = timed(ms_toollib.cal_probability_onboard, board, 99)
    passing, _ = timed(ms_toollib.cal_board_numbers, [[0] * 30] * 16)
    print(json.dumps([seconds, passing, chances]), flush=True)
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut positions = Vec::new();
    for seed in 0..GAMES {
        let text = |row: &Vec<u8>| String::from_utf8_lossy(row).into_owned();
        common::play(seed, |rows| positions.push(Vec::from_iter(rows.iter().map(text))));
    }
    let is_recording = std::env::args().any(|argument| argument == "--record");
    let stride = if is_recording { positions.len().div_ceil(RECORDED) } else { 1 };

    let mut python = Command::new("python3");
    python.args(["-c", TOOLLIB_SCRIPT]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut python = python.spawn()?;
    let mut questions = python.stdin.take().ok_or("no pipe")?;
    let mut answers = BufReader::new(python.stdout.take().ok_or("no pipe")?).lines();

    let mut times = [Vec::new(), Vec::new(), Vec::new()];
    let (mut widest_gap, mut differing, mut estimated) = (0.0_f64, 0, 0);
    for rows in positions.iter().step_by(stride) {
        let began = ThreadTime::now();
        let ours = black_box(Position::read(rows, MINES).chances(&mut { Budget::POSITION }));
        times[0].push(began.elapsed().as_secs_f64());
        let ours = ours.ok_or("a real position was called impossible")?;

        writeln!(questions, "{}", json!(rows))?;
        let answer = answers.next().ok_or("this needs `pip install ms-toollib`")??;
        let (seconds, passing, theirs): (f64, f64, Vec<Vec<f64>>) = serde_json::from_str(&answer)?;
        times[1].push(seconds);
        times[2].push(seconds - passing);

        let covered = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
        let covered = covered.filter(|&(x, y)| rows[y as usize].as_bytes()[x as usize] == b'.');
        let pairs = covered.map(|(x, y)| (ours.at(x, y), theirs[y as usize][x as usize]));
        let gap = pairs.clone().map(|(ours, theirs)| (ours - theirs).abs()).fold(0.0, f64::max);
        widest_gap = widest_gap.max(gap);
        differing += usize::from(gap > 1e-6);
        estimated += usize::from(!ours.exact);
        if is_recording {
            let millionths = Vec::from_iter(pairs.map(|(_, it)| (it * 1e6).round() as u32));
            println!("{}", json!({"rows": rows, "millionths": millionths}));
        }
    }
    drop(questions);
    python.wait()?;
    if is_recording {
        return Ok(());
    }

    let title = format!("{} expert positions, µs", positions.len());
    println!("{title:<40} {:>9} {:>9} {:>9}", "median", "p99", "max");
    let names = ["Madang", "ms_toollib", "ms_toollib, less passing the lists"];
    for (name, mut times) in names.into_iter().zip(times) {
        times.sort_by(f64::total_cmp);
        let [a, b, c] = [50, 99, 100].map(|it| times[(times.len() * it).div_ceil(100) - 1] * 1e6);
        println!("{name:<40} {a:>9.1} {b:>9.1} {c:>9.1}");
    }
    println!("{estimated} estimated; {differing} differ by over 1e-6, at most by {widest_gap:.1e}");
    Ok(())
}
