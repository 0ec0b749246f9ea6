//! Whole scripts, with everything that they print.

use std::fs;

use super::harness::chomp;

#[test]
fn each_script_prints_what_its_snapshot_holds() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/scripts")).unwrap() {
        let path = entry.unwrap().path();
        insta::with_settings!({ snapshot_suffix => path.file_name().unwrap().to_string_lossy() }, {
            insta::assert_snapshot!(chomp(&[], fs::read(&path).unwrap()));
        });
    }
}

#[test]
fn json_has_the_promised_fields() {
    let script = "let p = 3×(ω+1)\np\nω^(ω+1)·2\nmoves(5×ω·3)\n4×ω²\n40×41\n\
        claim \"all\": forall α: α+1 = 1+α\nrefute exists n in 1..3: n = 2\nclaim height(4) = ω²\n\
        explain 5×ω\ntable n in 0..2: winner(n×ω)\nset cited off\n(1,\n Ω)\nquit";
    insta::assert_snapshot!(chomp(&["--format", "json"], script).stdout);
}

#[test]
fn the_examples_go_as_they_expect() {
    let examples = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/examples")).unwrap();
    let paths: Vec<_> = examples.map(|entry| entry.unwrap().path()).collect();
    assert_eq!(paths.len(), 6);
    for path in paths {
        let run = chomp(&[path.to_str().unwrap()], "");
        assert!(run.status == 0 && run.stdout.ends_with("all as expected.\n"), "{run}");
    }
}
