//! The runner, as a program that uses the library sees it.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use ordinal_chomp::{
    Calculator, Format, Game, Host, Participant, Report, Response, Runner, Script, Solver, Status,
    Tally,
};

/// A host whose files are in memory.
#[derive(Default)]
struct Shelf {
    files: &'static [(&'static str, &'static str)],
    saved: Vec<(PathBuf, usize)>,
    said: String,
    statements_left: Option<usize>,
}

impl Host for Shelf {
    fn open(&mut self, path: &Path) -> io::Result<Script<'static>> {
        let file = self.files.iter().find(|(name, _)| Path::new(name) == path);
        Ok(Script::new(file.ok_or(ErrorKind::NotFound)?.1).named(path))
    }

    fn save(&mut self, path: &Path, lines: &[String]) -> io::Result<()> {
        self.saved.push((path.to_owned(), lines.len()));
        Ok(())
    }

    fn may_proceed(&mut self, _: &Solver) -> bool {
        self.statements_left != Some(0)
    }

    fn say(&mut self, response: &Response, game: &Game) {
        self.said += &response.text(game);
    }
}

impl Shelf {
    fn run(&mut self, calculator: &mut Calculator, script: &str) -> (Vec<Report>, Tally) {
        let (mut runner, mut tally) = (Runner::new(Script::new(script)), Tally::default());
        let mut reports = Vec::new();
        while let Some(report) = runner.step(calculator, self) {
            reports.push(report.unwrap());
            tally.count(&reports[reports.len() - 1]);
            self.statements_left.iter_mut().for_each(|left| *left -= 1);
        }
        (reports, tally)
    }
}

#[test]
fn a_load_starts_from_the_folder_of_its_script_and_any_name_will_do() {
    let files = &[("book/main", "load \"terms\"\nclaim n = 2"), ("book/terms", "let n = 1\n  + 1")];
    let mut shelf = Shelf { files, ..Shelf::default() };
    let (reports, tally) = shelf.run(&mut Calculator::new(), "load \"book/main\"; claim n = 3");
    assert_eq!((tally.proved, tally.refuted, tally.status()), (1, 1, Status::Contradicted));
    assert_eq!((reports[3].file(), reports[3].line()), (Some("book/main"), 2));
}

#[test]
fn a_cycle_of_loads_is_an_error_and_so_is_a_load_without_a_host() {
    let mut shelf =
        Shelf { files: &[("a", "load \"b\""), ("b", "load \"a\"")], ..Shelf::default() };
    let (reports, _) = shelf.run(&mut Calculator::new(), "load \"a\"");
    assert!(reports[2].error().unwrap().to_string().contains("cycle"));
    assert_eq!(Calculator::new().run("load \"a\"")[0].status(), Status::Error);
}

#[test]
fn a_script_plays_its_game_and_the_host_hears_it_and_keeps_its_certificate() {
    let mut shelf = Shelf::default();
    let script = "play 2×2\n1 1\n1 0\ncertify 2×3, \"proof\"";
    let (reports, tally) = shelf.run(&mut Calculator::new(), script);
    assert_eq!(reports[0].game().unwrap().winner(), Some(Participant::User));
    assert!(shelf.said.contains("I bite (0, 1)"), "{}", shelf.said);
    assert_eq!((shelf.saved, tally.status()), (vec![("proof".into(), 4)], Status::Success));
}

#[test]
fn a_host_that_stops_the_run_leaves_no_stale_name() {
    let mut calculator = Calculator::new();
    let mut shelf = Shelf { statements_left: Some(1), ..Shelf::default() };
    assert_eq!(shelf.run(&mut calculator, "let a = 1; let a = 2; 3").0.len(), 1);
    assert_eq!(calculator.run("a")[0].status(), Status::Error);
}

#[test]
fn a_report_can_be_written_as_html_in_which_a_label_stays_text() {
    let reports = Calculator::new().run("claim \"<b>\": 1+ω = ω");
    let html = reports[0].render(Format::Html).unwrap();
    assert!(html.contains("&lt;b&gt;") && html.contains("proved"), "{html}");
}
