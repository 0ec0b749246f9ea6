//! Paragraphs and displays.

use crate::render::Prose;

/// The comment that tells the reader what to load.
pub fn needs(packages: &[&str]) -> String {
    format!("% Needs \\usepackage{{{}}}\n", packages.join(", "))
}

/// Formulas and code have few places to break, so the lines are left ragged.
pub fn paragraph(text: &str) -> String {
    format!("\\begin{{flushleft}}\n{}\\end{{flushleft}}\n\n", wrap(text))
}

/// A picture or a table with its caption, which no page break comes between.
pub fn display(body: &str, caption: &str) -> String {
    let caption = if caption.is_empty() {
        String::new()
    } else {
        wrap(&format!("\\par\\medskip\\small {caption}"))
    };
    format!(
        "\\begin{{center}}\\begin{{minipage}}{{\\linewidth}}\\centering\n\
         {body}{caption}\\end{{minipage}}\\end{{center}}\n\n"
    )
}

pub fn wrap(text: &str) -> String {
    Prose::paragraph(text, "", "")
}
