mod lowest;
mod whisper;

use madang::Madang;

fn main() -> std::process::ExitCode {
    Madang::builder().game::<lowest::Lowest>().game::<whisper::Whisper>().run()
}
