//! Chinese checkers on any board.
