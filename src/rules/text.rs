//! Text from files as people save them.

use std::borrow::Cow;

/// What [`decode`] puts for a byte that is not UTF-8, such as any of Latin-1's beyond ASCII.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// Decodes UTF-8, or the UTF-16 that a BOM announces. A stray byte becomes [`UNDECODED`], and harms nothing else.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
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
    fn utf_8_and_marked_utf_16_give_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        assert_eq!(decode(TEXT.as_bytes()), TEXT);
        assert_eq!(decode(marked.as_bytes()), TEXT);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = marked.encode_utf16().flat_map(order).collect();
            assert_eq!(decode(&bytes), TEXT);
        }
        assert_eq!(decode(b""), "");
    }

    #[test]
    fn a_stray_byte_spoils_only_itself() {
        let bytes = [b"\xe9\"", TEXT.as_bytes()].concat();
        assert_eq!(decode(&bytes), format!("{UNDECODED}\"{TEXT}"));
    }

    #[test]
    fn lines_end_in_any_of_the_three_ways() {
        let found: Vec<&str> = lines("a\nb\r\n\r\nc\rd\r\r\ne").collect();
        assert_eq!(found, ["a", "b", "", "c", "d", "e"]);
    }
}
