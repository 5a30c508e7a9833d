//! What a person sees, as plain data. All wording is here.

mod alt;
mod message;
pub mod scene;
mod staging;

pub use message::*;
