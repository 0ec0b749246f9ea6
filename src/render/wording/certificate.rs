//! The result of `certify`.

use super::Composer;
use crate::calculator::certify::Certificate;
use crate::render::document::{Block, Style, math};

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
            self.add(
                Style::Detail,
                "The chomp command can verify the file by the rules of the game alone.",
            );
            self.rests_on(*basis);
        }
    }
}
