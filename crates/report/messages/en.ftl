### Every sentence that a user reads, in Fluent's syntax (https://projectfluent.org).
###
### An attribute in CamelCase is named after a variant of a library's enum, and gets the variant's
### fields as arguments. A single unnamed field is $value.

-problem-limits = the problem's limits (a side up to 20, tiles up to 1024, at least one tile)
-case-keys = a case has either `answer` (with `moves` if not 5), or `play` and `after`

## Small words

list-and = { $others } and { $last }
list-then = { ", " }
list-more = and { $count } more
direction =
    .L = left
    .R = right
    .U = up
    .D = down
verdict =
    .AC = accepted
    .WA = wrong answer
    .TLE = time limit exceeded
    .MLE = memory limit exceeded
    .OLE = output limit exceeded
    .RE = runtime error
    .CE = compile error
label =
    .Error = error
    .Warning = warning
    .Note = note
    .Help = help
    .Waiting = waiting
    .Skipped = skipped
    .Incomplete = incomplete
    .Saved = saved
    .AlreadyThere = already there
count =
    .moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
    .tiles = { $count } { $count ->
        [one] tile
       *[other] tiles
    }
    .boards = { $count } { $count ->
        [one] board
       *[other] boards
    }
    .cases = { $count } { $count ->
        [one] case
       *[other] cases
    }
    .faults = { $count } { $count ->
        [one] fault
       *[other] faults
    }
# A browser has no options, so browser.en.ftl replaces these.
option-hint =
    .time = { " " }(see --time-limit)
    .memory = { " " }(see --memory-limit)
    .command = { " " }If a `--command` needs a file, give its absolute path.
    .ten-moves = add --moves 10
    .explain-for = { " " }Give it more with --explain-for SECONDS; the default is { $seconds }.
    .fix-for = { " " }--fix-for SECONDS gives it more time; the default is { $seconds }.

## One failure

failure =
    .on-case = on { $place }
    .note = Note: { $note }
    .input-for-answer = Input (at most { count.moves }):
    .input-for-play = Input (play { $moves }):
    .after-moves = The board is wrong after moving { $moves }:
    .rows = Row by row, { $expected } (-) and { $actual } (+):
    .diff = Expected (-) and actual (+):
    .no-output = (no output)
    .wrong-way = The answer is right, but the solver's own way to it is not. By the rules, its { count.moves } ({ $moves }) reach { $tile }.
    .last-words = It ended with { $cause }, and said:
    .again = Run it again: { $command }
    .more = { $name } fails { $count } more { $count ->
        [one] case
       *[other] cases
    }; --all shows them.
    .memory-causes = A recursion may not end: check that the depth grows, and that the search stops at the limit. Or a queue or a list of boards may grow without end.
summary =
    .answer = The answer is wrong
    .sequence = The solver's moves do not reach its answer
    .board = The board after the moves is wrong
    .crash = It ended with { $cause }
    .time = It used more CPU time than the limit{ option-hint.time }
    .waiting = It slept, or waited for something that never came
    .memory = It used more memory than the limit{ option-hint.memory }
    .flood = It printed far too much; the answer is one number
    .full-folder = It wrote 64 MB of files, which is the limit. Remove the code that writes them
    .sentence = { $summary }.
    .on-line = { $fault } (line { $line })
crash =
    .panic = a panic
    .after-answer = { $crash }, after printing the right answer
    .exit-code = exit code { $code }
    .signal = { $name ->
        [SIGSEGV] signal { $number } (SIGSEGV: a bad index or pointer, or a stack overflow)
        [SIGBUS] signal { $number } (SIGBUS: a bad index or pointer)
        [SIGABRT] signal { $number } (SIGABRT: a failed assertion, an uncaught exception, or damaged memory)
        [SIGFPE] signal { $number } (SIGFPE: a division by zero)
        [SIGILL] signal { $number } (SIGILL: often a function that ends without `return`)
        [SIGKILL] signal { $number } (SIGKILL)
       *[other] signal { $number }
    }
    .exception = { $status ->
        [C0000005] status 0x{ $status } (access violation: a bad index or pointer)
        [C00000FD] status 0x{ $status } (stack overflow: a recursion that may not end)
        [C0000094] status 0x{ $status } (a division by zero)
        [C000001D] status 0x{ $status } (illegal instruction: often a function that ends without `return`)
        [C0000374] status 0x{ $status } (damaged heap: a bad index or pointer)
       *[other] status 0x{ $status }
    }

## What was seen inside a program

evidence =
    .wrong-move = Your move { $direction } is wrong.
    .more-directions = { $headline } So { $count ->
        [one] is
       *[other] are
    } { $others }.
    .after-others = { $headline } That happens only after other moves, so an earlier move leaves something behind.
    .no-legal-move = One of your moves makes a board that no direction gives.
    .idle-move = One of your moves changes nothing, though every direction would change this board.
    .input-ignored = Your program ignores its input: it does exactly the same on different boards.
    .input-misread = The board that your program starts from is not the input.
    .extra-output = Your program prints more than the answer.
    .wrong-start = A branch of your search starts from the wrong { $is_in_any_turn ->
        [true] board, whichever way it is turned
       *[false] board
    }.
    .never-tried = Your program never builds the board after moving { $moves }. That board is on the way to the answer.
    .too-far = Your program makes { count.moves } in a row, which is too many: { $moves }.
    .wrong-result = Your program builds the best board, but prints another number.
    .bad-access = A build with checks stops your program: { $message }
    .crash = Your program crashes: { $message }
    .silent-crash = Your program crashes.
    .in-function = { $place }, in { $function }
    .other-lines = { $place } (see also { $count ->
        [one] line
       *[other] lines
    } { $lines })
    .risk = { $place }: { $headline }
    .accepted = Warning: the answers are right here, but with another compiler they may not be.
access =
    .Index = Your program uses index { $index } of an array whose size is { $size }.
    .Empty = The { $value } is empty, but your program takes an element from it.
    .PastEnd = Your program uses an index outside the { $value }.
    .Outside = Your program reads or writes outside an array.
    .Gone = Your program uses memory that was freed, or whose function has ended.
    .NullPointer = Your program follows a null pointer.
    .NoReturn = A function that should return a value ends without `return`. Return one on every path, or declare the function `void`.
    .StackOverflow = The recursion goes so deep that the stack runs out. It may never end.
    .DivisionByZero = Your program divides by zero.
sound =
    .Moves = Your four moves were right all { $value } times that they were checked.
    .Search = With right moves, your search and your answer pass all { $value } small boards tried.
caption =
    .before = before
    .rules = the rules
    .yours = yours
    .expected = expected
    .actual = actual
    .mistake = the mistake
    .should-start = should be
    .starts = yours
    .never-built = never built
    .built = built
role =
    .Wrote = this line wrote the { $value }
    .Runs = the wrong move runs through here
    .DecidesMerge = a merge is decided here
    .Resets = a merge changes this, so it may need to run before every move
    .StartsBranch = a branch starts here
    .Copies = the board is copied here
    .ChoosesMoves = the moves are chosen here
    .SkipsMoves = moves may be skipped here
    .SetsLimit = this number sets how many moves are made
    .PrintsMore = this prints too much
    .FillsBoard = the board is filled here
    .LimitsDepth = this limits the moves
    .KeepsAnswer = the answer is set here
    .FindsLargest = the largest tile is found here
    .Prints = the answer is printed here
    .Fails = it happens here
    .Declares = the array gets its size here
    .Calls = called from here
blind =
    .NoSource = the judge needs a source file to look inside
    .Language = the judge cannot look inside this language
    .CopyDiffers = a watched copy did not behave as your program
    .TooLarge = the source is too large to watch
    .TooDeep = the source is nested too deeply to watch, as a chain of a hundred `else if` or `+` is
    .NoGrid = the judge could not find this program's moves
    .Unproven = The judge watched your program's moves, but could not prove where it goes wrong.
    .TooLong = No wrong move was seen, but the search is too long to watch to its end.
lead =
    .Warning = The compiler warns: { $value }
    .LongLoop = A loop had not ended after { $value } passes. Check that each pass brings it nearer to its end.
    .mark = this may be the cause

## The reason for a failure

finding =
    .answers-only = Only the answers were examined: { $reason }.
    .smallest = The smallest failing board found ({ $side }x{ $side }, { count.tiles })
    .unshrunk = A failing board ({ $side }x{ $side }, { count.tiles }); shrinking did not finish, so a smaller one may exist
    .as-found = The failing board ({ $side }x{ $side }, { count.tiles })
    .remove-prints = Print the one number only: remove debug prints, or send them to standard error.
    .remove-prints-at = Print the one number only: { $count ->
        [one] line { $lines } prints
       *[other] lines { $lines } print
    } more.
    .clutter = { $advice } Below, one number of your output is taken as your answer: { $number }.
    .clutter-and-crash = { $advice } There is a second fault behind that.
    .answer-by = { $tile } ({ $moves })
    .input = On this input the answer is { $answer }, and yours is { $yours }
    .crashing-input = It happens on this input, whose answer is { $answer }
    .no-move-needed = The answer { $tile } is on the board from the start; no move makes a larger tile.
    .way = The way to { $tile } is { $moves }
    .way-of-mistake = The mistake gets its answer by { $moves }. It starts like this
    .never-follows = With this mistake, the search never follows move { $number } ({ $direction }).
    .past-the-limit = With this mistake, the search makes move { $number } ({ $direction }), which is past the limit.
    .wrong-after = With this mistake, the board is wrong after move { $number } ({ $direction }).
reason =
    .what = What:
    .where = Where:
    .cause = Cause:
    .fix = Fix:
    .basis = Basis:
    .seen = Seen:
    .mistake = The mistake: { $id }
    .mistake-in = The mistake: { $id } ({ $directions })
    .example = { $effect } { $is_column ->
        [true] From top to bottom, the column `{ $line }`
       *[false] `{ $line }`
    } moved { $direction } gives `{ $wrong }`, not `{ $right }`.
    .only-in = In this program, only in the code for { $directions }.
    .same-answers = The program and this mistake give the same answer on all { $boards } boards tried. { $wrong } of those answers are wrong.
    .hint = Hint: { $mistake }
    .local-file-line = line { $line } opens a local file: { $text }
    .local-file-line-fix = A judge has no such file. Read standard input and write standard output. In C and C++, you can put the line inside `#ifndef ONLINE_JUDGE`.
    .unstable = The program is unstable: it answers the same board differently
    .a-crash = a crash
    .no-output = no output
    .unstable-cause = Usually a variable or array that is read before it is set, an index outside an array, random numbers, or the order of a hash set.
    .unstable-fix = Give every variable a first value. In C or C++, build with `-Wall -fsanitize=address,undefined` and run this board.
    .none-fits = No known mistake fits, but this can be seen
    .none-named = No mistake could be named, but this can be seen
io-mistake =
    .LocalFile = the program opens a local file
    .MissingImport = the program imports something that is not there
    .NoOutput = the program prints nothing
    .ExtraOutput = the right answer is there, but with other output around it
    .NumberFormat = the value is right, but not its form
    .NotOneNumber = the program prints something other than one number
    .ExitCode = the program ends itself with an exit code other than 0
io-fix =
    .ExitCode = A judge takes any other code for a crash. In C and C++, write `int main` and end it with `return 0;`. Give 0 to any `exit`, and print the answer.
    .LocalFile = Each run starts in an empty folder. Read standard input, and write standard output.{ option-hint.command }
    .MissingImport = Only this one file is judged, not those beside it. Put all your code into it, and use only the standard library.
    .NoOutput = Print the answer to standard output, and flush a buffered writer.
    .ExtraOutput = Print the one number only. Remove debug prints and prompts, or send them to standard error.
    .NumberFormat = Print a plain whole number, such as 16 and not 16.0.
    .NotOneNumber = { io-fix.ExtraOutput }
clue =
    .TooHigh = Every wrong answer is too high. Look for a merge that the rules forbid, a tile that is copied, or an extra move.
    .TooLow = Every wrong answer is too low. The cause may be in a move, in the search, or in finding the largest tile.
    .HighAndLow = Some answers are too high and some too low. Look for a move that puts tiles in the wrong cells, or a board that is not put back.
    .FromSide = Only boards with a side of { $value } or more failed. Check the sizes of arrays and the bounds of loops.
    .FromValue = Only boards with an answer of { $value } or more failed, and this one passes with its tiles halved. Check number types and fixed limits.
    .Orientations = A failing board fails in only { $value } of its 8 orientations (turned and mirrored).
    .Needs = Every board with a low answer needs the move { $direction }. Check the code for { $direction }.
stage =
    .Repeat = running the failing board again
    .Survey = looking for more failures
    .Shrink = shrinking the board
    .Io = checking the input and output
    .Inspect = looking inside the program
    .Name = comparing with known mistakes
    .Clues = looking for a pattern
    .Confirm = confirming the answer with a second solver
    .Overtime = measuring where the time goes
too-slow =
    .case = The board is { $side }x{ $side }, with { count.tiles }; --all or --html shows it. Its note: { $note }
    .right-so-far = Before that, it was right on { count.boards }.
    .finished = With more time it took { $took }, or { $times } times the limit, and its answer was { $is_right ->
        [true] right
       *[false] wrong
    }.
    .unfinished = It did not finish in { $times } times the limit either.
    .lap = On this board it makes { $is_whole ->
        [true] { $made }
       *[false] more than { $made }
    } moves, which take { $each } each.
    .copying = `{ $name }` takes { $percent }% of that time.
    .cuts = { $count ->
        [0] No cut was seen at work.
       *[other] It already skips { $names }.
    }
    .next = Next step: { $step }
    .why = Why:
    .sound = Safe:
    .how = How:
    .allowed = { $why } To fit the limit, one may take { $allowed }.
    .below-global = { $how } A `global` line must stay above it.
    .no-recursion = The lines below are for a recursive search, and yours is none. If it plays each sequence from the start, first make it one: see docs/ten-moves.md. { $how }
    .unwatched = The judge could not watch this search. Ten moves make a million sequences, so check that it has these cuts (see docs/ten-moves.md):
cut =
    .unchanged = moves that change nothing
    .bound = boards that cannot win
    .seen = boards that it has met
    .ceiling = all that follows the best possible tile
-search-names = `depth` is the moves made so far, and `best` the answer so far; use your own names.
step-seen = Skip a board that the search has met before.
    .why = Many sequences lead to one board. With this cut, the judge's own search makes { $moves } moves here.
    .sound = A board with no more moves left than last time can reach nothing new.
    .how = Put what is above the dots outside your search, and the rest at its start. { -search-names }
step-bound = Leave a board that cannot beat the best so far.
    .why = Most moves are made near the end of a sequence. With this cut, the judge's own search makes { $moves } moves here.
    .sound = A move at most doubles the largest tile, so `largest << moves_left` is the most that a board can give.
    .how = Put this at the start of your search. { -search-names }
step-unchanged = Skip a move that changes nothing.
    .why = All that follows it is searched twice. With this cut, the judge's own search makes { $moves } moves here.
    .sound = It leaves the same board with a move less, which can reach nothing more.
    .how = Put this between a move and the call that goes deeper. `moved` is the new board, and `best` the answer so far.
step-ceiling = Stop once the best possible tile is made.
    .why = This board reaches that tile early. With this cut, the judge's own search makes { $moves } moves here.
    .sound = Moves keep the sum of the tiles, and no tile is larger than that sum.
    .how = Put this at the start of your search. `best` is the answer so far.
step-copy-rows = Copy the board row by row.
    .why = `{ $name }` is made for any object, and so looks at each cell.
    .sound = A cell is a number, which nothing can change, so only the rows need copying.
    .how = Write this in its place, with your own name for `board`.
step-fewer-moves = Make fewer moves.
    .why = All sequences together take only { $moves } moves.
    .how = Check that the depth grows, and where it stops. If this program is for problem 12094, { option-hint.ten-moves }.
step-cheaper-move = Make each move cheaper.
    .why = No further cut gains much on this board.
    .how = Go over each line once, with a cursor for the next free cell. Look for what a move does besides: a new queue or list for each line, more than one copy or turn of the board, or passes that repeat until nothing changes.
unfinished =
    .time = The time for explaining ran out. Not finished: { $stages }.{ option-hint.explain-for }
    .small-stack = This machine allows only { $megabytes } MB of stack (see `ulimit -s` and `ulimit -v`). Deep recursion or a large local array can crash here, and pass elsewhere.
    .budget = Given up after a fixed amount of work, with no clear result: { $stages }.

## fix

fix =
    .right = There is nothing to fix.
    .accepted = { $count } changes make it right.
    .only-step = { $is_rewrite ->
        [true] No small edit was found, but a rewrite of the move makes it right
       *[false] One change makes it right
    }: { $why }
    .step = { $is_rewrite ->
        [true] Change { $number }, a rewrite of the move
       *[false] Change { $number }
    }: { $why }
    .proof = With { $count ->
        [one] it
       *[other] them
    }, all { $cases } cases and { $new_boards } new boards pass.
    .better = No whole fix was found. { $count ->
        [one] This change mends one fault
       *[other] These changes mend some faults
    }, and another is left.
    .left = What is left: { $fault }. Make the change and judge it again, to see where.
    .unproven = This passes { $cases } small cases, but it is not proven, and may be wrong.
    .none-yet = No fix was found so far.
    .stopped = The search was stopped before its end.{ option-hint.fix-for }
    .add-write = Add --write to change the file.
    .written = { $file } is changed, and the old one is kept as { $copy }
    .not-written = { $file } is not changed
    .saved-meanwhile = { $file } was saved while the fix was searched for, so it is left as it is; run `fix` again
    .cannot-encode = { $file } holds bytes that its encoding does not have, so it cannot be edited safely; make the change by hand
    .one-program = fix takes one source file; for a class, use: { $judge2048 } judge FOLDER --fix
    .for-one = To see what to change: { $command }
    .for-all = To see what to change in each, add --fix.
unmended =
    .NotFound = No fix was found: none of the { $value } changes that were tried makes it right.
    .NoSource = A fix needs the source file, and not an executable or a command.
    .Language = A fix can be searched for only in Python, C, C++, Java and JavaScript.
    .DoesNotCompile = A fix needs a program that compiles. Mend the compiler's error first.
    .Unread = The source is too large, or nested too deeply, to search it for a fix.
    .TooSlow = No fix was searched for: `fix` mends wrong answers, and does not make a search faster.
fix-fault =
    .Move = a move gives a wrong board
    .LaterMove = a move gives a wrong board after other moves
    .Start = a branch of the search starts from the wrong board
    .TooFar = the search makes too many moves
    .NeverTried = the search misses the way to the answer
    .Result = the best board is built, but another number is printed
    .Input = the input is not read as it is given
    .Output = the program prints too much
    .BadAccess = a build with checks stops the program
    .Crash = the program crashes
    .TooSlow = the program needs too much time or memory
    .Unknown = the program fails on some boards
fix-why =
    .Sign = { $fault }, because an operator is wrong.
    .Jump = { $fault }, because a loop is left in the wrong way.
    .Number = { $fault }, because a value is off.
    .Variable = { $fault }, because the wrong variable or index is used.
    .Call = { $fault }, because the wrong function is called.
    .Condition = { $fault }, because a condition is wrong.
    .Remove = { $fault }, because of code that should not be there.
    .Add = { $fault }, because something is missing.
    .Move = { $fault }, because a statement is in the wrong place.
    .Order = { $fault }, because something is read from the wrong end.
    .Type = { $fault }, because a type is too small for its numbers.
    .VoidMain = { $fault }, because `void main` leaves the exit code to chance.
    .Size = { $fault }, because a size is wrong.
    .Equality = { $fault }, because objects are compared, and not their values.
    .Copy = { $fault }, because an array is shared where a copy is needed.
    .Reference = { $fault }, because a copy is changed, and not the original.
    .Restore = { $fault }, because the board is not put back after a branch.
    .Local = { $fault }, because all calls share one variable.
    .Reset = { $fault }, because the marks of merged tiles are not cleared in time.
    .Largest = { $fault }, because the number that is kept need not be the largest.
    .ScoreAll = { $fault }, because some boards never count for the answer.
    .Prints = the program prints more than the answer.
    .File = the program opens a file that a judge does not have.
    .Rewrite = { $fault }.

## The line for each subject

result =
    .passed = { $passed }/{ $total } passed
    .stopped = { $passed }/{ $total } passed, then stopped
    .then-seeded = { $failed ->
        [true] { $cases }, but not random board { $count }
       *[false] { $cases }, and { $count } random boards
    }
    .tried = { count.boards } tried
    .seed = seed { $seed }
    .peak = peak { $used }
    .not-judged = not judged
    .why-not-judged = { $name } was not judged: { $reason }
    .same-as = same as { $name }
faulty =
    .verdict = faulty case
    .heading = { $is_certain ->
        [true] Faulty case
       *[false] Probably faulty case
    }: { $place }
    .line = { $is_certain ->
        [true] faulty case
       *[false] probably faulty case
    } { $place }: { $summary }
    .answer = it expects { $expected }, but the answer is { $right }
    .doubt = it expects { $expected }, but the tuned solver's answer is { $right }, and the search is too deep for a second solver to confirm that
    .diff = In the case (-), and by the solver (+):
    .board = by the rules, its moves give another board than `after`
    .advice = { $is_certain ->
        [true] The case is at fault
       *[false] The case is probably at fault
    }: { $summary }. It counts for nobody until you correct it.
junit =
    .not-run = The judge could not run it
    .does-not-compile = It does not compile

## The web pages

page =
    .language = en
    .verdicts = Verdicts
    .comparison = Comparison
    .warning = Warning: { $warning }
    .input = Input
    .expected = Expected
    .actual = Actual
    .copy = Copy the input
    .copied = Copied
    .selected = Selected: press Ctrl-C
    .back = ← Back
    .next = Next →
    .keys = or use the arrow keys
    .fix = Show the fix
    .failed-cases = Failed cases
    .by-rules = By the rules
    .by-mistake = With the mistake
    .start = Start
    .move = Move { $number } of { $total }: { $direction }
    .chart = { $title }; the table below has the numbers
    .time-axis = Time: each grid line is 10 times the one below.
    .by-side = side
    .by-moves = moves
    .game = The moves of { $name }
    .lines = The lines that ran
    .see-also = See also line { $line }
    .to-summary = ↑ Back to the summary
    .more = The board has { $side } columns: scroll sideways for the rest →
replay =
    .start = start
    .move = { $number }. { $direction }

## compare

compare =
    .machine = CPU: { $cpu }. SIMD level: { $simd }. Threads: 1.
    .processes = Times are the CPU time of whole processes, start-up included. The built-in solvers run as processes too.
    .one-process = Times are taken inside one process, without start-up.
    .all-right = Every answer given was right.
    .no-rank = { $name } gets no rank: { $reason }
    .unchecked = It passed the time limit on a case, so its answers could not all be checked.
    .too-slow = too slow
    .failed = failed
    .not-run = could not be run
    .ranking = Time for { $boards } at { count.moves }
    .by-side = Time for one board, by side, at { count.moves }
    .by-moves = Time for one { $side }x{ $side } board, by number of moves
    .subject = subject
    .columns = rank|median|spread|ratio|moves made|one move
    .no-case = no case is an answer case of { $moves } moves that every subject can take
    .no-executable = cannot find this executable

## try, play, solve, add, export and list

try =
    .output = Your program printed:
    .errors = On standard error:
    .no-output = The answer is { $answer }, and your program printed nothing. It took { $time }.
    .much-output = The answer is { $answer }, and your program printed more than one number. It took { $time }.
    .numbers = The answer is { $answer }, and yours is { $yours }. It took { $time }.
    .hidden = The answer is right here, but a wrong move hides behind it.
    .play = To step through your moves: { $command }
    .outside = this board is outside { -problem-limits }, so a right program may fail on it
    .no-file = { $file } is not a file; give your program first, and then the file with the board
    .one-program = try takes one program and one board
play =
    .no-moves = give the moves with --play, such as --play RUL; the arrow keys need a terminal
    .keys = The arrow keys move, Backspace takes a move back, and Q ends.
    .panic = { $name } panicked in move { $number }.
    .lawful = No difference from the rules in these moves: { $names }.
    .again = To see this again, add: --play { $moves }
    .no-file = { $file } is not a file; --program takes the source of your program
    .one-program = play takes one source file, after --program
    .needs-program = --format json, --output and --html are for your own moves; add --program with your source file
    .right = your move follows the rules.
    .wrong = your move is wrong. The next one starts from your board.
    .no-board = your move is wrong, and leaves a number that is no tile. The next move starts from the rules' board.
    .unseen = your move could not be established: { $reason }. The next move starts from the rules' board.
    .lines = Lines that ran: { $lines }
    .all-right = Each of these moves follows the rules.
    .all-wrong = { $count ->
        [one] Move { $numbers } is
       *[other] Moves { $numbers } are
    } wrong.
    .all-unseen = { $count ->
        [one] Move
       *[other] Moves
    } { $numbers } could not be established.
unseen =
    .Direction = none of your moves was proven to go this way
    .OnThisBoard = the judge could not have your program make it on this board
    .AfterOthers = in your program, a move depends on what earlier moves leave behind (`judge` shows that)
solve =
    .no-move = No move is needed:
    .way = A shortest way has { count.moves }: { $moves }.
    .no-way = { $name } found no way to { $tile } that keeps the rules
    .stopped = the search was stopped. The best tile so far is { $best }, and the proven upper bound is { $bound }.
    .stopped-explaining = the answer is { $tile }, but the search for a shortest way was stopped
add =
    .contradicted = the case { $place } has the same board, and is faulty: { $summary }. Correct or remove it
    .no-board-in = { $file }: no board was taken from this file
    .no-board = nothing was stored: the input has no valid board
    .timed-out = { $place }: two solvers could not finish it in time; see --timeout
    .misstated = { $place }: the stated answer is { $stated }, but { count.moves } give { $tile }
    .other-moves = ; { $stated } is the answer for { count.moves } (see --moves)
    .outside = { $place }: programs will not get this board, as it is outside { -problem-limits }
    .board = { $action ->
       *[new] stored
        [dry] would store
        [old] already there
        [labelled] already there, with its own name and note
    }: { $place } as { $name }{ $answer }
    .answer = , answer { $tile }
    .answer-as-stated = , answer { $tile } as stated
    .total = { $dry_run ->
        [true] Would store
       *[false] Stored
    } { count.cases } in { $file }; { $old } already there, { $skipped } skipped.
    .not-stored = nothing was stored, because of { count.faults } above
    .answer-among = , answer { $tile }, of the stated { $stated }
stress =
    .one-program = stress takes one program or solver at a time
    .case-note = { $program } got { $verdict } on this board (stress, seed { $seed }).
    .saved = { $name } in { $file }
    .unconfirmed = the board was not saved, since no second solver has confirmed its answer
    .not-saved = the board was not saved, because of { count.faults } above
export =
    .done = Exported { count.cases } to { $folder }
    .try-all = { $error }; --all exports the others too
    .only-play = no answer case is selected; a play case has no `.out` file
    .not-made = the export was not made, because of { count.faults } above
    .package-done = Exported a problem package to { $folder }
    .package-moves = a package is for 5 or 10 moves
    .package-name = Kattis takes only small letters and digits in a package's name; rename the folder, as to 2048easy
    .other-data = { $file } is no part of this package, but would be judged with it; choose another folder
list =
    .answer-case = { $tile } in { count.moves }
    .play-case = play { $moves }
    .settings = To change them, write the keys that differ in { $file }
    .any-file = a file given with --languages
solver =
    .cursor-merge = one write cursor for each line
    .visited-flag = each tile walks; flags mark the merges
    .rotate-left = rotate, slide left, rotate back
    .vector = SIMD moves, a pruned search, threads

## judge --watch

watch =
    .waiting = judged at { $time }; save to judge again, or press Ctrl-C to end
    .cannot = cannot watch { $file }
    .since = Since the last run of { $name }: { $change }
    .verdict = The verdict went from { $old } to { $new }.
    .passed = The cases passed went from { $old } to { $new }.
    .fault = The first fault is now another one. It was: { $old }
    .same = No change in the verdict, the cases passed or the kind of fault.

## Work in progress

progress =
    .building = { $left ->
        [0] building { $name }
       *[other] { $left } more to build after { $name }
    }
    .judging = { $left ->
        [0] judging { $name }
       *[other] { $left } more to judge after { $name }
    }
    .failed = { $is_old_board ->
        [true] Still { $verdict } ({ $meaning }) on the { $side }x{ $side } board from last time.
       *[false] { $verdict } ({ $meaning }) on a { $side }x{ $side } board.
    }
    .mending = searching for a fix: { $tried } changes tried
    .proving = proving the fix
    .checking-cases = checking the expected answers
    .stress = { $name } with seed { $seed }
    .boards = boards
    .timing = timing
    .solving = working out the answers
    .searching = searching
    .best-so-far = searching: the best tile so far is { $tile }, after { count.moves }
    .paste = paste the input, then press { $windows ->
        [true] Ctrl-Z and Enter
       *[false] Ctrl-D
    } on an empty line
    .slow = still searching the case { $id }. Each further move can make a search four times as long; Ctrl-C or --timeout SECONDS ends it.

## Bad usage, and things that the judge cannot do

arguments =
    .usage = Usage:
    .commands = Commands
    .arguments = Arguments
    .options = Options
    .default = [default: { $value }]
    .choices = [possible values: { $values }]
    .bad-value = invalid value '{ $value }' for '{ $argument }'
    .no-value = '{ $argument }' needs a value
    .unknown = unexpected argument '{ $argument }'
    .unknown-command = there is no command '{ $name }'
    .missing = a required argument is missing: { $argument }
    .conflict = '{ $argument }' cannot be used with '{ $other }'
    .repeated = '{ $argument }' can be given only once
    .similar = Did you mean { $name }?
    .see-help = For more, add --help.
usage =
    .standard-input = standard input
    .seconds = write a number of seconds above 0 and up to 1000000, such as 2 or 0.5
    .seconds-or-0 = write a number of seconds from 0 to 1000000, such as 120
    .unknown-solver = no solver has this name; use { $names }, or an id from `list mistakes`
    .unknown-mistake = no mistake has this id; use one of { $ids }
    .no-folder = cannot write { $file }: its folder does not exist
    .is-a-folder = cannot write { $file }: it is a folder
    .same-file = --output and --html both name { $file }; give each a file of its own
    .not-a-report = { $file } exists and does not look like a report, so it is not replaced; give --output another name, or delete the file
    .not-our-page = { $file } exists and is not a page as --html wrote it, so it is not replaced; choose another name, or delete the file
    .cannot-write = cannot write { $file }
    .cannot-print = cannot write the result
    .cannot-listen = cannot listen for Ctrl-C
    .no-home = there is no home folder; set JUDGE2048_CACHE to a folder for builds
    .no-program = the folder { $folder } holds no program; `list languages` shows the known endings, and `add` takes a folder of boards
    .not-programs = left out, as not programs: { $names }
    .up-to = write a whole number from 1 to { $most }
    .whole = write a positive whole number, such as 4
mixup =
    .program = { $file } is a program; to judge it: { $judge2048 } judge { $file }
    .program-to-play = { $file } is a program; to step through its moves: { $judge2048 } play BOARD-FILE --program { $file }
    .case-file = { $file } looks like a case file; to run its cases: { $judge2048 } judge --cases { $file }
    .board = { $file } holds a board. These commands take one:
        { "  " }{ $judge2048 } solve { $file }  (print its answer)
        { "  " }{ $judge2048 } try PROGRAM { $file }  (run your program on it)
        { "  " }{ $judge2048 } add { $file }  (store it as a case)
    .loose-board = { $file } is no case file, so it is not judged; to store its board as a case: { $judge2048 } add { $file }
    .loose-boards = { $count } files with boards are no case files, so they are not judged; to store them as cases: { $judge2048 } add { $folder }
    .redirected = `judge` does not use the board on standard input; for its answer: { $judge2048 } solve FILE
    .redirected-for-program = `judge` does not use the board on standard input; to run your program on it: { $judge2048 } try { $program } FILE
    .typed-board = a board comes from a file or from standard input, as in: echo "{ $board }" | { $judge2048 } solve
class =
    .columns = submission|verdict|passed|seconds|MB|fault|line|same as
    .index = This list is for the teacher. Each name leads to a page that can be sent to its student.
    .date = judged
    .summary = The class
    .counts = { $count } { $count ->
        [one] submission
       *[other] submissions
    }: { $counts }
    .count = { $count } { $verdict }
    .group = { $kind } ({ $count })
    .example = On this { $side }x{ $side } board the answer is { $answer }, and { $name } gives { $output }.
    .failing-example = On this { $side }x{ $side } board, { $name } gets { $verdict }.
    .large = (--html shows the board)
    .since = Since the last run: { $change }
    .other-cases = That run had other cases.
    .new = It is new.
    .same = No change.
    .passed = The cases passed went from { $old } to { $new }.
    .kept = { $old } was edited, so it is kept; the new page is { $new }
    .bad-register = cannot read { $file }, which records whose each page is; if a later judge2048 wrote it, update judge2048. If it is damaged, delete it, and the index is read in its place
    .feedback = { $count } { $count ->
        [one] page
       *[other] pages
    } of feedback; start at { $index }
kind =
    .move = A move gives a wrong board.
    .start = A branch of the search starts from the wrong board.
    .never-tried = The search misses the way to the answer.
    .too-far = The search makes too many moves.
    .result = The best board is built, but another number is printed.
    .input = The input is not read as it is given.
    .output = The output is not one plain number.
    .bad-access = A build with checks stops the program.
    .other-file = The program needs a file that a judge does not have.
    .exit-code = The exit code is not 0.
    .unstable = The answer differs from run to run.
    .WA = The answer is wrong, for no proven reason.
    .TLE = The program is too slow.
    .MLE = The program needs too much memory.
    .OLE = The program writes far too much.
    .RE = The program crashes.
    .CE = The program does not compile.
    .not-judged = It could not be judged.
    .earlier = The fault is from an earlier run, which did not record its kind.
cases =
    .unusable = the cases cannot be used, because of { count.faults } above
    .none = no case was found; a case file ends in .toml and holds `[[case]]` tables, and `add` makes one from other files
    .no-id = no case has `{ $filter }` in its id; `{ $judge2048 } list cases` shows the ids
    .no-moves = no case is an answer case of { $moves } moves; --moves selects cases and never changes one
    .for-programs = a program gets only answer cases of { $moves } moves (see --moves) within { -problem-limits }
    .none-left = no case is left: { cases.for-programs }
    .left-out = { count.cases } left out: { cases.for-programs }
    .nothing-done = nothing was done, because of { $count } faulty { $count ->
        [one] case
       *[other] cases
    } above
judge =
    .stopped = stopped before the end
    .disagree =
        two solvers disagree on this board, which is a bug in judge2048; please report it:
        { $board }
    .timed-out = the time of --timeout ran out before the end, so there is no result

## Programs that cannot be built as they are

warning =
    .Encoding = the file seems to be saved in { $value }, which another judge may refuse; save it as UTF-8
    .JavaClass = another judge may need the class to be named `Main`; rename `{ $value }`
    .JavaPackage = another judge may refuse a `package` line; remove `package { $value };`
    .GoPackage = another judge may refuse `package { $value }`; write `package main`
    .OtherFlags = it was built with `{ $flags }`, since the usual build refuses it, as another judge may: { $error }
host =
    .tool-missing = `{ $tool }` was not found
    .tool-broken = `{ $tool }` does not work ({ $error })
    .install-it = { $problem }; install it, or correct the command or the language settings
    .compiler-crashed = it ended with { $crash }
    .compiler-time = the compiler went past its time limit (`build_time_limit`)
    .compiler-memory = the compiler went past its memory limit
    .compiler-files = the compiler wrote 64 MB of files, which is the limit; a huge array with first values can do that
    .unknown-kind = the file is not executable, and its name does not end in one of: { $extensions }
    .command = the command `{ $value }` is empty or has a quote that is not closed
    .in-language = in [language.{ $name }], { $error }
    .install = { $problem }; install { $install }
    .mend-or-install = { $problem }; put that right, or if it is not really installed, install { $install }
    .unfit = 
        this machine is at fault, not your program: with `{ $tool }`, even a program that only prints 1 fails:
        { $error }
    .past-a-limit = it passed a time or memory limit
    .old-java = its `main` stands outside any class, which needs JDK 25 or later; install that, or put the code into `public class Main`
    .cache-changed = its build in the cache was deleted or changed during the run; run the command again
    .no-program = no program was found, only { $files }; a program is a source file with an ending such as .cpp, .py or .java, so unpack any archive
    .linked-folder = this link to a folder was not followed; name it on the command line to judge it
    .empty-folder = the folder holds nothing that was handed in
refused =
    .File = Your program says that it was refused a file. So that it cannot harm anybody's files, a judged program opens only those in its own, empty folder. Read standard input and write standard output. For code that you trust, --unconfined lifts this.
    .SharedMemory = Your program needs shared memory, as Python's `multiprocessing` does. Other programs keep their data there too, so a judged program cannot use it. Use a plain loop: the time of all processes is added up, so more of them gain nothing. For code that you trust, --unconfined lifts this.
    .Network = Your program says that it could not reach the network. A judged program has none, so that it cannot leak anything. Remove that code. For code that you trust, --unconfined lifts this.
    .Call = Your program says that something was not permitted. So that it cannot harm anybody, a judged program may not signal or change other processes, or start a session. Remove that code. For code that you trust, --unconfined lifts this.
confinement =
    .compiler = The compiler was refused a file: it may read only this one source and its own toolchain.
    .too-tight =
        this is not your program's fault: when it is confined, `{ $tool }` fails even on a program that only prints 1:
        { $error }
        Name the folders that it needs with `read` in the language settings, or add --unconfined if you trust the code.
    .interpreter = its first line asks for { $tool }, which a confined program cannot use; judge the source under its usual ending, or add --unconfined if you trust it
    .holds = Programs and their compilers are confined here. They read only their toolchain, write up to 64 MB in their own folder, and have no network. { $signals ->
        [true] They can signal only their own processes.
       *[false] On this kernel they can signal only themselves.
    } --unconfined switches that off.
    .lacks = Programs are not confined here: { $lack }. A program can do all that you can, so several are judged only with --unconfined, or after you agree on a terminal.
    .danger = programs cannot be confined here: { $lack }. Each of these { $count } programs could read, change or send any of your files.
    .refused = { $danger } If you trust them all, add --unconfined. Otherwise judge them on a recent Linux, or in a virtual machine.
    .question = { $danger } Run them anyway? [y/N]
    .declined = nothing was run
no-confinement =
    .System = that needs Linux on x86-64 or 64-bit Arm
    .Landlock = this kernel has no Landlock (Linux 5.13 or later), or it is switched off
    .Seccomp = this kernel does not allow a seccomp filter
cannot =
    .Open = cannot open the file: { $cause }
    .Read = cannot read the file: { $cause }
    .ReadFolder = cannot read the folder: { $cause }
    .ReadPastLimit = cannot read the file: it is past the limit of 64 MiB
    .WriteCache = cannot write to the cache folder { $value }: { $cause }
    .MakeScratchFolder = cannot make a scratch folder: { $cause }
    .Run = cannot run `{ $value }`: { $cause }
    .no-such-file = there is no such file
language =
    .Incomplete = `extensions` and `run` are needed
    .TimeLimit = a time limit is a number of seconds above 0 and up to 1000000
    .MemoryLimit = `memory_limit` is a number of MB above 0
    .NoTool = a command has `{ "{tool}" }`, but `tool` is not set
    .Command = { host.command }
    .Placeholder = { $name } is not one of { $known }
    .SharedExtension = an extension is shared with another language
    .RelativePath = `{ $value }` in `read` is not an absolute path; start it with `/` or `~/`

## Faults in boards and case files

fault =
    .on-line = line { $line }: { $problem }
    .moves = the number of moves must be a whole number from 0 to the limit of 64
    .letter = { $letter } is not a move; write L, R, U or D for each move, such as "RUL"
    .sequence = a sequence has from 1 move to the limit of 64
    .toml = { $message }
board =
    .none = there is no board
    .side = the size { $side } is outside the limit: a side is 1 to 32 cells
    .row-length = the row has { $cells } { $cells ->
        [one] cell
       *[other] cells
    }, not { $side }
    .missing-rows = the board has { $rows } { $rows ->
        [one] row
       *[other] rows
    }, not { $side }
    .extra-row = this is one row too many
    .not-a-number = `{ $word }` is not a number
    .too-small = { $tile } is below the smallest tile, 2
    .not-a-power = { $tile } is not a power of two
    .too-large = the tile { $tile } is past the limit of { $limit } (2^{ $power })
board-help =
    .shape = a board is its size N, then N rows of N numbers
    .row = every row needs the same number of cells; write 0 for an empty one
    .rows = a board of size N has N rows; check the size and count the rows
    .cell = a cell is 0 or a power of two from 2 to 2^30, in plain digits: 2, 4, 8, ..., 1024, ...
problem =
    .NoSuchFile = cannot open the file: there is no such file
    .CannotOpen = cannot open the file: { $value }
    .CannotRead = cannot read it: { $value }
    .CannotWrite = cannot write the file: { $value }
    .CannotMakeFolder = cannot make the folder: { $value }
    .CannotLock = cannot lock its folder: { $value }
    .TooLarge = the input is past the limit of 64 MiB
    .EmptyCell = a cell is empty
    .SecondBoard = a second board starts here
    .SizeOrTile = { $value } could be the size of a board with missing cells, or a tile
    .LongLine = this line is past the limit of 64 KiB
    .ManyLines = the input is past the limit of { $value } lines or rows
    .ManyBoards = the input is past the limit of { $value } boards
    .Version = this file has format version { $value }, but this judge2048 reads version 1
    .DeepNesting = brackets are nested past the limit of { $value }
    .LongList = this list is past the limit of 32 rows of 32 cells
    .EmptyName = the name is empty
    .RepeatedId = the id `{ $id }` is repeated from { $file }:{ $line }
    .ExpectsNothing = the case `{ $value }` expects nothing
    .HalfAPlay = the case `{ $name }` has `{ $has }` but no `{ $lacks }`
    .MixedKeys = the case `{ $value }` mixes the keys of an answer case and a play case
    .NegativeAnswer = an answer cannot be negative
    .SidesDiffer = `after` has a side of { $after }, but `board` has { $board }
    .CaseFileAlready = this is a case file already
    .AnswerFile = this output must hold one number for each board of its input, and nothing else
    .TargetName = this is not a name for a case file
    .ReadOnly = the file is read-only
    .TargetFull = the file would grow past the limit of 64 MiB
    .TargetClosed = the file would not be valid with another `[[case]]` at its end
    .Exists = this file exists, with other content
    .UnknownKey = unknown key `{ $value }`
    .MissingKey = missing key `{ $value }`
    .BareBoard = this file holds a board, and no `[[case]]`
    .ManyErrors = the rest of the file was not read, after { $value } faults
    .OpenQuotes = the quotes around this board are not closed
    .VersionForm = the version is written as { $value }, and not as a plain whole number
    .Fence = this line is a Markdown code fence, which is no part of TOML
    .OddSpace = this line has a no-break space or another invisible character ({ $value })
    .CurlyQuotes = this line has curly quotes
problem-help =
    .VersionForm = write `version = 1`, without quotes
    .Fence = delete the fence lines above and below the cases
    .OddSpace = it often comes with text that is copied from a web page; type a plain space in its place
    .CurlyQuotes = type straight quotes, ", in their place
    .TooLarge = check that this is the right input, or split it into parts
    .EmptyCell = write 0 for a cell with no tile
    .SecondBoard = keep one board; `add` takes several
    .SizeOrTile = write the size on a line of its own, then the rows
    .LongLine = write each board or row on a line of its own
    .ManyLines = split it into parts
    .ManyBoards = split it into parts
    .Version = update judge2048, or write `version = 1` if the file is in format 1
    .RepeatedId = give this case another name
    .ExpectsNothing = { -case-keys }
    .HalfAPlay = { -case-keys }
    .MixedKeys = { -case-keys }
    .CaseFileAlready = copy it into the cases folder, or use it with `--cases`
    .AnswerFile = correct it, or remove it to have the answer worked out
    .TargetName = choose a name such as mine.toml
    .TargetFull = store the cases in another file
    .TargetClosed = write each case as a `[[case]]` table, or store the new cases in another file
    .Exists = choose another folder, or add --force to replace it
    .UnknownKey = a case has `name`, `board`, maybe `note` and `note_ko`, and either `answer` (with `moves` if not 5), or `play` and `after`
    .MissingKey = { problem-help.UnknownKey }
    .BareBoard = store it with `{ $judge2048 } add { $file }`, then remove this file
    .OpenQuotes = write the same three quotes after its last row
toml-help =
    .NoHeader = write `[[case]]` above the first key of each case
    .SingleBrackets = a case starts with `[[case]]`, in double brackets
    .QuotedNumber = write the number in plain digits, without quotes
    .Backslash = a text with a backslash needs single quotes: 'C:\Users'
    .LoneKey = each line is `key = value`; a board of several lines needs three quotes, """, at each end
    .WrongType = text needs quotes, and a board as a list needs brackets around each row
    .Other = a case file is TOML, with plain spaces and straight quotes; `add` turns other text into cases

## --help: a message for each command, with an attribute for each argument. `help` has the shared ones.

help =
    .heading = Running programs
    .help = Print this help
    .version = Print the version
    .lang = The language of the messages [default: JUDGE2048_LANG, or else the system's]
    .programs = A source file, an executable, or a folder of them
    .cases = Use this case file or folder instead of the usual cases (can be repeated)
    .filter = Only the case with this id, or else those whose id contains this text
    .moves = Only the answer cases of K moves
    .format = The form of the report
    .html = Also write the report as a web page that needs no network
    .output = Write the report into this file, in UTF-8, and not to the screen
    .jobs = How many boards to run at once [default: all cores]
    .explain_for = The most time for explaining a failure; 0 gives the verdict alone [default: 60]
    .fresh = Start a new process for every board (slower)
    .commands = Use this command line as a program, such as "pypy3 mine.py"
    .time_limit = CPU time for one run [default: by language]
    .memory_limit = Memory for one run [default: by language]
    .unconfined = Let programs reach your files and the network; only for code that you trust
    .languages = Language settings that replace built-in ones [default: see `list languages`]
    .timeout = Give up if the whole command takes longer than this
    .fix = Also search for a fix of each wrong program
    .fix_for = The most time for finding one fix [default: 120]
help-judge2048 =
    A judge for Baekjoon 12100, "2048 (Easy)".

    Exit codes: 0 all is right; 1 something failed or a result is incomplete; 2 bad usage or input.
help-judge = Judge your program, or else the built-in solvers, on the cases
    .solvers = Judge this solver or mistake (can be repeated)
    .watch = Judge again each time a program is saved
    .all = Go on after a program's first failure, and show every failure
    .feedback = Write a page for each submission, and an index, into this folder
help-fix = Find the change that makes your program right, and prove it
    .program = A source file in Python, C, C++, Java or JavaScript
    .moves = The most moves that the problem allows: 5 or 10
    .write = Change the file, and keep the old one beside it
help-try = Run your program on one board, and explain a wrong answer
    .program = A source file or an executable
    .file = A file with one board [default: standard input]
    .moves = The moves that the program makes: 5 for problem 12100, 10 for 12094
help-play = Show the board after each move, by the rules and by your program, a solver or a mistake
    .file = A file with one board [default: standard input]
    .play = The moves, such as RUL [default: the arrow keys]
    .solvers = Show this solver or mistake beside the rules (can be repeated)
    .program = Show this program's own moves beside the rules
help-solve = Print the largest tile that a board can reach
    .file = A file with one board [default: standard input]
    .moves = The most moves allowed, from 0 to 64
    .solver = The solver to use
    .explain = Also show a shortest winning sequence, board by board
    .threads = The most threads that the search may use [default: all cores]
    .timeout = Give up after this time, and tell what is known so far
help-stress = Try a program on random boards until it fails, then shrink the board and name the mistake
    .program = A source file or an executable
    .solver = Try this solver or mistake, and no program
    .moves = The moves that the program makes: 5 for problem 12100, 10 for 12094
    .seed = The same seed gives the same boards [default: a new one]
    .seconds = How long to look for a failure
    .save = Store the counterexample in stress.toml in your cases folder
help-add = Store boards as cases: one board, notes with several, or .in and .out files
    .paths = Files or folders [default: standard input]
    .to = The case file to add to [default: added.toml in your cases folder]
    .name = The name of the case; further boards get -2, -3 and so on [default: made up]
    .note = What the case is for
    .moves = The most moves allowed
    .play = Store play cases: the whole board after these moves, such as RUL
    .timeout = Skip a board whose answer takes longer than this
    .dry_run = Show what would be stored, and store nothing
help-export =
    Write answer cases as .in and .out files, for other judges and editors
    .package = Write a Kattis problem package, for DOMjudge or Kattis; with --moves 10, the hard problem

    By default these are the cases that `judge` gives to a program: 5 moves, within the problem's limits.
    .dir = The folder to write into; it is made if it is missing
    .all = Write every selected answer case, whatever its board and its number of moves
    .force = Replace files that have other content
help-compare = Check that the solvers and any programs agree, then time them side by side
    .solvers = Use only this built-in solver (can be repeated)
    .cases = Time the boards in this case file or folder (can be repeated) [default: built-in boards]
    .moves = The number of moves that the ranking is for
help-list = Show what the judge knows
help-completions = Print a script that makes a shell complete `judge2048` commands
    .shell = The shell to write it for
help-help = Print the help of a command
help-solvers = The built-in solvers
help-cases = The cases, with what each is for
help-mistakes = The known mistakes; `judge --solver ID` shows one at work
    .id = Only this one
help-languages = The compilers that this machine has or lacks, and how programs are built and run

## The known mistakes

mistake-merge-twice = A tile made by a merge merges with the next tile in the same move.
    .cause = Nothing keeps the merged tile out of the next comparison.
    .fix = Once a tile has merged, let no other tile merge with it in this move.
mistake-merge-backward = A tile made by a merge merges with the tile before it.
    .cause = The tile keeps walking after a merge, or the pass repeats until nothing changes.
    .fix = End a tile's turn at its first merge, and make only one merging pass in a move.
mistake-no-gap-merge = Equal tiles with an empty cell between them do not merge.
    .cause = Neighbouring cells are compared before the tiles have slid together.
    .fix = Take the zeros out first, then merge.
mistake-gap-stays = A merge leaves a hole.
    .cause = The move slides, merges, and does not slide again.
    .fix = Close the gaps once more after merging.
mistake-wrong-pair = Of three equal tiles, the two far from the wall merge.
    .cause = The merging loop was copied from the opposite direction and still runs the old way.
    .fix = Start merging at the wall that the tiles move toward.
mistake-wrong-end = Tiles are blocked by others that have not moved yet.
    .cause = The loop moves the tile farthest from the wall first, often because all directions share one scan order.
    .fix = Move the tile nearest the wall first. For right and down, scan backward.
mistake-one-step = A tile moves only one cell.
    .cause = An `if` moves the tile where a `while` is needed.
    .fix = Keep moving each tile until the wall or another tile stops it.
mistake-stop-short = A tile stops one cell before an empty edge cell.
    .cause = The bound of the walk is off by one, such as `> 1` for `> 0`, or the tile steps back even at the wall.
    .fix = Let the walk reach the first and the last cell of a line.
mistake-jump-over = Equal tiles merge through a different one.
    .cause = The search for a partner does not stop at the first tile that it meets.
    .fix = Stop at the first cell that is not empty, whether it is equal or not.
mistake-pair-skipped = A pair behind a different tile is missed.
    .cause = Two tiles are taken at a time, and both are put down when they differ.
    .fix = When two tiles differ, put down only the first. The second may merge with the third.
mistake-one-merge-per-line = Only one pair merges in a line.
    .cause = After its first merge, the rest of the line is left out or may no longer merge.
    .fix = Go on to the end of the line. Only the merged tile is finished for this move.
mistake-stale-flags = A cell that had a merge in an earlier move refuses to merge again.
    .cause = The grid of merged flags is not cleared between moves.
    .fix = Clear the flags at the start of every move, or make them a local variable of the move.
mistake-clear-after-place = A tile that should stay where it is disappears.
    .cause = The old cell is set to 0 after the tile is placed, even when both are the same cell.
    .fix = Save the tile, clear its old cell, and only then place it.
mistake-boxed-equality = Tiles of 128 or more never merge.
    .cause = In Java, two `Integer` objects are compared with `==`, which works only up to 127. Python's `is` has a similar limit.
    .fix = Compare with `equals`, or copy the values into `int` variables first. In Python, use `==`.
mistake-four-moves = The search makes one move too few.
    .cause = The depth starts at 1 and stops at 5, or the last board is never scored.
    .fix = Count the moves from the input to the last board that is scored, and make one more.
mistake-six-moves = The search makes one move too many.
    .cause = The depth test is `> 5` where `== 5` is needed, or the last level makes a move before it scores.
    .fix = Count the moves from the input to the last board that is scored, and make one fewer.
mistake-other-depth = The search makes ten moves where five are asked, or five where ten are.
    .cause = It solves the sibling problem: 12100 (Easy) has five moves, and 12094 (Hard) has ten.
    .fix = Change the depth limit, or judge it with the other number of moves.
mistake-no-restore = A branch starts from the board that the branch before it left behind.
    .cause = The board is changed in place and not put back, or its copy shares the rows (`board[:]`, `clone()`, `slice()`). Or every call, the deepest too, overwrites one global backup.
    .fix = Give each branch a deep copy: copy every row.
mistake-shared-backup = The board is put back from a backup that a deeper call has overwritten.
    .cause = The backup is one global or static array.
    .fix = Make the backup a local variable of the recursive function.
mistake-missing-direction = Some direction is never tried.
    .cause = The loop over directions ends early, or two cases call the same move.
    .fix = Check that left, right, up and down are each reached, and that each does its own move.
mistake-no-repeat = The same direction is never tried twice in a row.
    .cause = The search assumes that a repeat changes nothing. But `2 2 4` needs left twice to give `8`.
    .fix = Allow repeats. Skip a move only when it leaves the board unchanged.
mistake-needs-merge = A move that merges nothing is skipped.
    .cause = The search treats "no merge" as "no change". But such a move can line tiles up for the next one.
    .fix = Skip a move only when it leaves the board unchanged.
mistake-greedy = Only the move that looks best now is followed.
    .cause = The program picks one direction at each step instead of trying all four.
    .fix = Try every sequence. Five moves make only 1024 of them.
mistake-seen-without-depth = A board that was seen before is skipped, even when more moves are left this time.
    .cause = A depth-first search keeps a set of visited boards without their depth.
    .fix = Store the depth with each board, or search breadth first, or drop the set.
mistake-start-not-counted = A tile that was there from the start never counts as the answer.
    .cause = The answer is updated only when two tiles merge.
    .fix = Start the answer at the largest tile of the input.
mistake-stuck-unscored = A board that no move can change gets no answer: `2 4` over `4 2` gives 0, not 4.
    .cause = Moves that change nothing are skipped, and only boards at full depth are scored.
    .fix = Score every board that the search reaches, the first one too.
mistake-tile-cap = Tiles are assumed to stop at 1024 or 2048.
    .cause = The limit of the input, or the goal of the game, is used as a limit of the answer.
    .fix = Remove the limit. Five moves can make 32768.
