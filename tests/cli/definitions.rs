//! Functions and `if`.

use std::fmt::Write as _;

use itertools::Itertools;

use crate::harness::{chomp, json};

/// The value or the verdict of each statement that is no `let`.
fn results(script: &str) -> String {
    let objects = json(script).into_iter().filter(|object| object["kind"] != "let");
    let result = |object: serde_json::Value| {
        let fields = ["value", "verdict", "kind"].map(|field| object[field].as_str());
        fields.into_iter().flatten().next().unwrap().to_owned()
    };
    objects.map(result).join("; ")
}

#[test]
fn names_that_are_no_keywords() {
    assert_eq!(results("let size = 6; let positions = 2; size x positions"), "6 x 2");
    assert_eq!(results("claim true or bogus = 2; claim true or bogus(2)"), "proved; proved");
    for name in [
        "ε", "epsilon", "ε_n", "ε_αβ", "ζ", "Γ_n", "gamma_0", "φ", "w_a", "w_width", "w_1x",
        "aleph_1", "e_0",
    ] {
        assert_eq!(results(&format!("let {name} = 5; {name} + 1")), "6", "{name}");
    }
}

#[test]
fn a_word_that_spells_an_ordinal_is_never_bound() {
    for name in ["ε_α", "w_β", "ζ_0", "zeta_1", "Γ_α", "Gamma_w"] {
        for binding in
            ["let % = 1", "forall %: true", "exists % < β: true", "exists 1 < % < 3: true"]
        {
            let script = format!("let α = 0; let β = 5; {}", binding.replace('%', name));
            assert!(chomp(&[], &script).stderr.contains("cannot be a name"), "{script}");
        }
    }
    assert_eq!(results("let α = 0; exists ε_α < β: true"), "true");
}

#[test]
fn a_keyword_reads_as_anyone_would_expect() {
    let script = "let x = 3\nif (x = 3) then x else x\nif x = 4 then 1 else if x > 2 then 2 else 3\n\
        1 + if true then 1 else 1 + 5\ncertify (2×2)\ncertify [3]\nplot x in 1..2: x\nif true then\n1 else 2";
    assert_eq!(results(script), "3; 2; 2; 2 x 2; 1 x 3; plot; 1");
}

#[test]
fn calls_have_a_limit_on_depth_and_obey_the_clock() {
    let chain = |length: usize, body: &str| {
        (1..=length).fold("let f0(n) = n\n".to_owned(), |mut script, n| {
            let _ = writeln!(script, "let f{n}(n) = {}", body.replace('f', &format!("f{}", n - 1)));
            script
        })
    };
    assert_eq!(results(&(chain(999, "f(n)+1") + "f999(1)")), "1000");
    let run = chomp(&[], chain(3000, "f(n)") + "1+1");
    assert!(
        run.stderr.contains("the limit is 1000 levels") && run.stdout == "2\n",
        "{}",
        run.stdout
    );

    let doubling = chain(90, "f(n)+f(n)") + "f90(1)\nclaim forall n: f90(n) ≥ n\n1+1";
    let run = chomp(&["--time-limit", "0.3"], doubling);
    assert!(
        run.stdout.starts_with("unknown.\n  The time limit") && run.stdout.contains("\n2\n"),
        "{run}"
    );
}
