//! The objects that belong to no statement: the verdict on a certificate, and a failure of the run.

use std::io::{self, Write};

use serde_json::json;

use super::Object;
use super::tree::Json;
use crate::certificate::{Certified, CheckError};
use crate::proof::Unknown;
use crate::render::prose::{Prose, written};

pub fn check(prose: Prose, file: &str, verdict: &Result<Certified, CheckError>) -> String {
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
    written(|out| Json::Scalar(object).write_line(prose.ascii, out))
}

pub fn failure(
    prose: Prose,
    cause: &str,
    file: Option<&str>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut object = Object::new(prose);
    object.set("file", file).set("line", Json::NULL).set("kind", "error");
    object.set("message", cause).set("column", Json::NULL);
    Json::Object(object.fields).write_line(prose.ascii, out)
}
