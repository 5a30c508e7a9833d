//! Why a request failed, in words that hold no token.

use std::{error::Error, time::Duration};

use crate::chat::port::{Obstacle, Undelivered};

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MEMBER: u32 = 10007;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
    pub const TOO_MANY_EDITS: u32 = 30046;
    pub const TOO_MANY_FOLLOW_UPS: u32 = 40094;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const INVALID_WEBHOOK_TOKEN: u32 = 50027;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const HAS_THREAD: u32 = 160_004;
    pub const THREAD_LOCKED: u32 = 160_005;
    pub const UPLOADS_LIMITED: u32 = 400_001;
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Network(String),
    #[error("Discord answered with status {0}")]
    Server(u16),
    #[error("Discord's rate limit asks for a wait of {0:.1?}")]
    RateLimited(Duration),
    #[error("too many requests are waiting for Discord")]
    Backlog,
    #[error("Discord refused with status {status} and code {code}: {message}")]
    Refused {
        status: u16,
        code: u32,
        message: String,
    },
    #[error("the answer is not what Discord would send")]
    Unreadable,
    #[error("the request could not be built")]
    Malformed,
    #[error("the file is over {0} bytes")]
    TooLarge(usize),
}

impl Failure {
    pub fn has_code(&self, wanted: u32) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    /// Whether no verdict came back: the request may have taken effect, and a repeat may fare better.
    pub fn leaves_doubt(&self) -> bool {
        matches!(self, Self::Network(_) | Self::Server(_))
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        // An interaction's token is part of the URL.
        let error = error.without_url();
        let mut cause: &dyn Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::Network(cause.to_string())
    }
}

impl From<Failure> for Undelivered {
    fn from(failure: Failure) -> Self {
        let Failure::Refused { status, code, .. } = failure else {
            return Self::Failed(failure.to_string());
        };
        match code {
            code::UNKNOWN_MESSAGE => Self::MessageGone,
            code::UNKNOWN_CHANNEL => Self::ChannelGone,
            code::UNKNOWN_WEBHOOK
            | code::UNKNOWN_INTERACTION
            | code::INVALID_WEBHOOK_TOKEN
            | code::TOO_MANY_FOLLOW_UPS => Self::Expired,
            code::MISSING_ACCESS => Self::Blocked(Obstacle::ViewChannel),
            code::THREAD_ARCHIVED | code::THREAD_LOCKED => Self::Blocked(Obstacle::ThreadClosed),
            // AutoMod and the like, which have nothing to do with permissions.
            _ if status == 403 && code >= 200_000 => Self::Rejected(failure.to_string()),
            _ if status == 403 => Self::Blocked(Obstacle::SomePermission),
            code::TOO_MANY_EDITS => Self::Failed(failure.to_string()),
            _ if (400..500).contains(&status) && status != 429 => {
                Self::Rejected(failure.to_string())
            }
            _ => Self::Failed(failure.to_string()),
        }
    }
}

/// Discord's words for a refusal, with the path and code of each field at fault. Its words for those may quote a
/// player's text, and are left out.
pub fn with_paths(message: String, errors: &serde_json::Value) -> String {
    fn collect(path: &str, node: &serde_json::Value, found: &mut Vec<String>) {
        for (key, child) in node.as_object().into_iter().flatten() {
            match child.as_array().filter(|_| key == "_errors") {
                Some(errors) => found.extend(
                    errors
                        .iter()
                        .map(|error| format!("{path}: {}", error["code"].as_str().unwrap_or("?"))),
                ),
                None => collect(
                    format!("{path}.{key}").trim_start_matches('.'),
                    child,
                    found,
                ),
            }
        }
    }
    let mut found = Vec::new();
    collect("", errors, &mut found);
    found.truncate(10);
    if found.is_empty() {
        message
    } else {
        format!("{message} ({})", found.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_refusal_names_each_field_at_fault_and_quotes_none() {
        let fault = |code| json!({"_errors": [{"code": code, "message": "somebody's text"}]});
        let errors =
            json!({"data": {"components": {"0": fault("TOO_LONG")}, "content": fault("EMPTY")}});
        assert_eq!(
            with_paths("Invalid".into(), &errors),
            "Invalid (data.components.0: TOO_LONG, data.content: EMPTY)"
        );
        assert_eq!(with_paths("No".into(), &serde_json::Value::Null), "No");
    }
}
