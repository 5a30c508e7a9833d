fn main() -> std::process::ExitCode {
    kingme::run()
}
