//! The rules of every kind of game. Knows nothing of players, clocks or I/O.
//!
//! [`Rules`] is what any game is asked, and [`Game`] holds a game of any kind and lends it as `dyn Rules`:
//!
//! ```text
//! let mut game = Game::Checkers(checkers::Game::new(checkers::Position::START));
//! game.play_typed("11-15")?;
//! assert_eq!((game.turn(), game.must_jump()), (Some(1), false));
//! ```
//!
//! [`checkers`] is one kind of game, whatever its variant. [`american`] is a faster board for one engine.
//!
//! A new kind of game is one `impl Rules` and a variant in each enum of `game.rs`. No match on those enums has a
//! wildcard arm, so the compiler then lists every other place that has to know of it.

pub mod american;
pub mod checkers;
pub mod chinese;
mod discipline;
mod game;
mod interface;
pub mod pdn;
pub mod text;

pub use checkers::Claim;
pub use discipline::Discipline;
pub use game::{Game, GameKind, Move, MoveError};
pub use interface::Rules;
