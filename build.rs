//! Lists the files in `assets/languages/`, so that a new language needs no line of code.

use std::{env, fs, io, path::Path};

const FOLDER: &str = "assets/languages";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut codes = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        // An editor's lock file or macOS's `._de.ftl` is no language.
        let code = name.strip_suffix(".ftl").filter(|it| !it.starts_with('.'));
        codes.extend(code.map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let source = |code: &String| {
        format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{FOLDER}/{code}.ftl"))"#)
    };
    let sources = Vec::from_iter(codes.iter().map(source)).join(", ");
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    let write = |name, text: String| fs::write(Path::new(&out).join(name), text);
    write("language_codes.rs", format!("&{codes:?}"))?;
    write("language_sources.rs", format!("[{sources}]"))
}
