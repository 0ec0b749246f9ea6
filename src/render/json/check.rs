//! The verdict on a certificate.

use serde_json::json;

use crate::certificate::{Certified, CheckError};
use crate::proof::Unknown;

pub fn check(file: &str, verdict: &Result<Certified, CheckError>) -> serde_json::Value {
    let mut object = match verdict {
        Ok(certified @ Certified { position, members, .. }) => {
            let winner = if certified.first_player_wins { "first" } else { "second" };
            json!({ "verdict": "valid", "position": position, "winner": winner, "members": members })
        }
        Err(CheckError::Unsound { line, cause } | CheckError::Malformed { line, cause }) => {
            json!({ "verdict": "invalid", "line": line, "reason": cause })
        }
        Err(CheckError::Stopped(stop)) => {
            json!({ "verdict": "undecided", "reason": Unknown::from(*stop).to_string() })
        }
    };
    (object["file"], object["kind"]) = (file.into(), "check".into());
    object
}
