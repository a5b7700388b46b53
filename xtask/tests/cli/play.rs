use crate::sandbox::Sandbox;

const BOARD: &str = "3\n2 2 2\n0 4 0\n8 4 4\n";

#[test]
fn by_the_rules_it_draws_the_board_after_each_move() {
    let ran = Sandbox::new().feed("play --play RUL", BOARD).exits(0);
    let rows: Vec<String> =
        ran.out.lines().map(|it| Vec::from_iter(it.split_whitespace()).join(" ")).collect();
    assert_eq!(rows[..2], ["start 1. right 2. up 3. left", "2 2 2 . 2 4 . 2 8 2 8 ."]);
}

#[test]
fn a_mistake_is_marked_where_it_differs_and_keeps_its_state_between_moves() {
    let ran =
        Sandbox::new().feed("play --play RU --solver stale-flags --solver vector", BOARD).exits(0);
    let (first, second) = ran.out.split_once("2. up").unwrap();
    assert!(!first.contains('*') && second.contains(".  2  4*"), "{}", ran.out);
    ran.prints("No difference from the rules in these moves: vector.");
}

#[test]
fn without_a_terminal_it_needs_the_moves() {
    Sandbox::new().feed("play", BOARD).refuses("--play RUL");
}

#[test]
#[cfg(unix)]
fn on_a_terminal_it_takes_the_arrow_keys() {
    if !crate::sandbox::lacks(&["python3"]) {
        let (right, up, left) = ("\x1b[C", "\x1b[A", "\x1b[D");
        let keys = format!("{right}x{up}{left}q\n");
        let screen = Sandbox::new().write("b", BOARD).on_a_terminal("play b", &keys);
        assert!(screen.contains("3. left") && screen.contains("--play RUL\r"), "{screen}");
    }
}
