//! The `chomp` command.

fn main() {}
