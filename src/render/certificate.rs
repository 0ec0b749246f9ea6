//! The verdict on a certificate.

use serde_json::json;

use super::{Prose, Tone};
use crate::certificate::{Certified, Flaw};
use crate::proof::{Player, Unknown};

pub type CertificateVerdict = Result<Certified, Flaw>;

fn winner(certified: &Certified) -> Player {
    if certified.first_player_wins { Player::First } else { Player::Second }
}

pub fn text(prose: Prose, verdict: &CertificateVerdict) -> String {
    match verdict {
        Ok(certified) => format!(
            "{}: the {} player wins {}.\n  Rests on the rules of the game alone. Members checked: {}.\n",
            prose.paint(Tone::Good, "valid"),
            winner(certified),
            prose.quote(&certified.position.to_string()),
            certified.members
        ),
        Err(Flaw::Unsound { line, cause } | Flaw::Malformed { line, cause }) => {
            format!("{}: line {line}: {cause}.\n", prose.paint(Tone::Bad, "invalid"))
        }
        Err(Flaw::Stopped(stop)) => {
            let reason = prose.message(&Unknown::from(*stop).reason);
            format!("{}: {reason}.\n", prose.paint(Tone::Doubtful, "undecided"))
        }
    }
}

pub fn json(file: &str, verdict: &CertificateVerdict) -> serde_json::Value {
    let mut object = match verdict {
        Ok(certified @ Certified { position, members, .. }) => {
            let winner = winner(certified).to_string();
            json!({ "verdict": "valid", "position": position, "winner": winner, "members": members })
        }
        Err(Flaw::Unsound { line, cause } | Flaw::Malformed { line, cause }) => {
            json!({ "verdict": "invalid", "line": line, "reason": cause })
        }
        Err(Flaw::Stopped(stop)) => {
            json!({ "verdict": "undecided", "reason": Unknown::from(*stop).to_string() })
        }
    };
    (object["file"], object["kind"]) = (file.into(), "check".into());
    object
}
