//! Tells from a file's name whether it may be a person's.

use std::{collections::HashSet, path::Path};

use judge2048_text::decode_path;

/// Words that say what a file is, and not whose.
const IMPERSONAL: &str = "2048 12094 12100 \
    answer app assignment backup baekjoon bak bfs boj code copy dfs doc draft easy empty explanation \
    final game hard homework hw img index input main new note notes old output problem program \
    project readme report result screenshot screenshots slides sol solution solve source src \
    submission submit test tmp v \
    결과 과제 레포트 리포트 문제 백준 보고서 설명 소스 제출 최종 코드 풀이";

/// The words and long numbers in the name of a file or folder that may be somebody's name or id.
pub(crate) fn personal_words(path: &Path) -> HashSet<String> {
    let stem = decode_path(path.file_stem().unwrap_or_default().as_ref()).to_lowercase();
    let letters = stem.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    // A short number counts versions or exercises.
    let numbers = stem.split(|c: char| !c.is_ascii_digit()).filter(|number| number.len() > 2);
    let is_personal = |word: &&str| !IMPERSONAL.split(' ').any(|known| known == *word);
    letters.chain(numbers).filter(is_personal).map(String::from).collect()
}
