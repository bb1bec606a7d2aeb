fn main() -> std::process::ExitCode {
    entrain::cli::main()
}
