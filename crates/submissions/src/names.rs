//! Tells from a file's name whether it may be a person's.

use std::{collections::HashSet, path::Path};

use judge2048_text::decode_path;

/// Words that say what a file is, and not whose.
const IMPERSONAL: &str = "2048 12094 12100 \
    a answer app assignment backup baekjoon bak bfs board boj case cases cmakelists code copy dfs doc draft easy empty explanation \
    example expected final game hard homework hw img in index input license log main memo new note \
    notes old out output problem program project readme report requirements result results sample \
    screenshot screenshots slides sol solution solve source src \
    submission submit test tmp v \
    결과 과제 레포트 리포트 문제 백준 보고서 설명 소스 제출 최종 코드 풀이";

/// The words and long numbers in the name of a file or folder that may be somebody's name or id.
pub(crate) fn personal_words(path: &Path) -> HashSet<String> {
    let stem = decode_path(path.file_stem().unwrap_or_default().as_ref()).to_lowercase();
    let is_personal = |word: &str| !IMPERSONAL.split(' ').any(|known| known == word);
    let mut words = HashSet::new();
    for part in stem.split(|c: char| !c.is_alphanumeric()) {
        let letters = part.split(|c: char| c.is_ascii_digit()).filter(|word| !word.is_empty());
        // A short number counts versions or exercises.
        let numbers = part.split(|c: char| !c.is_ascii_digit()).filter(|number| number.len() > 2);
        words.extend(letters.chain(numbers).filter(|word| is_personal(word)).map(String::from));
        // But `kim2` may be a second Kim.
        let name = part.trim_end_matches(|c: char| c.is_ascii_digit());
        if words.contains(name) && part.len() == name.len() + 1 {
            words.insert(part.into());
        }
    }
    words
}
