//! A certificate that was made, and the verdict on one that was checked.

use super::Composer;
use crate::calculator::certify::Certificate;
use crate::certificate::{Certified, CheckError};
use crate::proof::{Unknown, message};
use crate::render::document::{Block, Style, math, quoted, toned};
use crate::render::prose::Tone;

impl<'a> Composer<'a> {
    /// At a terminal, a certificate that goes into no file is itself the result.
    pub(super) fn certificate(&mut self, certificate: &'a Certificate) {
        let Certificate { position, winner, lines, file, basis } = certificate;
        if file.is_none() && self.audience.is_at_a_terminal() {
            return self.blocks.push(Block::Verbatim(lines.iter().map(Into::into).collect()));
        }
        let place = file.as_ref().map(|file| format!(" in {}", file.text)).unwrap_or_default();
        let members = lines.len() - 1;
        let noun = if members == 1 { "P-position" } else { "P-positions" };
        self.add(Style::Headline, math(position) + format!(": the {winner} player wins."));
        self.add(Style::Item, format!("The certificate{place} has {members} {noun}."));
        if self.audience.is_on_a_page() {
            let advice =
                message!("`chomp --check` verifies the file by the rules of the game alone.");
            self.add(Style::Detail, advice);
            self.rests_on(*basis);
        }
    }

    /// The result of `--check`.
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
