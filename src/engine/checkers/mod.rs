//! The checkers bot.
