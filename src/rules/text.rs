//! Text from files as people save them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8 or UTF-16 of either byte order, with or without a BOM, and anything else as Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    encoding.decode_without_bom_handling(&bytes[bom..]).0
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Mostly-ASCII text in UTF-16 has a zero in every other byte, which is also valid UTF-8.
    let sample = &bytes[..bytes.len().min(4096)];
    let mostly = |pattern: fn(&[u8]) -> bool| {
        4 * sample.chunks_exact(2).filter(|unit| pattern(unit)).count() > sample.len()
    };
    if mostly(|unit| unit[0] != 0 && unit[1] == 0) {
        UTF_16LE
    } else if mostly(|unit| unit[0] == 0 && unit[1] != 0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

/// The lines of a text, whether they end in LF, CRLF or a lone CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "Zoë’s board\r\n1 . 2\r\n";

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        for text in [TEXT.to_owned(), format!("\u{feff}{TEXT}")] {
            assert_eq!(decode(text.as_bytes()), TEXT);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                assert_eq!(decode(&bytes), TEXT);
            }
        }
        assert_eq!(decode(b"Zo\xeb\x92s board\r\n1 . 2\r\n"), TEXT);
        assert_eq!(decode(b""), "");
    }

    #[test]
    fn lines_end_in_any_of_the_three_ways() {
        let found: Vec<&str> = lines("a\nb\r\n\r\nc\rd\r\r\ne").collect();
        assert_eq!(found, ["a", "b", "", "c", "d", "e"]);
    }
}
