//! Times the `chomp` command on searches and on long scripts, each in a process of its own.
//!
//! `cargo bench` runs the quick cases, `cargo bench -- --long` all of them, and
//! `cargo bench -- 16x17 5x5x5` those whose names hold one of the words.

mod cases;

use std::io;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use wait4::Wait4;

use cases::{Case, LONG, QUICK, chomp};

#[derive(Parser)]
struct Arguments {
    /// Run only the cases whose names hold one of these, long or not
    words: Vec<String>,
    /// Run the long cases too
    #[arg(long)]
    long: bool,
    /// The threads that a search may run [default: one for each core]
    #[arg(long)]
    threads: Option<usize>,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Arguments {
    fn cases(&self) -> Vec<&'static Case> {
        let long = if self.long || !self.words.is_empty() { LONG } else { &[] };
        let is_named = |case: &Case| self.words.iter().any(|word| case.name.contains(word));
        QUICK.iter().chain(long).filter(|case| self.words.is_empty() || is_named(case)).collect()
    }
}

/// Prints one line about `case`, and returns whether all its claims went as expected.
fn measure(case: &Case, threads: Option<usize>) -> io::Result<bool> {
    let folder = tempfile::tempdir()?;
    let mut command = chomp(folder.path());
    command.args(case.prepare(folder.path())?);
    if let Some(threads) = threads {
        command.args(["--threads", &threads.to_string()]);
    }
    let started = Instant::now();
    let outcome = command.spawn()?.wait4()?;
    let wall = started.elapsed().as_secs_f64();
    let cpu = (outcome.rusage.utime + outcome.rusage.stime).as_secs_f64();
    let megabytes = outcome.rusage.maxrss >> 20;
    let verdict = if outcome.status.success() { "" } else { "  NOT PROVED" };
    println!("{:24}{wall:9.3}{cpu:9.3}{megabytes:9}{verdict}", case.name);
    Ok(outcome.status.success())
}

fn main() -> io::Result<ExitCode> {
    let arguments = Arguments::parse();
    // `cargo test --all-targets` runs this too, on a build that is not worth timing.
    if !arguments.bench {
        return Ok(ExitCode::SUCCESS);
    }
    let cases = arguments.cases();
    if cases.is_empty() {
        eprintln!("No case has such a name.");
        return Ok(ExitCode::FAILURE);
    }
    println!("{:24}{:>9}{:>9}{:>9}", "case", "wall s", "CPU s", "peak MB");
    let mut all_proved = true;
    for case in cases {
        all_proved &= measure(case, arguments.threads)?;
    }
    Ok(if all_proved { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
