//! `madang` with Lowest in Rust, for `bench/run scripts`.

#[path = "../../../crates/engine/examples/lowest/rules.rs"]
mod rules;

use std::process::ExitCode;

/// As in `madang`.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    madang::Madang::builder().game::<rules::Lowest>().run()
}
