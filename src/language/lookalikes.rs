//! Errors for text that looks like an ordinal and is not one.

use super::{Error, Span};
use crate::formula::{SUPERSCRIPTS, Tier};
use crate::proof::{Argument, Message, message};

pub fn is_numeral(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|digit| digit.is_ascii_digit())
}

/// A sign that takes a subscript.
struct Indexed {
    sign: char,
    /// The call that means the same, up to the subscript.
    call: &'static str,
    noun: &'static str,
}

fn indexed(spelling: &str) -> Option<Indexed> {
    let (sign, call, noun) = match spelling.trim_start_matches('\\') {
        "ε" | "ϵ" | "𝜀" | "𝜖" | "epsilon" | "varepsilon" | "eps" | "e" => {
            ('ε', "epsilon(", "ε-number")
        }
        "ζ" | "𝜁" | "zeta" => ('ζ', "veblen(2, ", "ζ-number"),
        "Γ" | "𝛤" | "Gamma" => ('Γ', "gamma(", "Γ-number"),
        "ω" | "𝜔" | "w" | "omega" | "ℵ" | "aleph" => ('ω', "aleph(", "initial ordinal"),
        _ => return None,
    };
    Some(Indexed { sign, call, noun })
}

/// How to write what a word such as `ε`, `ε_n` or `aleph_1` was probably meant for.
pub fn with_index(word: &str) -> Option<Message> {
    let (sign, index) = word.split_once('_').unwrap_or((word, ""));
    let Indexed { call, noun, .. } = indexed(sign).filter(|_| word != "e")?;
    let call = format!("{call}{})", if index.is_empty() { "α" } else { index });
    Some(message!("for the {}, write {}", noun, Argument::code(&call)))
}

/// Which ordinals the calculator has.
pub fn range() -> Message {
    message!(
        "the calculator has the countable ordinals below the least $α$ with `gamma(α) = α`, and \
        what arithmetic, `veblen`, `gamma` and `aleph` make of them"
    )
}

/// What to say if this word begins a notation that the calculator does not read, such as `η_0` or `ψ`.
pub fn other_notation(word: &str) -> Option<Message> {
    match word.trim_start_matches('\\').split(|c: char| c == '_' || c.is_numeric()).next()? {
        "η" | "eta" => Some(message!("for $η_α$, write `veblen(3, α)`")),
        "φ" | "ϕ" | "phi" | "varphi" | "veblen" => {
            Some(message!("for $φ_α(β)$, write `veblen(α, β)` or `φ(α, β)`"))
        }
        "ψ" | "psi" | "ϑ" | "vartheta" | "ℶ" | "beth" => {
            Some(message!("it is out of range: {}", range()))
        }
        _ => None,
    }
}

/// The error for a sign and a subscript that make no ordinal.
pub fn stray_subscript(span: &Span) -> Error {
    let text = span.text();
    if let Some(help) = other_notation(text) {
        return Error::new(span, message!("{} is not an ordinal here", span.quote())).help(help);
    }
    let sign = text.split(|c| c == '_' || Tier::LOWER.level(c).is_some()).next().unwrap_or(text);
    let Some(Indexed { sign, call, .. }) = indexed(sign) else {
        return Error::new(span, message!("only $ε$, $ζ$, $Γ$, $ω$ and $ℵ$ take a subscript"))
            .help(message!("a name is written as `a1` or `a_1`, and a thousand as `1_000`"));
    };
    let [braces, call] =
        [format!("{sign}_{{α+1}}"), format!("{call}α+1)")].map(|fix| Argument::code(&fix));
    let message =
        message!("{} needs a numeral, a Greek letter or braces as its subscript", span.quote());
    Error::new(span, message).help(message!("as in {} or {}", braces, call))
}

pub fn infinity(span: &Span) -> Error {
    Error::new(span, message!("{} does not say which infinite ordinal", span.quote()))
        .help(message!("the least is `ω`, or `w`"))
}

/// The error for a word that would pass for a name but was meant as an ordinal.
pub fn misleading_word(span: &Span) -> Option<Error> {
    let word = span.text();
    let bare = word.trim_start_matches('\\');
    if matches!(bare, "Ω" | "\u{2126}" | "Omega") {
        let message = message!(
            "{} is the capital letter omega, which is not an ordinal here",
            Argument::code(word)
        );
        let help = message!(
            "the least infinite ordinal is `ω`, or `w`, and the least uncountable one `ω_1`"
        );
        return Some(Error::new(span, message).help(help));
    }
    let stem = |stems: &[&str]| stems.iter().find_map(|stem| bare.strip_prefix(stem));
    match (word, stem(&["ε", "ϵ", "epsilon", "varepsilon"]), stem(&["ω", "omega", "w"])) {
        ("\\infty", ..) => Some(infinity(span)),
        ("\\aleph" | "\\varepsilon", ..) | (_, Some("_"), _) | (.., Some("_" | "")) => {
            Some(stray_subscript(span))
        }
        ("\\Gamma" | "\\varphi" | "\\beth", ..) => Some(stray_subscript(span)),
        (_, Some("0"), _) => Some(
            Error::new(span, message!("{} lacks the mark of a subscript", span.quote()))
                .help(message!("write `ε_0` or `epsilon_0`")),
        ),
        (.., Some(digits)) if is_numeral(digits) => Some(missing_operator(span, digits)),
        _ => None,
    }
}

/// For ω followed at once by a numeral, as when a superscript is lost in a paste.
pub fn missing_operator(span: &Span, digits: &str) -> Error {
    let raised: String =
        digits.bytes().map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]).collect();
    let [product, power] =
        [format!("ω·{digits}"), format!("ω{raised}")].map(|fix| Argument::code(&fix));
    let message = message!("an operator is missing between $ω$ and the number");
    Error::new(span, message).help(message!(
        "write {} for the product or {} for the power",
        product,
        power
    ))
}
