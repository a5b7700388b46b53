//! The web pages, in a real browser.

use serde_json::json;

use crate::{
    browser::{Browser, TOOLS},
    compare::CASES,
    diagnosis::planted,
    inside::NO_FLAG,
    sandbox::{Sandbox, lacks},
};

const LEFT_ARROW: char = '\u{e012}';
pub(crate) const RIGHT_ARROW: char = '\u{e014}';
const SHOWN: &str = "document.querySelector('.frame:not([hidden])')";

pub(crate) fn resize(browser: &Browser, width: u32, height: u32) {
    browser.devtools(
        "Emulation.setDeviceMetricsOverride",
        json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false}),
    );
}

fn assert_fits_a_phone(browser: &Browser) {
    resize(browser, 360, 700);
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth <= 360"), true);
    assert_eq!(browser.evaluate("performance.getEntriesByType('resource').length"), 0);
}

#[test]
fn a_replay_steps_by_button_and_key_beside_the_mistake() {
    if lacks(TOOLS) {
        return;
    }
    let sandbox = Sandbox::new();
    let subject = sandbox
        .run("judge --solver gap-stays --filter mistakes/ --html r.html --format json")
        .exits(1)
        .subject();
    let browser = Browser::open(&sandbox.path("r.html"));
    let label = || {
        browser
            .evaluate(&format!("{SHOWN}.querySelector('.label').innerText"))
            .as_str()
            .unwrap()
            .to_owned()
    };
    let largest_tiles = || {
        let largest = "board => Math.max(...[...board.children].map(cell => +cell.innerText))";
        browser.evaluate(&format!("[...{SHOWN}.querySelectorAll('.board')].map({largest})"))
    };

    assert_eq!(label(), "Start");
    browser.click(".next");
    assert!(label().starts_with("Move 1 of"));
    browser.press(RIGHT_ARROW);
    assert!(label().starts_with("Move 2 of"));
    browser.press(LEFT_ARROW);
    browser.click(".back");
    assert_eq!(label(), "Start");
    (0..6).for_each(|_| browser.click(".next"));
    assert_eq!(largest_tiles()[0], subject["counterexample"]["expected"]);
    assert_ne!(largest_tiles()[1], largest_tiles()[0]);

    browser.devtools(
        "Browser.grantPermissions",
        json!({"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]}),
    );
    browser.click(".copy");
    let copied: judge2048_engine::Board =
        browser.evaluate("navigator.clipboard.readText()").as_str().unwrap().parse().unwrap();
    assert_eq!(json!(copied.to_rows()), subject["counterexample"]["board"]);

    let background = |scheme: &str| {
        browser.devtools(
            "Emulation.setEmulatedMedia",
            json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]}),
        );
        browser.evaluate("getComputedStyle(document.body).backgroundColor")
    };
    assert_ne!(background("light"), background("dark"));
    let mark = "getComputedStyle(document.querySelector('.differs'))";
    assert_eq!(browser.evaluate(&format!("{mark}.outlineColor")), "rgb(122, 0, 0)");
    assert_eq!(
        browser.evaluate(&format!("{mark}.boxShadow.startsWith('rgb(255, 255, 255)')")),
        true
    );
    assert_fits_a_phone(&browser);
}

#[test]
fn the_source_stands_beside_the_boards_with_its_line_marked_and_stays_text() {
    if lacks(TOOLS) || lacks(&["g++"]) {
        return;
    }
    let sandbox = planted(NO_FLAG, " /* <img src=x> */");
    let subject = sandbox.run("judge a.cpp --html r.html --format json").exits(1).subject();
    let browser = Browser::open(&sandbox.path("r.html"));
    let marked = "document.querySelector('.source .first')";
    let line =
        browser.evaluate(&format!("[...{marked}.parentElement.children].indexOf({marked}) + 1"));
    assert_eq!(line, subject["evidence"][0]["lines"][0]);
    assert_eq!(browser.evaluate("document.querySelector('.evidence .boards').children.length"), 3);
    assert_eq!(browser.evaluate("document.images.length"), 0);
    assert_fits_a_phone(&browser);
}

#[test]
fn names_notes_and_output_stay_text_and_a_large_board_fits() {
    if lacks(TOOLS) {
        return;
    }
    let markup = "<img src=x>\"><img src=y>";
    let sandbox = Sandbox::new();
    sandbox.write(
        "t.toml",
        format!(
            "[[case]]\nname = '{markup}'\nnote = '{markup}'\nboard = '20 {}'\nanswer = 32768",
            "1024 ".repeat(400)
        ),
    );
    sandbox.script(markup, &format!("echo '{markup}'")).script("flood", "yes");
    sandbox.run(&format!("judge '{markup}' flood --cases t.toml --html r.html")).exits(1);

    let browser = Browser::open(&sandbox.path("r.html"));
    assert_eq!(browser.evaluate("document.images.length"), 0);
    assert_eq!(browser.evaluate("document.querySelector('.facts pre.bad').innerText"), markup);
    assert_eq!(
        browser.evaluate("document.querySelector('#subject-2 .board').children.length"),
        400
    );
    assert_fits_a_phone(&browser);
    let cells = "[...document.querySelectorAll('.board span')]";
    let all_fit = format!("{cells}.every(cell => cell.scrollWidth <= cell.clientWidth)");
    assert_eq!(browser.evaluate(&all_fit), true);
}

#[test]
fn the_keys_steer_the_replay_in_view_and_a_crash_has_none() {
    if lacks(TOOLS) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.script("c", "exit 1");
    sandbox
        .run("judge --solver gap-stays --solver no-gap-merge c --filter gap --html r.html")
        .exits(1);
    let browser = Browser::open(&sandbox.path("r.html"));
    resize(&browser, 1280, 400);
    assert_eq!(browser.evaluate("document.querySelectorAll('#subject-1 .replay').length"), 0);

    let label = |subject: u32| {
        browser.evaluate(&format!(
            "document.querySelector('#subject-{subject} .frame:not([hidden]) .label').innerText"
        ))
    };
    browser.evaluate("document.querySelector('#subject-3 .replay').scrollIntoView()");
    browser.press(RIGHT_ARROW);
    assert_eq!((label(2) == "Start", label(3) == "Start"), (true, false));
}

#[test]
fn a_comparison_has_its_three_charts() {
    if lacks(TOOLS) {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox
        .write("t.toml", CASES)
        .run("compare --cases t.toml --solver vector --solver rotate-left --html c.html")
        .exits(0);
    let browser = Browser::open(&sandbox.path("c.html"));
    assert_eq!(browser.evaluate("document.querySelectorAll('.bars i').length"), 2);
    assert_eq!(
        browser.evaluate(
            "[...document.querySelectorAll('g polyline')].map(line => line.points.length)"
        ),
        json!([2, 2, 5, 5])
    );
    let dashes = "[...document.querySelectorAll('polyline')].map(it => getComputedStyle(it).strokeDasharray)";
    assert_eq!(browser.evaluate(&format!("new Set({dashes}).size")), 2);

    browser.evaluate("document.querySelector('td').innerText = 'long/'.repeat(60)");
    resize(&browser, 1280, 800);
    let table = "document.querySelector('.scroll')";
    assert_eq!(browser.evaluate(&format!("{table}.scrollWidth <= {table}.clientWidth")), true);
    assert_fits_a_phone(&browser);
}

#[test]
fn stress_writes_a_page_but_never_over_a_source() {
    let sandbox = Sandbox::new();
    sandbox
        .script("p", "echo 3")
        .run("stress p --html p")
        .refuses("is not a page as --html wrote it");
    sandbox.run("stress p --html r.html --seed 1").exits(1);
    assert!(sandbox.read("r.html").contains("seed 1"));
}
