//! What is proposed for a few lines of text. Nothing is run.

use judge2048_engine::Direction;
use judge2048_host::edited;
use judge2048_mend::{Change, Code, Fault, Focus, edits_of};
use judge2048_syntax::Dialect::{self, C, Cpp, Java, JavaScript, Python};

fn read(dialect: Dialect, text: &str) -> Code {
    Code::read(dialect, text, &|| false).expect("it is short")
}

fn texts(source: &str, candidates: Vec<Vec<Change>>) -> Vec<String> {
    candidates.iter().map(|candidate| edited(source, &edits_of(candidate))).collect()
}

/// In `marked`, `«old→new»` is what must change.
#[track_caller]
fn assert_proposes(dialect: Dialect, marked: &str) {
    let [wrong, right] = [0, 1].map(|side| {
        let parts = marked.split(['«', '»']).map(|part| part.split('→').nth(side).unwrap_or(part));
        parts.collect::<String>()
    });
    let focus =
        Focus { fault: Fault::Unknown, lines: Vec::new(), within: None, like: None, moves: 5 };
    let proposed = texts(&wrong, read(dialect, &wrong).small_changes(&focus));
    assert!(proposed.contains(&right), "none of {} is:\n{right}", proposed.len());
}

#[test]
fn a_bound_an_index_an_operator_a_variable_and_a_type() {
    assert_proposes(Python, "for i in range(n«→ - 1»):\n    a[i] = a[i + 1]\n");
    assert_proposes(
        Python,
        "for i in range(n):\n    for j in range(n):\n        t[i][j] = a[«i][j→j][i»]\n",
    );
    assert_proposes(C, "int main() { int d = 0; if (d «>→>=» 5) return 0; }");
    assert_proposes(C, "int a[9][9], t[9][9];\nint main() { t[0][0] = 1; a[0][0] = «a→t»[1][1]; }");
    assert_proposes(C, "«short→int» a;\nint main() { «short→int» b; scanf(\"«%hd→%d»\", &b); }");
    assert_proposes(C, "«void→int» main(void) { f(); }");
    assert_proposes(Cpp, "int n;\nint main() { for (int i = «0→1»; i «<→<=» n; i++) f(i); }");
    assert_proposes(
        Java,
        "class Main { void main() { if (q.peek()« == →.equals(»q.poll()«→)») f(); } }",
    );
}

#[test]
fn a_statement_is_added_removed_or_moved_in_the_layout_of_the_file() {
    assert_proposes(
        Python,
        "p = 0\r\nwhile p < 3:\r\n\tif a[p] == x:\r\n\t\ta[p] *= 2 # merge«→\r\n\t\tp += 1»\r\n",
    );
    assert_proposes(Python, "for d in ds:\n«    if d == last:\n        continue\n→»    go(d)\n");
    assert_proposes(JavaScript, "«a[k] = x→k++»;\n«k++→a[k] = x»;\n");
    assert_proposes(
        C,
        "int main() {\n  switch (d) {\n  case 0:\n    up();«→\n    break;»\n  case 1:\n    down();\n  }\n}",
    );
}

#[test]
fn a_shallow_copy_is_mended_and_not_wrapped() {
    assert_proposes(Python, "def f(b):\n    b[0][0] = 1\nf(«b[:]→[row[:] for row in b]»)\n");
    assert_proposes(Python, "b = «[[0] * n] * n→[[0] * n for _ in range(n)]»\n");
    assert_proposes(JavaScript, "const t = «[...b]→b.map((row) => [...row])»;\nb[0][0] = 1;\n");
}

#[test]
fn the_same_edit_in_pasted_copies_is_one_candidate() {
    let copy =
        |name, cell| format!("def {name}(b):\n    if {cell} «is→==» x:\n        f()\n{name}(b)\n");
    assert_proposes(Python, &(copy("left", "b[i][p]") + &copy("up", "b[p][i]")));
}

#[test]
fn prints_go_with_the_loops_that_they_leave_empty() {
    let source =
        "for row in b:\n    print(row)\nif x:\n    print(x)\n    y = 1\nprint('answer:', best)\n";
    let proposed = texts(source, read(Python, source).without_prints(&[2, 4, 6]));
    assert_eq!(proposed, ["if x:\n    y = 1\n", "if x:\n    y = 1\nprint(best)\n"]);
}

#[test]
fn a_function_that_only_prints_stays_and_its_calls_go() {
    let show = "void print() {\n  for (int i = 0; i < n; i++) cout << b[i];\n  cout << endl;\n}\n";
    let source = format!("{show}int main() {{\n  print();\n  cout << best;\n}}\n");
    let proposed = texts(&source, read(Cpp, &source).without_prints(&[2]));
    assert_eq!(proposed[0], source.replace("  print();\n", ""));
}

#[test]
fn a_local_file_becomes_standard_input() {
    for (dialect, old, new) in [
        (Python, "with open('in.txt') as f:\n    pass\n", "with open(0) as f:\n    pass\n"),
        (
            Cpp,
            "int main() { ifstream in(\"in.txt\"); }",
            "int main() { std::istream& in = std::cin; }",
        ),
        (
            Java,
            "class A { Scanner s = new Scanner(new File(\"in\")); }",
            "class A { Scanner s = new Scanner(System.in); }",
        ),
    ] {
        assert_eq!(texts(old, vec![Vec::from_iter(read(dialect, old).without_file(1))]), [new]);
    }
}

#[test]
fn a_rewrite_keeps_the_users_names_and_all_outside_the_wrong_move() {
    let moves = |name, cell: &str| {
        format!(
            "def {name}(grid):\n  for x in range(size):\n    for y in range(size):\n      {cell} *= 2\n  return grid\n"
        )
    };
    let left = moves("first", "grid[x][y]");
    let source = left.clone() + &moves("second", "grid[y][x]");
    let rewritten = &texts(&source, read(Python, &source).rewrites(&[(9, Direction::Down)]))[0];
    let new_move = rewritten.strip_prefix(&left).expect("the right move is untouched");
    assert!(
        new_move.starts_with("def second(grid):\n  for i in range(size):\n    line = [0] * size\n"),
        "{new_move}"
    );
    assert!(
        new_move.ends_with("      grid[size - 1 - j][i] = line[j]\n  return grid\n"),
        "{new_move}"
    );
}

#[test]
fn a_container_with_a_method_of_the_same_name_is_no_recursion() {
    let source = "int n, b[20][20];\nvoid push() {\n  for (int i = 0; i < n; i++) {\n    queue<int> q;\n    q.push(b[i][0] * 2);\n  }\n}\n";
    assert!(!read(Cpp, source).rewrites(&[]).is_empty());
}

#[test]
fn an_index_in_the_head_of_a_loop_is_not_taken_for_the_side() {
    let source = "int n, b[20][20], dx[4];\nvoid go(int d) {\n  for (int i = 0; i < n; i++) {\n    while (b[i + dx[d]][dx[d]]) b[i][0] *= 2;\n  }\n}\n";
    let rewritten = &texts(source, read(Cpp, source).rewrites(&[]))[0];
    assert!(rewritten.contains("j < n;"), "{rewritten}");
}

#[test]
fn a_global_counter_of_the_search_becomes_local() {
    assert_proposes(C, "int n, d;\nvoid go() {\n  «→int d;\n  »for (d = 0; d < 4; d++) go();\n}");
}

#[test]
fn no_loop_is_switched_off_or_run_past_the_board() {
    let source = "int n;\nint main() {\n  for (int i = 0; i < n; i++) f(i);\n}";
    let focus =
        Focus { fault: Fault::Unknown, lines: Vec::new(), within: None, like: None, moves: 5 };
    let proposed = texts(source, read(C, source).small_changes(&focus));
    assert!(proposed.iter().any(|text| text.contains("i < n - 1")));
    assert!(!proposed.iter().any(|text| text.contains("i > n") || text.contains("i < n + 1")));
}

#[test]
fn no_test_is_made_impossible() {
    let source = "n = int(input())\nif n == 1:\n    print(0)\nfor i in range(n):\n    f(i)\n";
    let focus =
        Focus { fault: Fault::Unknown, lines: Vec::new(), within: None, like: None, moves: 5 };
    let proposed = texts(source, read(Python, source).small_changes(&focus));
    assert!(proposed.iter().any(|text| text.contains("n == 2")));
    assert!(!proposed.iter().any(|text| text.contains("n == 0") || text.contains("n < 1")));
}
