//! Finding the far side of a page that sled cannot read.

use super::fault::guarded;
use crate::store::MAX_KEY;

/// Longer than any key in sled, a piece's included.
const LONGEST: usize = MAX_KEY + 8;

/// The least key past the damaged page that a scan from `start` runs into, or `None` if there is none to be found.
///
/// sled does not say which keys a page held, but its error says where the page lay. So this is a binary search, a byte
/// at a time, for the greatest key from which a scan still meets the same error.
pub fn far_side(db: &sled::Db, start: &[u8]) -> Option<Vec<u8>> {
    let error_from = |key: &[u8]| Some(db.range(key..).next()?.err()?.to_string());
    let search = || {
        let error = error_from(start)?;
        let bytes = Vec::from_iter(0..=u8::MAX);
        let mut key = Vec::new();
        while key.len() < LONGEST {
            let is_near = |&byte: &u8| {
                let probe = [&key[..], &[byte]].concat();
                probe[..] <= *start || error_from(&probe).as_ref() == Some(&error)
            };
            match bytes.partition_point(is_near).checked_sub(1) {
                Some(greatest) => key.push(bytes[greatest]),
                None => return Some([&key[..], &[0]].concat()),
            }
        }
        key.truncate(key.iter().rposition(|&byte| byte < u8::MAX)? + 1);
        *key.last_mut()? += 1;
        Some(key)
    };
    guarded(|| Ok(search())).ok()?
}
