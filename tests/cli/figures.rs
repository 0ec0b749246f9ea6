//! `--figures`.

use std::fs;
use std::path::Path;

use crate::harness::chomp;

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn each_picture_also_goes_into_a_numbered_file() {
    for (format, alone, extension) in
        [("text", "svg", "svg"), ("json", "svg", "svg"), ("latex", "latex", "tex")]
    {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("new/figures");
        let script = "draw 2×3; 1+ω; show cycle(4)";
        let run = chomp(&["--format", format, "--figures", folder.to_str().unwrap()], script);
        assert_eq!(run, chomp(&["--format", format], script));
        let names = names(&folder);
        assert_eq!(names, [1, 2].map(|number| format!("figure-00{number}.{extension}")));
        for (name, statement) in names.iter().zip(["draw 2×3", "show cycle(4)"]) {
            let figure = fs::read_to_string(folder.join(name)).unwrap();
            assert_eq!(figure, chomp(&["--format", alone], statement).stdout);
        }
    }
}

#[test]
fn with_a_folder_svg_has_room_for_several_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--format", "svg", "--figures", folder.path().to_str().unwrap()];
    assert_eq!(chomp(&flags, "draw 2×3; draw 2×4"), chomp(&flags[..2], "draw 2×3"));
    assert_eq!(names(folder.path()).len(), 2);
}

#[test]
fn what_cannot_be_written_is_an_error_and_leaves_nothing() {
    let root = tempfile::tempdir().unwrap();
    let file = root.path().join("file");
    fs::write(&file, "").unwrap();
    for folder in [file.clone(), file.join("below")] {
        let run = chomp(&["--figures", folder.to_str().unwrap()], "draw 2×3");
        assert!(run.status == 2 && run.stdout.is_empty(), "{run}");
        assert!(run.stderr.contains(&format!("cannot write figures in {}", folder.display())));
    }

    fs::create_dir(root.path().join("figure-001.svg")).unwrap();
    let run = chomp(&["--figures", root.path().to_str().unwrap()], "draw 2×3\ndraw 2×4");
    assert!(run.status == 2 && run.stderr.contains("line 1: cannot write "), "{run}");
    assert_eq!(names(root.path()), ["figure-001.svg", "figure-002.svg", "file"]);
}

#[test]
fn a_replay_has_a_figure_for_each_move_and_one_for_the_end() {
    let folder = tempfile::tempdir().unwrap();
    chomp(&["--figures", folder.path().to_str().unwrap()], "play 2×2\n0 1\nreplay");
    let figure = |name: &String| fs::read_to_string(folder.path().join(name)).unwrap();
    let figures: Vec<_> = names(folder.path()).iter().map(figure).collect();
    assert_eq!(figures.len(), 3);
    for (figure, title) in figures.iter().zip(["1. You bite (0, 1)", "2. I bite (1, 0)", "I win."])
    {
        assert!(figure.contains(title), "{figure}");
    }
}

#[test]
fn a_figure_keeps_its_number_and_no_old_one_stays() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str| chomp(&["--figures", folder.path().to_str().unwrap()], script);
    let others = ["figure-002.tex", "figure-2.svg", "notes.svg"];
    for name in others {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let unknown = "height(4)×2";
    for (missing, status, last) in [
        (format!("show {unknown}"), 3, 3),
        (format!("plot n in 1..2: grundy({unknown}), n"), 3, 3),
        (format!("replay {unknown}, (1, 1), (0, 1)"), 3, 5),
        ("replay 2×2, (1, 1), (5, 1)".to_owned(), 2, 5),
        ("draw 0×1".to_owned(), 2, 3),
        ("DRAW 2×".to_owned() + ";", 2, 3),
    ] {
        assert_eq!(run(&"draw 9×9\n".repeat(7)).status, 0);
        let run = run(&format!("draw 2×3\n{missing}\ngrundy({unknown})\ndraw 2×4"));
        assert!(
            run.status == status && run.stderr.contains("no picture for figure-002.svg"),
            "{run}"
        );
        let last = format!("figure-00{last}.svg");
        assert_eq!(
            names(folder.path()),
            ["figure-001.svg", others[0], &last, others[1], others[2]]
        );
        let figure = fs::read_to_string(folder.path().join(last)).unwrap();
        assert_eq!(figure, chomp(&["--format", "svg"], "draw 2×4").stdout);
    }
}
