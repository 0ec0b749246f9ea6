//! Errors for text that looks like an ordinal and is not one.

use super::{Error, Span};
use crate::formula::{SUPERSCRIPTS, Tier};
use crate::proof::{Argument, Message, message};

pub fn is_numeral(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|digit| digit.is_ascii_digit())
}

/// The function that gives this sign its index.
fn function_of(sign: &str) -> Option<&'static str> {
    match sign.trim_start_matches('\\') {
        "ε" | "ϵ" | "𝜀" | "𝜖" | "epsilon" | "varepsilon" | "eps" | "e" => Some("epsilon"),
        "ω" | "𝜔" | "w" | "omega" | "ℵ" | "aleph" => Some("aleph"),
        _ => None,
    }
}

/// How to write what a word such as `ε`, `ε_α` or `aleph_1` was probably meant for.
pub fn with_index(word: &str) -> Option<Message> {
    let (sign, index) = word.split_once('_').unwrap_or((word, ""));
    let function = function_of(sign).filter(|_| word != "e")?;
    let call = format!("{function}({})", if index.is_empty() { "α" } else { index });
    let noun = if function == "epsilon" { "ε-number" } else { "initial ordinal" };
    Some(message!("for the {}, write {}", noun, Argument::code(&call)))
}

/// The range of the calculator, if this word begins a notation for greater ordinals, such as `ζ_0` or `φ`.
pub fn beyond_reach(word: &str) -> Option<Message> {
    const SIGNS: [&str; 15] = [
        "ζ", "zeta", "η", "eta", "φ", "ϕ", "phi", "varphi", "veblen", "Γ", "Gamma", "ψ", "psi",
        "ϑ", "ℶ",
    ];
    let sign = word.trim_start_matches('\\').split(|c: char| c == '_' || c.is_numeric()).next()?;
    (SIGNS.contains(&sign) || sign == "beth").then(|| {
        message!(
            "the calculator has the countable ordinals below $ζ₀$, which is the least $α$ with \
            `epsilon(α) = α`, and what arithmetic, `epsilon` and `aleph` make of them"
        )
    })
}

/// The error for a sign and a subscript that make no ordinal.
pub fn stray_subscript(span: &Span) -> Error {
    let text = span.text();
    if let Some(range) = beyond_reach(text) {
        return Error::new(span, message!("{} is out of range: {}", span.quote(), range));
    }
    let sign = text.split(|c| c == '_' || Tier::LOWER.level(c).is_some()).next().unwrap_or(text);
    match function_of(sign) {
        Some(function) => {
            let [call, braces] = [
                format!("{function}(α+1)"),
                format!("{}_{{α+1}}", if function == "aleph" { "ω" } else { "ε" }),
            ];
            Error::new(
                span,
                message!("{} needs a numeral, $ω$ or braces as its subscript", span.quote()),
            )
            .help(message!(
                "as in {} or {}",
                Argument::code(&braces),
                Argument::code(&call)
            ))
        }
        None => Error::new(span, message!("only $ε$, $ω$ and $ℵ$ take a subscript"))
            .help(message!("a name is written as `a1` or `a_1`, and a thousand as `1_000`")),
    }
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
