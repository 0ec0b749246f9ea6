//! The `chomp` command, run as a user would run it.

mod command;
mod figures;
mod formats;
mod games;
mod harness;
mod input;
mod limits;
mod manual;
mod notations;
mod scripts;
mod soft_keywords;
#[cfg(target_os = "linux")]
mod teaching;
mod terminal;
mod transcripts;
