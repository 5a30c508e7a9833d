//! What a person sees, as plain data. All wording is here.

mod message;
pub mod scene;

pub use message::*;
