//! The verdict of `--check` on a certificate.

use super::Composer;
use crate::certificate::{Certified, CheckError};
use crate::proof::{Unknown, message};
use crate::render::document::{Style, quoted, toned};
use crate::render::prose::Tone;

impl Composer<'_> {
    pub fn check(&mut self, verdict: &Result<Certified, CheckError>) {
        match verdict {
            Ok(certified @ Certified { position, members, .. }) => {
                let winner = if certified.first_player_wins { "first" } else { "second" };
                let wins = format!(": the {winner} player wins ");
                let position = quoted(&position.to_string());
                self.add(Style::Headline, toned(Tone::Good, "valid") + wins + position + ".");
                let basis =
                    format!("Rests on the rules of the game alone. Members checked: {members}.");
                self.add(Style::Detail, basis);
            }
            Err(CheckError::Unsound { line, cause } | CheckError::Malformed { line, cause }) => {
                let error = format!(": line {line}: {cause}.");
                self.add(Style::Headline, toned(Tone::Bad, "invalid") + error);
            }
            Err(CheckError::Stopped(stop)) => {
                let reason = message!(": {}.", Unknown::from(*stop).reason);
                self.add(Style::Headline, toned(Tone::Doubtful, "undecided") + reason);
            }
        }
    }
}
