//! Known answers, written in the calculator's language. Each file credits its sources.

use super::{calculator, run, scaled};

/// Checks that every statement has the verdict that `expected` gives for its keyword.
fn check(script: &str, seconds: u64, expected: impl Fn(&str) -> &'static str) {
    let objects = run(&mut calculator(seconds), script);
    let claims =
        script.lines().filter(|line| line.starts_with("claim") || line.starts_with("refute"));
    assert_eq!(
        objects.iter().filter(|object| object["verdict"].is_string()).count(),
        claims.count(),
        "{:?}",
        objects.iter().find(|object| object["kind"] == "error")
    );
    for object in
        objects.iter().filter(|object| !matches!(object["kind"].as_str(), Some("let" | "set")))
    {
        assert_eq!(object["verdict"], expected(object["kind"].as_str().unwrap()), "{object}");
    }
}

macro_rules! known_answers {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            let script = include_str!(concat!("../claims/", stringify!($name), ".chomp"));
            check(script, 30, |keyword| if keyword == "claim" { "proved" } else { "refuted" });
        }
    )*};
}
known_answers!(
    ordinals,
    epsilon,
    veblen,
    boards,
    transfinite,
    frontier,
    quantified,
    classes,
    general,
    exercises,
    laws,
    families,
    soundness,
    language,
    research,
    takeaway,
    relatives
);

#[test]
fn open_problems_stay_undecided() {
    // Each uses up its share of the time limit.
    check(include_str!("../claims/open.chomp"), scaled(20), |_| "undecided");
}
