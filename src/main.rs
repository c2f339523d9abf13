fn main() -> std::process::ExitCode {
    teai::run(std::env::args_os())
}
