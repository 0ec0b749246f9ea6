//! The `chomp` command, run as a user would run it.

mod ambiguity;
mod certificates;
mod checkpoints;
mod classes;
mod command;
mod data;
mod definitions;
mod figures;
mod formats;
mod games;
mod harness;
mod input;
mod keywords;
mod limits;
mod loads;
mod manual;
mod notations;
mod proofs;
mod scripts;
mod teaching;
#[cfg(target_os = "linux")]
mod terminal;
mod transcripts;
mod unfinished;
