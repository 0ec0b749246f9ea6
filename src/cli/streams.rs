//! Standard output and standard error.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process;

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use clap::ColorChoice;

use crate::calculator::tally::Status;
use crate::render::Prose;

/// How a stream takes its text.
pub fn prose_for(stream: &impl RawStream, color: ColorChoice, ascii: bool) -> Prose {
    let color = match color {
        ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
        choice => choice == ColorChoice::Always,
    };
    Prose { ascii, color }
}

/// Switches on the escape codes of a Windows console, or else translates them. Elsewhere the text
/// passes unchanged, since it has codes only where they were asked for.
pub fn console<S: RawStream + AsLockedWrite>(stream: S) -> AutoStream<S> {
    if stream.is_terminal() { AutoStream::always(stream) } else { AutoStream::always_ansi(stream) }
}

pub fn print(text: &[u8]) -> io::Result<()> {
    let mut results = console(io::stdout());
    results.write_all(text)?;
    results.flush()
}

/// Ends the program, whose results can no longer be written.
pub fn lose_output(error: &io::Error, remarks: Prose) -> ! {
    /// What a shell reports of a program that SIGPIPE has ended.
    const CLOSED_PIPE: i32 = 141;
    if error.kind() == ErrorKind::BrokenPipe {
        process::exit(CLOSED_PIPE);
    }
    remark(&remarks.error(&format!("cannot write the output: {error}")));
    process::exit(Status::Error.code().into())
}

/// If standard error cannot be written, there is nowhere to say so, and the results still count.
pub fn remark(text: &str) {
    if !text.is_empty() {
        let _ = console(io::stderr()).write_all(text.as_bytes());
    }
}

/// Prompts and greetings stay out of pipes and files.
pub fn address_the_user(text: &str) {
    if IsTerminal::is_terminal(&io::stderr()) {
        remark(text);
    }
}

/// Whether the terminal can draw a line anew. On the others, rustyline would edit nothing and write
/// its prompts among the results.
pub fn can_redraw(stream: &impl IsTerminal) -> bool {
    let kind = std::env::var("TERM").unwrap_or_default().to_lowercase();
    stream.is_terminal() && !["dumb", "cons25", "emacs"].contains(&kind.as_str())
}
