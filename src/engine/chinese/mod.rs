//! The Chinese checkers bot.
