//! A command as one value, which each adapter presents in its own way. Its words are in `view::command`.

use async_trait::async_trait;

use super::{Call, CommandOption, Handled, Parts};
use crate::view::{Press, Problem, Suggestion, command::Heading};

pub type Build = fn(&Parts) -> Box<dyn Handler>;

#[derive(Clone, Copy, Debug)]
pub struct Command {
    pub name: &'static str,
    pub options: &'static [CommandOption],
    /// Where `/help` lists it.
    pub heading: Heading,
    pub audience: Audience,
    pub(in crate::commands) build: Build,
}

/// Whom a command is offered to. All but the first are in servers only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Members,
    /// Those with Manage Messages.
    Moderators,
    /// Those with Manage Server.
    Managers,
}

impl Command {
    pub(in crate::commands) const fn new(
        name: &'static str,
        heading: Heading,
        options: &'static [CommandOption],
        build: Build,
    ) -> Self {
        Self {
            name,
            options,
            heading,
            audience: Audience::Everyone,
            build,
        }
    }
}

/// A command at work, with whatever it remembers between requests.
#[async_trait]
pub trait Handler: Send + Sync {
    async fn run(&self, _call: &Call) -> Handled {
        Err(Problem::UnknownButton)
    }

    /// Suggestions for the command's option that has them.
    async fn complete(&self, _call: &Call, _typed: &str) -> Result<Vec<Suggestion>, Problem> {
        Ok(Vec::new())
    }

    /// `None` for a button that is another handler's.
    async fn press(&self, _call: &Call, _press: &Press) -> Option<Handled> {
        None
    }
}
