//! The tags that say which kind of checkers a record holds.

use super::{GameError, tag};
use crate::rules::checkers::Variant;

/// A kind of game as records know it: its `GameType`, if it has one, and a word that its `Variant` tags hold.
type Kind = (Option<u8>, &'static str);

/// Games that kingme does not play. The numbers from 96 are lidraughts' own.
const OTHERS: [Kind; 16] = [
    (Some(0), "chess"),
    (Some(27), "canadian"),
    (Some(29), "czech"),
    (Some(30), "turkish"),
    (Some(31), "thai"),
    (Some(40), "frisian"),
    (Some(41), "spantsiretti"),
    (Some(96), "breakthrough"),
    (Some(97), "frysk"),
    (Some(98), "antidraughts"),
    (None, "armenian"),
    (None, "bashni"),
    (None, "dameo"),
    (None, "giveaway"),
    (None, "lasca"),
    (None, "suicide"),
];

/// Other names of games that it does play.
const ALIASES: [(Kind, Variant); 2] = [
    ((None, "english"), Variant::American),
    ((Some(28), "portuguese"), Variant::Spanish),
];

/// The tags by which [`named`] knows a variant.
pub fn variant_tags(variant: Variant) -> Vec<(&'static str, String)> {
    let mut tags = vec![("GameType", variant.row().game_type.to_string())];
    if !has_own_number(variant) {
        tags.push(("Variant", variant.name().to_owned()));
    }
    tags
}

/// The variant that a game's tags name, if they name one, or the refusal of another kind of game.
pub fn named(tags: &[(String, String)]) -> Result<Option<Variant>, GameError> {
    let said = |name| tag::find(tags, name).unwrap_or_default().to_lowercase();
    let (game_type, variant) = (said("GameType"), said("Variant").replace([' ', '_'], "-"));
    let kind = game_type.split(',').next().unwrap_or_default().trim();
    let digits = &kind[..kind.bytes().take_while(u8::is_ascii_digit).count()];
    let is_numbered = |number: Option<u8>| number.is_some() && number == digits.parse().ok();

    let other = (OTHERS.iter())
        .find(|(number, word)| is_numbered(*number) || kind.contains(word))
        .or_else(|| OTHERS.iter().find(|(_, word)| variant.contains(word)));
    if let Some((_, word)) = other {
        return Err(GameError::Variant(Some(word)));
    }
    if tag::find(tags, "FEN").is_some_and(|fen| fen.matches('/').count() == 7) {
        return Err(GameError::Variant(Some("chess")));
    }
    let by_number = played().find(|((number, _), _)| is_numbered(*number));
    if by_number.is_none() && !digits.is_empty() {
        return Err(GameError::Variant(None));
    }
    let by_name = called(&variant);
    Ok((by_name.filter(|&variant| !has_own_number(variant)))
        .or(by_number.map(|(_, variant)| variant))
        .or_else(|| called(kind))
        .or(by_name))
}

/// The variant that some words name. "American pool" is pool, and "Standard" is lidraughts' name for international.
fn called(words: &str) -> Option<Variant> {
    let named = played().filter(|((_, word), _)| words.contains(word));
    (named.map(|(_, variant)| variant).max())
        .or((words == "standard").then_some(Variant::International))
}

fn played() -> impl Iterator<Item = (Kind, Variant)> {
    let kind = |variant: Variant| (Some(variant.row().game_type), variant.name());
    let own = Variant::ALL.map(|variant| (kind(variant), variant));
    own.into_iter().chain(ALIASES)
}

/// Whether its `GameType` is read as this variant, and not as an earlier one that shares it.
fn has_own_number(variant: Variant) -> bool {
    let shares = |other: &Variant| other.row().game_type == variant.row().game_type;
    Variant::ALL.into_iter().find(shares) == Some(variant)
}
