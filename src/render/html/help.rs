//! The pages of `help`, whose topics and examples can be pressed.

use maud::{Markup, html};

use super::words::{runs, words};
use crate::calculator::help::Page;
use crate::render::help::{HelpBlock, blocks};

pub fn page(Page(entries): &Page) -> Markup {
    html! {
        @for block in entries.iter().flat_map(|&entry| blocks(entry)) {
            @match block {
                HelpBlock::Lead(text) => p { (words(text)) },
                HelpBlock::Heading(text) => h3 { (words(&text)) },
                HelpBlock::Paragraph(text) => p { (words(&text)) },
                HelpBlock::Index(rows) => dl { @for (name, summary) in rows {
                    dt { (runs(&format!("help {name}"), name)) } dd { (words(summary)) }
                } },
                HelpBlock::Glossary(rows) => dl { @for (term, meaning) in rows {
                    dt { code { (term) } } dd { (words(meaning)) }
                } },
                HelpBlock::Labelled(label, text) => p { (label) ": " (words(&text)) },
                HelpBlock::Example(text) => p { "Example: " (runs(&text, &text)) },
            }
        }
    }
}
