//! Worked arithmetic, on random expressions.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::run;

fn expression(random: &mut fastrand::Rng, depth: usize) -> String {
    const LEAVES: [&str; 22] = [
        "0",
        "1",
        "2",
        "3",
        "5",
        "ω",
        "ω",
        "(ω+1)",
        "(ω·2+3)",
        "(ω²+ω)",
        "(ω·3)",
        "ω²",
        "(ω^ω+2)",
        "ε₀",
        "ε_1",
        "ω₁",
        "ζ₀",
        "φ(ω₁, 1)",
        "Γ_1",
        "ω_ω",
        "a",
        "(5-2)",
    ];
    if depth == 0 || random.u8(..4) == 0 {
        return LEAVES[random.usize(..LEAVES.len())].to_owned();
    }
    let (a, b) = (expression(random, depth - 1), expression(random, depth - 1));
    match random.u8(..17) {
        0..=2 => format!("({a}+{b})"),
        3..=6 => format!("({a}·{b})"),
        7..=9 => format!("({a})^({b})"),
        10 => format!("{}({a}, {b})", random.choice(["div", "mod"]).unwrap()),
        11 => format!("{}({a}, {b})", random.choice(["left_sub", "natural_sum"]).unwrap()),
        12 => format!("(({a})^^{})", random.u8(..4)),
        13 | 14 => format!("{}({a})", random.choice(["cofinality", "gamma"]).unwrap()),
        15 => format!("veblen({a}, {b})"),
        _ => format!("{a}+{b}"),
    }
}

#[test]
fn every_step_parses_back_to_the_same_value() {
    let (mut random, mut calculator) = (fastrand::Rng::with_seed(1), super::calculator(60));
    calculator.run("let a = ω·2+1");
    let known = calculator.run("help laws")[0].to_string().split_whitespace().join(" ");
    let mut laws = BTreeSet::new();
    for round in 0..900 {
        let mut text = expression(&mut random, 1 + round % 2);
        if round % 7 == 0 {
            text = format!("card({text})");
        }
        if round % 3 == 0 {
            let sign = random.choice(["<", "≤", "=", "≠", ">", "≥"]).unwrap();
            text = format!("{text} {sign} {}", expression(&mut random, round % 2));
        }
        let report = calculator.run(&format!("explain {text}")).remove(0);
        let object: serde_json::Value = serde_json::from_str(&report.to_json()).unwrap();
        let Some(steps) = object["working"].as_array() else { continue };
        let mut value_of = |text: &str| calculator.run(text)[0].value().map(Result::ok);
        let value = report.value().map(Result::ok);
        for step in steps {
            assert_eq!(value_of(step["value"].as_str().unwrap()), value, "{step} of {text}");
            if let Some(since) = step["since"].as_str() {
                assert_eq!(value_of(since), value_of("true"), "{step} of {text}");
            }
            if let Some(statement) = step["statement"].as_str() {
                let law = format!("{} {statement}", step["law"].as_str().unwrap());
                assert!(known.contains(&law), "`help laws` lacks {law}");
            }
            laws.extend(step["law"].as_str().map(str::to_owned));
        }
        assert_eq!(steps[steps.len() - 1]["value"], object["value"], "for {text}");
        for line in report.to_string().lines().filter_map(|line| line.strip_prefix("  = ")) {
            assert_eq!(value_of(line.split("   ").next().unwrap()), value, "{line} of {text}");
        }
    }
    assert!(laws.len() >= 33, "only these laws were used: {laws:?}");
    assert!(!laws.contains("Cantor normal form"), "reading a normal form is no step");
}

#[test]
fn large_ordinals_are_ordered_by_the_law_of_their_own_kind() {
    for (text, law, since) in [
        ("ω₂ < ω_ω", "Initial ordinals rise", None),
        ("ω_ω ≥ ω₃", "Initial ordinals rise", None),
        ("ε₂ < ε_ω", "ε-numbers rise", None),
        ("ε₂ < ω₁", "ε-numbers rise", Some("epsilon_{w_1} = w_1")),
        ("ω₂ > ε_ω", "ε-numbers rise", Some("epsilon_{w_2} = w_2")),
        ("ζ₁ < φ(3, 0)", "Veblen's functions rise", Some("zeta_{veblen(3, 0)} = veblen(3, 0)")),
        ("Γ₁ < ω₁", "Γ-numbers rise", Some("Gamma_{w_1} = w_1")),
        ("ω^(ω₁)", "ε-numbers are fixed points", Some("epsilon_{w_1} = w_1")),
    ] {
        let step = &run(&mut crate::calculator(60), &format!("explain {text}"))[0]["working"][1];
        assert_eq!((step["law"].as_str(), step["since"].as_str()), (Some(law), since), "{text}");
    }
}

#[test]
fn a_comparison_of_indices_is_not_printed_as_an_equation() {
    for text in ["ε₂ < ω₁", "ω² < ε₀", "ζ₁ < φ(3, 0)"] {
        let report = super::calculator(60).run(&format!("explain {text}")).remove(0).to_string();
        assert!(report.contains('⇔'), "{report}");
    }
}
