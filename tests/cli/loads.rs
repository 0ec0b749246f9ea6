//! `load`, and what someone else's script can and cannot do.

use std::fs;

use itertools::Itertools;

use crate::harness::{chomp, in_folder};

#[test]
fn a_loaded_script_shares_its_names_and_keeps_its_own_errors() {
    let main = "let k = 2\nload \"lib/a.chomp\"\nless(k·b)\nless(0)\nload \"lib\"\n\
        load \"nothing\"\nload lib\nload \"lib/quits.chomp\"\n9";
    let files = [
        ("work/main.chomp", main),
        (
            "work/lib/a.chomp",
            "\u{FEFF}load \"b.chomp\"\r\nlet less(n) = pred(n)\r\nclaim k = 3\r\nload \"b.chomp\"",
        ),
        ("work/lib/b.chomp", "let b = k+1\nload \"../main.chomp\""),
        ("work/lib/quits.chomp", "quit"),
    ];
    insta::assert_snapshot!(in_folder(&files, &["work/main.chomp"], ""));
}

#[test]
fn load_reads_only_scripts() {
    let folder = tempfile::tempdir().unwrap();
    let load = |name: &str| chomp(&[], format!("load \"{}\"", folder.path().join(name).display()));
    for name in ["a.chomp", "B.CHOMP", "c.Chomp.TXT"] {
        fs::write(folder.path().join(name), "6·7").unwrap();
        assert_eq!(load(name).stdout, "42\n", "{name}");
    }
    let mut refused = vec!["token", "token.txt", "a.chomp.bak", "chomp"];
    for name in &refused {
        fs::write(folder.path().join(name), "secret 1234").unwrap();
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("token", folder.path().join("link.chomp")).unwrap();
        std::os::unix::fs::symlink("a.chomp", folder.path().join("link")).unwrap();
        assert_eq!(load("link").stdout, "42\n");
        refused.push("link.chomp");
    }
    for name in refused {
        let run = load(name);
        assert!(run.status == 2 && run.stderr.contains("end in .chomp"), "{name}: {run}");
        assert!(!run.to_string().contains("secret"), "{name}: {run}");
    }
}

#[test]
fn certify_writes_only_a_new_certificate() {
    let folder = tempfile::tempdir().unwrap();
    let certify =
        |name: &str| chomp(&[], format!("certify 2×2, \"{}\"", folder.path().join(name).display()));
    for name in [".profile", "a.json", "a.jsonl.py", "jsonl"] {
        let run = certify(name);
        assert!(run.status == 2 && run.stderr.contains("must end in .jsonl"), "{name}: {run}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(".profile", folder.path().join("link.jsonl")).unwrap();
        assert!(certify("link.jsonl").status == 2 && !folder.path().join(".profile").exists());
    }
    assert_eq!(certify("a.jsonl").status, 0);
}

#[test]
fn loads_that_double_come_to_an_end() {
    let file = |n: usize| match n {
        24 => ("24.chomp".to_owned(), String::new()),
        _ => (format!("{n}.chomp"), format!("load \"{}.chomp\"\n", n + 1).repeat(2)),
    };
    let files = (0..25).map(file).collect_vec();
    let files = files.iter().map(|(name, text)| (&**name, &**text)).collect_vec();
    let run = in_folder(&files, &["--format", "json", "0.chomp"], "");
    assert!(run.status == 2 && run.stderr.contains("too many loads"));
    assert_eq!(run.objects().iter().filter(|object| object["kind"] == "load").count(), 10_000);
}

#[test]
fn a_script_cannot_lift_what_the_command_line_has_set() {
    let lifting = "set time-limit 0; set time-limit 9; set memory-limit 3G; set cited on; set";
    let settings = |flags: &[&str], script: &str| {
        let files = [("lift.chomp", lifting)];
        let run = in_folder(&files, &[flags, &["--format", "json"]].concat(), script);
        let last = run.objects().pop().unwrap();
        (last["time_limit"].as_f64(), last["memory_limit"].as_u64(), last["cited"].as_bool())
    };
    let flags = ["--time-limit", "1.5", "--memory-limit", "20M", "--cited", "off"];
    for script in
        [lifting, "load \"lift.chomp\"", "play 2×2\nset cited on?\nset time-limit 0?\nset"]
    {
        assert_eq!(
            settings(&flags, script),
            (Some(1.5), Some(20_000_000), Some(false)),
            "{script}"
        );
    }
    let lowered = settings(&flags, "set time-limit 1; set memory-limit 17M; set");
    assert_eq!(lowered, (Some(1.0), Some(17_000_000), Some(false)));
    assert_eq!(settings(&[], "set time-limit 600; set").0, Some(600.0), "a default is no ceiling");
}

#[test]
#[cfg(target_os = "linux")]
fn the_default_memory_limit_fits_the_limits_of_the_process() {
    for option in ["-v", "-d"] {
        let script = format!(
            "ulimit {option} 300000; exec \"$0\" --threads 2 --time-limit 0 -e 'grundy(3×1500)'"
        );
        let arguments = ["-c", &script, env!("CARGO_BIN_EXE_chomp")];
        let output = std::process::Command::new("sh")
            .args(arguments)
            .env("CHOMP_CHECKPOINTS", "off")
            .output()
            .unwrap();
        let answer = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && answer.contains("memory limit of 134"), "{output:?}");
    }
}
