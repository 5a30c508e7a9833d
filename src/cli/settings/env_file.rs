//! The `.env` file: UTF-8, or UTF-16 with a byte order mark.
//!
//! Values are literal. dotenvy would read `C:\new` as an escape and a password's `$` as a variable, and its
//! errors print the line, which may hold the token.

use std::{collections::HashMap, fs, io, path::Path};

use anyhow::{Context, Result, bail, ensure};

use crate::rules::text;

const MAX_BYTES: u64 = 1 << 20;
/// Word processors and phones curl their quotes.
const QUOTES: [[char; 2]; 4] = [['"', '"'], ['\'', '\''], ['“', '”'], ['‘', '’']];

/// The values that the file gives, by upper-case name. Without a file there are none.
pub fn read(path: &Path) -> Result<HashMap<String, String>> {
    let unreadable = || format!("cannot read {}", path.display());
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(HashMap::new()),
        Err(error) => Err(error).with_context(unreadable),
        // Python's virtual environments often have this name.
        Ok(found) if found.is_dir() => Ok(HashMap::new()),
        Ok(found) => {
            ensure!(
                found.len() <= MAX_BYTES,
                "{} is larger than 1 MB",
                path.display()
            );
            let bytes = fs::read(path).with_context(unreadable)?;
            parse(&encoding_rs::UTF_8.decode(&bytes).0)
        }
    }
}

fn parse(file: &str) -> Result<HashMap<String, String>> {
    let mut values = HashMap::new();
    let mut lines = (1..).zip(text::lines(file));
    while let Some((number, line)) = lines.next() {
        // `echo "NAME=value" > .env` keeps its quotes on Windows.
        let line = unquoted(line);
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let Some((name, rest)) = assignment(line) else {
            bail!(
                "line {number} of .env is not NAME=value, or a comment that starts with #, in UTF-8"
            );
        };
        let ours = is_ours(&name);
        let value = match QUOTES.iter().find(|[open, _]| rest.starts_with(*open)) {
            None => uncommented(rest),
            Some(&[open, close]) => match rest[open.len_utf8()..].split_once(close) {
                Some((value, after)) if !ours || uncommented(after).is_empty() => value,
                Some(_) => bail!("line {number} of .env has something after its closing quote"),
                None if !ours && skip_to(close, lines.by_ref().map(|(_, line)| line)) => "",
                None => bail!("line {number} of .env opens a quote and does not close it"),
            },
        };
        ensure!(
            !ours || !value.contains(char::REPLACEMENT_CHARACTER),
            "line {number} of .env gives {name} a value that is not UTF-8: save the file as UTF-8"
        );
        if !trimmed(value).is_empty() {
            values.insert(name, trimmed(value).to_owned());
        }
    }
    Ok(values)
}

fn is_ours(name: &str) -> bool {
    super::NAMES.contains(&name)
}

/// Passes over the rest of another program's value, and says whether it closed before any setting of ours.
fn skip_to<'a>(close: char, lines: impl Iterator<Item = &'a str>) -> bool {
    lines
        .take_while(|line| !assignment(unquoted(line)).is_some_and(|(name, _)| is_ours(&name)))
        .any(|line| uncommented(line).ends_with(close) || line.trim_end().ends_with(close))
}

/// The name in upper case, and what follows the `=`.
fn assignment(line: &str) -> Option<(String, &str)> {
    let (left, rest) = line.split_once('=')?;
    let left = left.to_ascii_uppercase().replace('\t', " ");
    let name = ["EXPORT ", "SET ", "$ENV:"]
        .iter()
        .find_map(|command| left.strip_prefix(command));
    let name = trimmed(name.unwrap_or(&left));
    let plain = |c: char| c.is_ascii_alphanumeric() || "_.-".contains(c);
    (!name.is_empty() && name.chars().all(plain)).then(|| (name.to_owned(), trimmed(rest)))
}

/// A `#` starts a comment only at the start of a word, so a password may hold one.
fn uncommented(value: &str) -> &str {
    let comment = value
        .match_indices('#')
        .find(|&(at, _)| at == 0 || value[..at].ends_with(char::is_whitespace));
    trimmed(&value[..comment.map_or(value.len(), |(at, _)| at)])
}

/// Without the spaces and invisible marks that saving and pasting leave.
fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\u{200b}\u{1a}".contains(c))
}

/// Without spaces and one pair of quotes round it.
pub fn unquoted(text: &str) -> &str {
    let text = trimmed(text);
    let inside = QUOTES
        .iter()
        .find_map(|&[open, close]| text.strip_prefix(open)?.strip_suffix(close));
    trimmed(inside.unwrap_or(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_the_same_however_its_line_is_spelt() {
        for line in [
            r"DATA_DIR=C:\new games\$1#2",
            r#"  DATA_DIR = "C:\new games\$1#2"  # where"#,
            r"export DATA_DIR='C:\new games\$1#2'",
            r"set data_dir=C:\new games\$1#2 # where",
            r"$env:DATA_DIR = “C:\new games\$1#2”",
            r#""DATA_DIR=C:\new games\$1#2" "#,
            "DATA_DIR=old\rDATA_DIR=\u{a0}C:\\new games\\$1#2\r\nDATA_DIR= # none\n\u{1a}",
            "KEY=\"begin\nmiddle\nend\"\nDATA_DIR=C:\\new games\\$1#2",
        ] {
            assert_eq!(parse(line).unwrap()["DATA_DIR"], r"C:\new games\$1#2");
        }
    }

    #[test]
    fn a_bad_line_is_named_by_number_and_not_printed() {
        for line in [
            "hunter2",
            "DISCORD_TOKEN: hunter2",
            "DISCORD TOKEN=hunter2",
            "DISCORD_TOKEN=\"hunter2",
            "DISCORD_TOKEN='a'hunter2",
        ] {
            let error = parse(&format!("# a comment\n\n{line}\nB=\"2\"\n")).unwrap_err();
            let error = format!("{error:#}");
            assert!(error.starts_with("line 3 ") && !error.contains("hunter2"));
        }
    }

    #[test]
    fn an_unclosed_quote_swallows_no_setting() {
        for later in [
            "DATABASE_URL=\"host=db\"",
            "export database_url=host=db\nOTHER=\"x\"",
            "OTHER=1\n\"DATABASE_URL=host=db\"",
        ] {
            let error = parse(&format!("GREETING=\"hello\n{later}\n")).unwrap_err();
            assert!(
                error
                    .to_string()
                    .starts_with("line 1 of .env opens a quote")
            );
        }
    }

    #[test]
    fn a_stray_byte_spoils_only_its_own_line_and_a_setting_with_one_is_named() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, b"# caf\xe9\nOTHER=\xe9\nDATA_DIR=Zo\xc3\xab\n").unwrap();
        assert_eq!(read(file.path()).unwrap()["DATA_DIR"], "Zoë");
        fs::write(&file, b"DATA_DIR=Zo\xeb\n").unwrap();
        let error = read(file.path()).unwrap_err().to_string();
        assert!(error.contains("DATA_DIR") && error.contains("UTF-8"));
    }

    #[test]
    fn a_file_in_utf_16_is_read_and_a_folder_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(".env");
        assert!(read(&path).unwrap().is_empty());
        assert!(read(folder.path()).unwrap().is_empty());
        let units = "\u{feff}DATA_DIR=Zoë\r\n".encode_utf16();
        fs::write(&path, units.flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
        assert_eq!(read(&path).unwrap()["DATA_DIR"], "Zoë");
    }
}
