//! The pages of `--feedback`: none is lost, and none reaches the wrong person.

use std::fs;

use crate::{
    class::class,
    sandbox::{Sandbox, checkout, lacks},
};

const TO_PAGES: &str = "--filter basics/sample --explain-for 0 --feedback pages";

/// Each name in the index, with the path of its page.
fn index(sandbox: &Sandbox) -> Vec<(String, String)> {
    let row = |link: &str| {
        let (page, name) = link.split("</a>").next()?.split_once("\">")?;
        Some((name.to_owned(), format!("pages/{page}")))
    };
    sandbox.read("pages/index.html").split("<td><a href=\"").skip(1).filter_map(row).collect()
}

pub(crate) fn page_of(sandbox: &Sandbox, name: &str) -> String {
    index(sandbox).into_iter().find(|(other, _)| other == name).unwrap().1
}

fn names(sandbox: &Sandbox) -> Vec<String> {
    index(sandbox).into_iter().map(|(name, _)| name).collect()
}

/// Writes a program whose page shows this word.
fn hand_in(sandbox: &Sandbox, name: &str, word: &str) {
    sandbox.write(name, "").script(name, &format!("echo {word}"));
}

#[test]
fn each_page_tells_of_one_submission_and_replaces_no_foreign_file() {
    if lacks(&["python3"]) {
        return;
    }
    let sandbox = class();
    sandbox.write("김/mine.py", "print([][1])");
    let line = "judge ../work --filter mistakes/wrong-pair --feedback pages";
    sandbox.run(line).exits(2).says("7 pages").omits("work/pages");
    let pages = sandbox.list("pages");
    for own in ["chae.py", "park/zelda.py", "lee", "김/mine.py"] {
        let text = sandbox.read(&page_of(&sandbox, &format!("../work/{own}")));
        for name in ["chae", "zelda", "work/lee", "김", "jung"] {
            assert_eq!(
                text.contains(name),
                format!("work/{own}").contains(name),
                "{name} in {own}"
            );
        }
    }
    sandbox.run(&format!("{line} --explain-for 0")).exits(2).omits("work/pages");
    assert_eq!(sandbox.list("pages"), pages);

    let [lee, chae] = ["../work/lee", "../work/chae.py"].map(|name| page_of(&sandbox, name));
    let edited = sandbox.read(&lee).replace("<main>", "<main>See me.");
    fs::remove_file(sandbox.path(&chae)).unwrap();
    std::os::unix::fs::symlink("../outside", sandbox.path(&chae)).unwrap();
    sandbox.write(&lee, &edited).write("pages/index.html", "mine");
    sandbox
        .run(&format!("{line} --explain-for 0"))
        .says("index-2.html")
        .says("was edited")
        .omits("work/pages");
    assert_eq!([sandbox.read(&lee), sandbox.read("pages/index.html")], [edited, "mine".into()]);
    assert!(sandbox.path(&lee.replace(".html", "-2.html")).exists());
    assert!(!sandbox.path("outside").exists());
}

#[test]
fn a_page_never_passes_to_another_submission() {
    let long = "x".repeat(150);
    for [first, second] in [
        ["class/kim a".to_owned(), "class/kim+a".into()],
        ["class/Kim".into(), "class/kim_".into()],
        [format!("class/kim/{long}"), format!("class/lee/{long}")],
    ] {
        let sandbox = Sandbox::new();
        hand_in(&sandbox, &first, "first-word");
        hand_in(&sandbox, &second, "second-word");
        sandbox.run(&format!("judge class {TO_PAGES}")).exits(1);
        let before = index(&sandbox);

        fs::remove_file(sandbox.path(&first)).unwrap();
        sandbox.run(&format!("judge {second:?} {TO_PAGES}")).exits(1);
        assert_eq!(index(&sandbox), before);
        assert!(sandbox.read(&page_of(&sandbox, &first)).contains("first-word"));

        let address = page_of(&sandbox, &second);
        fs::remove_dir_all(sandbox.path("pages")).unwrap();
        sandbox.run(&format!("judge {second:?} {TO_PAGES}")).exits(1);
        assert_eq!(page_of(&sandbox, &second), address);
    }
}

#[test]
fn one_name_in_two_classes_is_two_submissions() {
    let sandbox = Sandbox::new();
    for class in ["monday", "friday"] {
        hand_in(&sandbox, &format!("{class}/kim"), class);
        sandbox
            .in_shell(&format!(
                "cd {class}; judge2048 judge kim {}",
                TO_PAGES.replace("pages", "../pages")
            ))
            .exits(1);
    }
    let pages = index(&sandbox).into_iter().map(|(_, page)| sandbox.read(&page));
    assert_eq!(
        Vec::from_iter(pages.map(|page| page.contains("monday")))
            .iter()
            .filter(|&&has| has)
            .count(),
        1
    );
    assert_eq!(names(&sandbox), ["kim", "kim"]);
}

#[test]
fn a_submission_keeps_its_page_when_the_pages_or_both_are_moved() {
    let sandbox = Sandbox::new();
    hand_in(&sandbox, "old/class/kim", "1");
    let judge = format!("judge2048 judge class {TO_PAGES}");
    sandbox.in_shell(&format!("cd old; {judge}")).exits(1);
    sandbox.in_shell(&format!("mv old new; cd new; {judge}")).exits(1);
    let from_above = judge.replace("pages", "../pages");
    sandbox.in_shell(&format!("mv new/pages .; cd new; {from_above}")).exits(1);
    assert_eq!(names(&sandbox), ["class/kim"]);

    hand_in(&sandbox, "other/new/class/kim", "2");
    sandbox
        .in_shell(&format!("mv pages other; cd other/new; {from_above}; mv ../pages ../.."))
        .exits(0);
    assert_eq!(names(&sandbox), ["class/kim", "class/kim"]);
}

#[test]
fn a_late_submission_joins_the_class_and_every_page_has_its_date() {
    let sandbox = Sandbox::new();
    hand_in(&sandbox, "class/kim", "1");
    hand_in(&sandbox, "class/park", "2");
    sandbox.run(&format!("judge class {TO_PAGES}")).exits(1);
    hand_in(&sandbox, "class/lee", "16");
    let before = chrono::Local::now();
    sandbox.run(&format!("judge class/lee class/../class/kim {TO_PAGES}")).exits(1);
    assert_eq!(names(&sandbox), ["class/../class/kim", "class/lee", "class/park"]);

    let days =
        [before, chrono::Local::now()].map(|time| time.format("<time>%Y-%m-%d ").to_string());
    for page in ["pages/index.html", &page_of(&sandbox, "class/lee")] {
        assert!(days.iter().any(|day| sandbox.read(page).contains(day)), "{page}");
    }

    fs::remove_file(sandbox.path(&page_of(&sandbox, "class/park"))).unwrap();
    sandbox.run(&format!("judge class/kim {TO_PAGES}")).exits(1);
    assert_eq!(names(&sandbox), ["class/kim", "class/lee"]);
}

#[test]
fn a_folder_of_release_58c69ce_keeps_its_pages_and_its_rows() {
    let sandbox = Sandbox::new();
    let old_pages = Vec::from_iter(
        fs::read_dir(checkout("xtask/tests/released/feedback-1")).unwrap().map(|entry| {
            let entry = entry.unwrap();
            (
                format!("pages/{}", entry.file_name().display()),
                fs::read_to_string(entry.path()).unwrap(),
            )
        }),
    );
    for (name, text) in &old_pages {
        sandbox.write(name, text);
    }
    let before = index(&sandbox);

    sandbox.write("class/kim+a.py", "(").run(&format!("judge ./class {TO_PAGES}"));
    let after = index(&sandbox);
    assert_eq!(after[0].0, "./class/kim+a.py");
    assert_eq!(after[1..], [before[0].clone(), before[2].clone()]);
    assert!(
        sandbox.read("pages/index.html").contains(r#">AC</td><td data-heading="passed">1/1</td>"#)
    );
    for (name, text) in old_pages.iter().filter(|(name, _)| name != "pages/index.html") {
        assert_eq!(&sandbox.read(name), text);
    }
}

#[test]
fn a_register_of_a_later_release_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("pages/.judge2048-class.json", r#"{"version": 2, "records": []}"#);
    sandbox.run(&format!("judge {TO_PAGES}")).refuses("update judge2048");
}
