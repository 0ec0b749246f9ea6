//! Modules depend one way: among the children of any module, no imports go round in a circle. And
//! the checker of proofs depends on no search and on no part of the language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use itertools::Itertools;

type Module = Vec<String>;
/// The siblings that each module imports from, itself or through its children.
type Graph = BTreeMap<Module, BTreeSet<Module>>;

/// The code of each module under a folder, without its tests.
fn read(folder: &Path, parent: &[String], modules: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let module = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" | "main" | "node_modules" => continue,
            "mod" | "lib" => parent.to_vec(),
            name => [parent, &[name.to_owned()]].concat(),
        };
        if path.is_dir() {
            read(&path, &module, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let code = fs::read_to_string(path).unwrap();
            modules.insert(module, code.split("mod tests {").next().unwrap().to_owned());
        }
    }
}

/// The full path of each item that a module imports. rustfmt starts each `use` on its own line.
fn imports(module: &Module, code: &str) -> Vec<Module> {
    let words = |text: &str| {
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.filter(|word| !word.is_empty()).map(str::to_owned).collect_vec()
    };
    let starts = ["\nuse ", "\npub use ", "\npub(crate) use ", "\npub(super) use "];
    let trees = starts.into_iter().flat_map(|start| code.split(start).skip(1));
    let paths = trees.flat_map(|tree| {
        let tree = tree.split(';').next().unwrap();
        let (prefix, items) = tree.split_once('{').unwrap_or(("", tree));
        items.split(',').map(move |item| [words(prefix), words(item)].concat())
    });
    let resolve = |path: Module| {
        path.into_iter().fold(module.clone(), |mut full, word| {
            match word.as_str() {
                "crate" => full.clear(),
                "super" => drop(full.pop()),
                "self" => {}
                _ => full.push(word),
            }
            full
        })
    };
    paths.map(resolve).collect()
}

fn graph(modules: &BTreeMap<Module, String>) -> Graph {
    let imports: BTreeMap<_, _> =
        modules.iter().map(|(module, code)| (module, imports(module, code))).collect();
    let mut graph = Graph::new();
    for (&from, items) in &imports {
        for item in items {
            // An item that a module only passes on counts for the module that it comes from.
            let passed_on = item.split_last().and_then(|(name, holder)| {
                imports.get(&holder.to_vec())?.iter().find(|own| own.last() == Some(name))
            });
            let to = passed_on.unwrap_or(item);
            let fork = from.iter().zip(to).position(|(a, b)| a != b);
            if let Some(fork) = fork.filter(|&fork| modules.contains_key(&to[..=fork])) {
                graph.entry(from[..=fork].to_vec()).or_default().insert(to[..=fork].to_vec());
            }
        }
    }
    graph
}

/// The modules that one imports from, directly or through others.
fn dependencies<'a>(graph: &'a Graph, start: &'a Module) -> BTreeSet<&'a Module> {
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(module) = waiting.pop() {
        waiting.extend(graph.get(module).into_iter().flatten().filter(|&to| seen.insert(to)));
    }
    seen
}

/// The modules that are on a circle.
fn circular(graph: &Graph) -> Vec<String> {
    let reaches_itself = |start: &&Module| dependencies(graph, start).contains(start);
    graph.keys().filter(reaches_itself).map(|module| module.join("::")).collect()
}

fn source() -> BTreeMap<Module, String> {
    let mut modules = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    modules
}

#[test]
fn modules_depend_one_way() {
    assert_eq!(circular(&graph(&source())), [""; 0]);
}

#[test]
fn the_checker_depends_on_values_and_terms_alone() {
    let (modules, checker) = (source(), vec!["logic".to_owned()]);
    let graph = graph(&modules);
    let beneath = dependencies(&graph, &checker);
    let names = beneath.iter().map(|module| module.join("::")).collect_vec();
    assert_eq!(names, ["budget", "formula", "ordinal", "position", "proof", "term"]);
    // The graph shows only imports, so no path in the code may go round them.
    let paths = modules.iter().filter(|(module, _)| module.starts_with(&checker));
    let mut lines = paths.flat_map(|(_, code)| code.lines());
    assert_eq!(lines.find(|line| line.contains("crate::") && !line.starts_with("use ")), None);
}

#[test]
fn a_circle_is_found_through_a_child_and_a_re_export() {
    let files = [
        ("a", "\npub use x::X;"),
        ("a::x", "\nuse super::y::{Y, Z};"),
        ("a::y", ""),
        ("a::y::inner", "\nuse crate::a::{Own, X};"),
        ("b", "\nuse crate::a::X;"),
    ];
    let module = |(path, code): (&str, &str)| (path.split("::").map_into().collect(), code.into());
    assert_eq!(circular(&graph(&files.map(module).into())), ["a::x", "a::y"]);
}
