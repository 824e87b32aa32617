//! The `carrel` program.

fn main() -> std::process::ExitCode {
    carrel::main()
}
