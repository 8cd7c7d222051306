use std::process::ExitCode;

use madang::Madang;

/// With thousands of rooms, the system's allocator spends much of its time on cache misses.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    Madang::builder().run()
}
