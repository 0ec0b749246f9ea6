//! The command line.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, ColorChoice, Parser, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::memory;
use crate::budget::{Checkpoints, Limits};
use crate::calculator::settings::{Ceiling, parse_memory_limit, parse_time_limit};
use crate::render::Format;
use crate::runner::checkpoint_folder::CheckpointFolder;

const EPILOGUE: &str = "\
Examples:
  chomp -e '3 x (w+1)'     who wins, by which move, and why
  chomp -e 'play 3x5'      a game against the calculator
  chomp -e help            the topics of the calculator's own help

Exit status, the first that applies:
  141  the output was closed early, as by head
  2    an error in the input or the call
  1    a claim was refuted, or a refute was proved, or a certificate is unsound
  3    a claim or a check stayed undecided, a statement did not run, or a table or a file is unfinished
  0    otherwise";

/// A calculator for Chomp on ordinal boards and simplicial complexes.
///
/// With no script, it starts a REPL on a terminal and otherwise runs standard input.
#[derive(Debug, Parser)]
#[command(name = "chomp", version, after_help = EPILOGUE, args_override_self = true)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Arguments {
    /// Scripts to run in order, each with its own names; - is standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,

    /// Run this text, before any script; may be repeated, and the texts share their names
    #[arg(short = 'e', long = "eval", value_name = "TEXT", allow_hyphen_values = true)]
    pub texts: Vec<OsString>,

    /// The format of the results
    #[arg(long, value_enum, default_value_t, default_value_if("standalone", "true", "latex"))]
    pub format: Format,

    /// Seconds for each statement, which no script can raise; 0 means no limit [default: 60, which a
    /// script can raise]
    #[arg(long, value_name = "SECONDS", value_parser = parse_time_limit)]
    time_limit: Option<Duration>,

    /// Such as 500M or 8G, which no script can raise [default: half of what the machine, container,
    /// job or ulimit allows]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory_limit)]
    memory_limit: Option<u64>,

    /// Whether the recorded results of long searches are taken on trust; no script can
    /// undo off
    #[arg(long, value_name = "SWITCH", default_value = "on", action = ArgAction::Set,
        value_parser = switch())]
    cited: bool,

    /// Whether a few instances of a claim are evaluated before a proof is sought; off serves to test
    /// the prover
    #[arg(long, value_name = "SWITCH", default_value = "on", action = ArgAction::Set,
        value_parser = switch(), env = "CHOMP_SPOT_CHECK", hide_env_values = true)]
    pub spot_check: bool,

    /// Threads for a search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// The folder in which long searches are saved, so that the same question resumes them, or off
    /// [default: chomp/checkpoints in the user's cache folder]
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, env = "CHOMP_CHECKPOINTS",
        hide_env_values = true)]
    checkpoints: Option<PathBuf>,

    /// How long a search runs before each save [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = parse_interval)]
    checkpoint_interval: Option<Duration>,

    /// Write nothing but ASCII
    #[arg(long)]
    pub ascii: bool,

    #[expect(clippy::doc_markdown, reason = "this is the text of --help")]
    /// When to use colour; auto honours NO_COLOR
    #[arg(long, value_name = "WHEN", default_value_t)]
    pub color: ColorChoice,

    /// Show each line of a script after a prompt, which makes the output a transcript; in LaTeX
    /// and HTML, set each question beside its answer
    #[arg(long)]
    pub echo: bool,

    /// Write a whole LaTeX document, which pdflatex compiles as it is; implies --format latex
    #[arg(long)]
    pub standalone: bool,

    /// Also put each picture into a numbered file in this folder, in place of those of an earlier
    /// run: .svg, or .tex under --format latex
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub figures: Option<PathBuf>,

    /// Check certificates that `certify` or another program wrote, and run nothing; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, num_args = 1..,
        conflicts_with_all = ["files", "texts", "figures", "man", "completions"])]
    pub check: Vec<PathBuf>,

    /// Print the completion script for a shell, and run nothing
    #[arg(long, value_name = "SHELL", conflicts_with_all = ["files", "texts", "figures", "man"])]
    pub completions: Option<Shell>,

    /// Print the man page, and run nothing
    #[arg(long, conflicts_with_all = ["files", "texts", "figures"])]
    pub man: bool,
}

fn switch() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["on", "off"]).map(|switch| switch == "on")
}

fn parse_interval(text: &str) -> Result<Duration, &'static str> {
    let interval = parse_time_limit(text).ok().filter(|interval| !interval.is_zero());
    interval.ok_or("an interval is a number of seconds above 0, such as 600")
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Text, Self::Json, Self::Csv, Self::Latex, Self::Svg, Self::Html]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Text => ("text", "For people"),
            Self::Json => ("json", "One object a line, for each statement"),
            Self::Csv => ("csv", "One table"),
            Self::Latex => ("latex", "Text, tables and pictures to paste into a document"),
            Self::Svg => ("svg", "One picture"),
            Self::Html => ("html", "Text, tables and pictures to paste into a web page"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

impl Arguments {
    pub fn names_no_script(&self) -> bool {
        self.files.is_empty() && self.texts.is_empty()
    }

    pub fn limits(&self) -> Limits {
        let default = Limits::default();
        let threads = self.threads.and_then(|count| NonZeroUsize::new(count.into()));
        let threads = threads.unwrap_or(default.threads);
        let half = || memory::available(threads.get()).map(|bytes| bytes / 2);
        Limits {
            time: self.time_limit.or(default.time).filter(|limit| !limit.is_zero()),
            memory: self.memory_limit.or_else(half).unwrap_or(default.memory),
            threads,
        }
    }

    pub fn checkpoints(
        &self,
        listener: impl Fn(&str) + Send + Sync + 'static,
    ) -> Option<Checkpoints> {
        let folder = match &self.checkpoints {
            Some(path) if path.as_os_str() == "off" => return None,
            Some(path) => CheckpointFolder::new(path),
            None => CheckpointFolder::in_user_cache()?,
        };
        let mut checkpoints = Checkpoints::new(folder, listener);
        checkpoints.interval = self.checkpoint_interval.unwrap_or(checkpoints.interval);
        Some(checkpoints)
    }

    /// Whoever runs someone else's script has the last word on its limits.
    pub fn ceiling(&self) -> Ceiling {
        let time = self.time_limit.filter(|limit| !limit.is_zero());
        Ceiling { time, memory: self.memory_limit, cited: self.cited }
    }
}
