//! The pages on a phone and on a desktop, in both languages.

use judge2048_casefile::{Input, read_board};
use serde_json::json;

use crate::{
    browser::{Browser, TOOLS},
    page::{RIGHT_ARROW, resize},
    sandbox::{Sandbox, edited, eventually, lacks},
    summary::class,
};

const SCREENS: [(u32, u32); 3] = [(390, 844), (844, 390), (1280, 800)];
const LANGUAGES: [&str; 2] = ["en", "ko"];

/// Asserts that some elements are shown, and that each of them passes a test in JavaScript.
#[track_caller]
fn assert_all(browser: &Browser, selector: &str, test: &str) {
    // The page's script hears of a new size only before the next frame.
    browser
        .evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    let shown =
        format!("[...document.querySelectorAll('{selector}')].filter(it => it.checkVisibility())");
    assert_ne!(browser.evaluate(&format!("{shown}.length")), 0, "{selector}");
    let failing = browser
        .evaluate(&format!("{shown}.find(it => !({test}))?.outerHTML.slice(0, 300) ?? null"));
    assert_eq!(failing, json!(null), "{test} at {}", browser.evaluate("innerWidth"));
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), true);
}

#[test]
fn every_tile_of_a_large_board_is_readable_and_in_view_or_announced() {
    if lacks(TOOLS) {
        return;
    }
    let sparse = format!("20 {} 1024 1024", "0 ".repeat(398));
    for (language, board, answer) in
        [("en", &sparse, 2048), ("ko", &format!("20 {}", "1024 ".repeat(400)), 32768)]
    {
        let sandbox = Sandbox::new();
        sandbox
            .write("t.toml", format!("[[case]]\nname = 'a'\nboard = '{board}'\nanswer = {answer}"));
        // On any smaller board it fails in another way, so shrinking leaves the board as it is.
        let input = read_board(&Input::from_bytes("board", board.as_bytes())).unwrap().to_string();
        let is_input = format!("[ \"$(cat)\" = '{}' ]", input.trim_end());
        sandbox.script("wrong", &format!("{is_input} && echo 2"));
        sandbox.script("flood", "yes");
        let line = "judge wrong flood --cases t.toml --explain-for 999 --html r.html --lang";
        sandbox.run(&format!("{line} {language}")).exits(1);
        let browser = Browser::open(&sandbox.path("r.html"));
        for (width, height) in SCREENS {
            resize(&browser, width, height);
            assert_all(&browser, ".replay .board", "it.children.length == 400");
            let is_readable = "parseFloat(getComputedStyle(it).fontSize) >= 12 && it.scrollWidth <= it.clientWidth";
            assert_all(&browser, ".board span[style]", is_readable);
            let fits = "it.scrollWidth <= it.clientWidth";
            assert_all(
                &browser,
                ".board",
                &format!("({fits}) != it.nextSibling.checkVisibility()"),
            );
            if *board == sparse {
                assert_all(&browser, ".board", fits);
            }
        }
    }
}

#[test]
fn one_source_box_shows_each_marked_line_whole_and_keeps_its_keys() {
    if lacks(TOOLS) || lacks(&["g++"]) {
        return;
    }
    for language in LANGUAGES {
        let sandbox = Sandbox::new();
        sandbox
            .write("a.cpp", edited("right/solution.cpp", " && !merged[next_row][next_column]", ""));
        sandbox
            .run(&format!("judge a.cpp --explain-for 999 --html r.html --lang {language}"))
            .exits(1);
        let browser = Browser::open(&sandbox.path("r.html"));
        let count =
            |selector| browser.evaluate(&format!("document.querySelectorAll('{selector}').length"));
        assert_eq!((count(".evidence .boards"), count(".source")), (json!(4), json!(1)));
        for (width, height) in SCREENS {
            resize(&browser, width, height);
            assert_all(&browser, ".source ol", "it.scrollWidth <= it.clientWidth");
            browser.evaluate("document.querySelector('.source ol').scrollTop = 9999");
            browser.click(".marks li:nth-child(2) a");
            let middle = "document.elementFromPoint(it.getBoundingClientRect().x + 9, it.getBoundingClientRect().y + 9)";
            assert_all(&browser, ".source li:target", &format!("it.contains({middle})"));
        }

        let shown = "document.querySelector('.frame:not([hidden]) .label').innerText";
        let start = browser.evaluate(shown);
        browser.evaluate("document.querySelector('.source ol').focus()");
        browser.evaluate("document.querySelector('.replay').scrollIntoView()");
        browser.press(RIGHT_ARROW);
        assert_eq!(browser.evaluate(shown), start);

        let button = "document.querySelector('.copy').innerText";
        browser.evaluate("window.labels = []");
        browser.evaluate(&format!(
            "new MutationObserver(() => labels.push({button})).observe(document.querySelector('.copy'), {{childList: true}})"
        ));
        let label = browser.evaluate(button);
        browser.click(".copy");
        eventually("the button changed twice", || browser.evaluate("labels.length") == 2);
        assert_eq!(browser.evaluate(button), label);
    }
}

#[test]
fn a_class_keeps_numbers_and_names_whole_and_its_sections_lead_back() {
    if lacks(TOOLS) || lacks(&["python3"]) {
        return;
    }
    for language in LANGUAGES {
        let sandbox = class();
        let line =
            "judge c --filter mistakes/wrong-pair --explain-for 999 --html r.html --feedback pages";
        sandbox.run(&format!("{line} --lang {language}")).exits(2);
        for page in ["pages/index.html", "r.html"] {
            let browser = Browser::open(&sandbox.path(page));
            for (width, height) in SCREENS {
                resize(&browser, width, height);
                let lines = "(range => (range.selectNodeContents(it), range.getClientRects().length))(new Range)";
                assert_all(
                    &browser,
                    ".roster a, .names a, .roster td:nth-child(7):not(:empty)",
                    &format!("{lines} == 1"),
                );
            }
            let looks =
                "it => getComputedStyle(it).color + getComputedStyle(it, '::before').content";
            let looks =
                format!("new Set([...document.querySelectorAll('.verdict')].map({looks})).size");
            assert_eq!(browser.evaluate(&looks), 2);
            if page == "r.html" {
                browser.click(".names a");
                eventually("the tab is named", || {
                    browser.evaluate("document.title.includes('c/lee.py')") == true
                });
                browser.click(":target > p:last-child a");
                assert_eq!(browser.evaluate("document.querySelector(':target').id"), "summary");
            }
        }
    }
}
