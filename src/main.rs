//! The `chomp` command.

fn main() -> std::process::ExitCode {
    ordinal_chomp::main()
}
