### The sentences that only the judge in a browser has. It reads en.ftl first, and then this file.

option-hint =
    .time = { "" }
    .memory = { "" }
    .command = { "" }
    .ten-moves = choose ten moves
    .explain-for = { "" }
    .fix-for = { "" }

unsupported =
    .because = The page cannot judge this here, which is no verdict on your program. { $reason }
    .stages = On some other board, the program needs what a browser lacks. Not finished: { $stages }.
    .Threads = It starts a thread, and there are none here. Call the function directly: this problem needs no larger stack.
    .Processes = It starts a process, and there are none here. Use a plain loop.
    .Exceptions = It throws a C++ exception, which cannot be caught here.
    .Stack = It needs more stack than a browser allows. A search goes only as deep as it has moves, so check that your recursion ends. A very large local array can do this too: make it global.
    .Memory = It asks for more memory than this browser gives. A judge counts only the part that is used, which cannot be measured here.
    .OtherMain = It has no `int main()`, and no other `main` can start here. Write `int main()`, and end it with `return 0;`. A judge may take the end of `void main()` for a crash.
    .WideLong = Its result seems to depend on the size of `long` or `size_t`, which have 4 bytes here and 8 on Linux. Write `long long`, and `(int)v.size() - 1` for a container that may be empty.
    .Clock = A run was only just too slow, and the time limit here is approximate.
    .Module = It imports `{ $value }`, which Python in a browser lacks. If you do not use it, remove that line.
    .Compiler = The compiler ran out of time or memory in this browser.
    .Gcc = The compiler here is Clang for WebAssembly. It objects to this, which may work with GCC: { $value }

web =
    .title = judge2048: find out why your 2048 program is wrong
    .tagline = A judge for Baekjoon 12100, “2048 (Easy)”. Your program never leaves this browser.
    .other-language = 한국어
    .problem = The problem
    .sections = Sections
    .licences = Licences
    .about = About this page
    .about-runtimes = Python 3.14 runs on Pyodide. C and C++ are compiled by Clang to WebAssembly, so a program whose behaviour is undefined may act otherwise with GCC.
    .about-cases = The cases are not Baekjoon's hidden tests. AC here is strong evidence, but no promise.

web-editor =
    .heading = Your program
    .language = Language
    .other = Another language
    .moves = Moves
    .five = 5 (problem 12100)
    .ten = 10 (problem 12094)
    .open = Open a file
    .example = Load the example
    .placeholder = Paste your program here, or drop its file.
    .keys = Ctrl-Enter judges. Tab indents; to leave the editor, press Escape and then Tab.
    .undo = Undo
    .opened = { $name } is opened.
    .earlier = Back to the earlier program
    .wrong-example = The example has a mistake for the judge to find.
    .right-example = The example is right. Change it, and see what the judge finds.
    .fix-applied = The fix is applied. Judge it again to see the result.
    .empty = The editor is empty. Paste your program, open its file, or load the example.
    .too-large = The program is past the limit of 1 MB.
    .one-file = Drop one file: a program is judged as a single source.
    .unreadable = { $name } could not be read. Choose a source file, and not a folder.
    .no-source = { $name } is no source file that this page can judge. Choose one that ends in .py, .c or .cpp.
    .not-saved = This browser does not let the page keep your draft. Copy your program before you leave.

web-install =
    .heading = Judge it with the command
    .why = This page runs Python, C and C++. The command also judges Java, JavaScript, Go, Rust and Kotlin, with your own compiler.
    .how = Install Rust from rustup.rs, get the source of judge2048, and run this with your program as FILE:

web-judge =
    .tab = Judge
    .start = Judge my program
    .welcome = The verdict, the evidence and the marked lines will show here.
    .stale = The program or its settings have changed since this result. Run it again.
    .unfinished = The report was not finished. Judge the program again to get it.
    .apply = Apply the fix
    .limit = Times are approximate. The time limit here is { $seconds } s: the usual one times { $factor }, by this browser's measured speed.
    .clang = These are Clang's words. GCC accepts a few things that Clang does not.

web-board =
    .tab = Your board
    .label = A board: its size, and then its rows
    .name = board
    .run = Run my program on it
    .step = Or step through your program's own moves, beside the rules:
    .moves = Moves: press a button, or an arrow key while one of them has the focus
    .take-back = Take back
    .restart = Start again
    .too-many = A game has at most { $count } moves. Take one back, or start again.

web-playground =
    .tab = Playground
    .about = No program is needed here. Move the board, and three of this project's solvers make the same move, each in its own way.
    .agree = These made the same board as the rules: { $names }.
    .empty = The board has no tile.
    .random = Random board
    .best = Show the best sequence from the start

web-work =
    .stop = Stop
    .stopped = Stopped.
    .downloading = downloading { $name }: { $done } of { $total } MB
    .judge = the judge
    .python = Python
    .clang = the C and C++ compiler
    .stage = { $stage }
    .measuring = measuring this browser's speed
    .ask = C and C++ need a compiler, which is a download of { $total } MB.
    .agree = Download it
    .decline = Not now
    .download-failed = The download of { $name } failed. Check your connection and try again; if it still fails, reload the page.
    .failed = The judge could not finish, which is no verdict on your program. Try again, with other tabs closed or in a newer browser. The cause: { $cause }
