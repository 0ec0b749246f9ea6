//! The `chomp` command, run as a user would run it.

mod command;
mod formats;
mod games;
mod harness;
mod manual;
mod transcripts;
