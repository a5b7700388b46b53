### 사용자가 읽는 모든 문장의 한국어판입니다. 키와 인자는 en.ftl과 같아야 합니다.
###
### 인자 바로 뒤에는 받침에 따라 달라지는 조사(은/는, 이/가, 을/를)를 쓰지 않습니다.
### 방향은 모두 "쪽"으로 끝나므로 예외입니다.
###
### 영어 문장을 옮기지 말고, 질문 게시판에 답을 달듯이 사실을 적습니다. 이유를 먼저 씁니다.
### 소스는 "27번째 줄", 보드는 "행"과 "열"입니다.

-problem-limits = 문제의 제한(크기 20 이하, 블록 1024 이하, 블록 1개 이상)
-case-keys = 케이스에는 `answer`(이동 횟수가 5가 아니면 `moves`도)를 쓰거나, `play`와 `after`를 씁니다

## 짧은 말

list-and = { $others }, { $last }
list-then = { " → " }
list-more = 외 { $count }개
direction =
    .L = 왼쪽
    .R = 오른쪽
    .U = 위쪽
    .D = 아래쪽
verdict =
    .AC = 맞았습니다
    .WA = 틀렸습니다
    .TLE = 시간 초과
    .MLE = 메모리 초과
    .OLE = 출력 초과
    .RE = 런타임 에러
    .CE = 컴파일 에러
label =
    .Error = 오류
    .Warning = 경고
    .Note = 참고
    .Help = 도움말
    .Waiting = 대기 중
    .Skipped = 건너뜀
    .Incomplete = 미완료
    .Saved = 완료
    .AlreadyThere = 이미 있음
count =
    .moves = { $count }회 이동
    .tiles = 블록 { $count }개
    .boards = 보드 { $count }개
    .cases = 케이스 { $count }개
    .faults = 오류 { $count }개
option-hint =
    .time = (--time-limit 참고)
    .memory = (--memory-limit 참고)
    .command = { " " }`--command`에 파일이 필요하면 절대 경로로 적으세요.
    .ten-moves = --moves 10을 붙이세요
    .explain-for = { " " }--explain-for SECONDS로 시간을 늘릴 수 있습니다(기본값 { $seconds }초).
    .fix-for = { " " }--fix-for SECONDS로 시간을 늘릴 수 있습니다(기본값 { $seconds }초).

## 실패 하나

failure =
    .on-case = - { $place }
    .note = 메모: { $note }
    .input-for-answer = 입력 (최대 { $count }회 이동):
    .input-for-play = 입력 (이동: { $moves }):
    .after-moves = { $moves }으로 이동한 뒤의 보드가 틀렸습니다:
    .rows = 행별 비교, { $expected }(-) / { $actual }(+):
    .diff = 정답(-)과 실제 출력(+):
    .no-output = (출력 없음)
    .wrong-way = 답은 맞지만 솔버가 내놓은 이동 순서가 틀렸습니다. 그 순서({ $moves })대로 { $count }회 이동하면 가장 큰 블록은 { $tile }입니다.
    .last-words = 비정상 종료: { $cause }. 마지막 메시지는 다음과 같습니다:
    .again = 다시 실행: { $command }
    .more = { $name }: 틀린 케이스가 { $count }개 더 있습니다. --all로 모두 볼 수 있습니다.
    .memory-causes = 재귀가 끝나지 않으면 메모리 초과가 납니다. 호출할 때 깊이를 늘리는지, 종료 조건에서 return하는지 확인하세요. 보드를 담는 큐나 리스트가 계속 커지는 경우도 흔합니다.
summary =
    .answer = 답이 틀렸습니다
    .sequence = 솔버의 이동 순서로는 그 답이 나오지 않습니다
    .board = 이동한 뒤의 보드가 틀렸습니다
    .crash = 비정상 종료: { $cause }
    .time = CPU 시간이 제한을 넘었습니다{ option-hint.time }
    .waiting = sleep이나 더 오지 않을 입력에서 멈춰 있었습니다
    .memory = 메모리가 제한을 넘었습니다{ option-hint.memory }
    .flood = 수 하나만 출력하면 되는데 출력이 너무 많습니다
    .full-folder = 파일을 제한인 64 MB까지 썼습니다. 파일을 쓰는 코드를 지우세요
    .sentence = { $summary }.
    .on-line = { $fault } ({ $line }번째 줄)
crash =
    .panic = 패닉
    .after-answer = { $crash }, 정답을 출력한 뒤에 발생
    .exit-code = 종료 코드 { $code }
    .signal = { $name ->
        [SIGSEGV] 시그널 { $number } (SIGSEGV: 잘못된 인덱스나 포인터, 또는 스택 오버플로)
        [SIGBUS] 시그널 { $number } (SIGBUS: 잘못된 인덱스나 포인터)
        [SIGABRT] 시그널 { $number } (SIGABRT: assert 실패, 잡지 않은 예외, 또는 메모리 손상)
        [SIGFPE] 시그널 { $number } (SIGFPE: 0으로 나누기)
        [SIGILL] 시그널 { $number } (SIGILL: 흔히 `return` 없이 끝나는 함수)
        [SIGKILL] 시그널 { $number } (SIGKILL)
       *[other] 시그널 { $number }
    }
    .exception = { $status ->
        [C0000005] 상태 코드 0x{ $status }(액세스 위반: 잘못된 인덱스나 포인터)
        [C00000FD] 상태 코드 0x{ $status }(스택 오버플로: 재귀가 끝나지 않는 것 같습니다)
        [C0000094] 상태 코드 0x{ $status }(0으로 나눔)
        [C000001D] 상태 코드 0x{ $status }(잘못된 명령: 대개 `return` 없이 끝나는 함수)
        [C0000374] 상태 코드 0x{ $status }(힙 손상: 잘못된 인덱스나 포인터)
       *[other] 상태 코드 0x{ $status }
    }

## 프로그램 안에서 본 것

evidence =
    .wrong-move = { $direction } 이동이 틀렸습니다.
    .more-directions = { $headline } { $others }도 마찬가지입니다.
    .after-others = { $headline } 다른 이동을 거친 뒤에만 틀리므로, 앞선 이동에서 쓴 값이 초기화되지 않고 남아 있습니다.
    .no-legal-move = 이동한 결과가 상하좌우 어느 쪽으로 밀어도 나올 수 없는 보드입니다.
    .idle-move = 어느 쪽으로 밀어도 바뀌어야 하는 보드인데, 이동한 뒤에도 그대로입니다.
    .input-ignored = 입력이 달라도 똑같이 실행됩니다. 입력받은 보드를 쓰지 않고 있습니다.
    .input-misread = 탐색을 시작하는 보드가 입력과 다릅니다.
    .extra-output = 답 말고 다른 것도 출력합니다.
    .wrong-start = 탐색의 한 분기가 { $is_in_any_turn ->
        [true] 회전을 감안해도 엉뚱한
       *[false] 엉뚱한
    } 보드에서 시작합니다.
    .never-tried = 처음에 { $moves }으로 이동하면 정답을 얻을 수 있는데, 이 경우를 탐색하지 않습니다.
    .too-far = 제한보다 많은 { $count }회까지 이동합니다: { $moves }.
    .wrong-result = 정답이 있는 보드까지 탐색하고도 다른 값을 출력합니다.
    .bad-access = 새니타이저를 켜고 실행하면 오류가 납니다: { $message }
    .crash = 런타임 에러가 납니다: { $message }
    .silent-crash = 런타임 에러가 납니다.
    .in-function = { $place }, { $function } 함수
    .other-lines = { $place } ({ $lines }번째 줄도 확인하세요)
    .risk = { $place }: { $headline }
    .accepted = 경고: 여기서는 답이 맞지만, 다른 컴파일러에서는 틀릴 수 있습니다.
access =
    .Index = 크기가 { $size }인 배열의 { $index }번 인덱스에 접근합니다.
    .Empty = 비어 있는 { $value }에서 원소를 꺼냅니다.
    .PastEnd = { $value }의 범위를 벗어난 인덱스에 접근합니다.
    .Outside = 배열 범위 밖에 접근합니다.
    .Gone = 이미 해제한 메모리나, 끝난 함수의 지역 변수에 접근합니다.
    .NullPointer = 널 포인터를 역참조합니다.
    .NoReturn = 반환형이 있는 함수가 `return` 없이 끝납니다. 모든 경우에 값을 반환하거나 반환형을 `void`로 바꾸세요.
    .StackOverflow = 재귀가 너무 깊어 스택 오버플로가 납니다. 무한 재귀가 아닌지 확인하세요.
    .DivisionByZero = 0으로 나눕니다.
sound =
    .Moves = 상하좌우 이동은 { $value }회 확인했고 모두 맞았습니다.
    .Search = 이동만 바로잡으면 탐색과 출력은 작은 보드 { $value }개를 모두 통과합니다.
caption =
    .before = 이동 전
    .rules = 규칙대로
    .yours = 내 코드
    .expected = 기댓값
    .actual = 실제
    .mistake = 실수
    .should-start = 올바른 시작
    .starts = 내 코드
    .never-built = 놓친 보드
    .built = 탐색한 보드
role =
    .Wrote = 이 줄에서 { $value } 값을 대입합니다
    .Runs = 틀린 이동에서 실행되는 줄입니다
    .DecidesMerge = 블록을 합치는 조건입니다
    .Resets = 합칠 때 바뀌는 값입니다. 이동할 때마다 초기화해야 할 수 있습니다
    .StartsBranch = 여기서 다음 경우로 넘어갑니다
    .Copies = 보드를 여기서 복사합니다
    .ChoosesMoves = 방향을 여기서 고릅니다
    .SkipsMoves = 이 조건으로 건너뛰는 경우가 생길 수 있습니다
    .SetsLimit = 이 값이 이동 횟수를 정합니다
    .PrintsMore = 답이 아닌 것을 출력합니다
    .FillsBoard = 보드를 여기서 채웁니다
    .LimitsDepth = 이동 횟수를 여기서 제한합니다
    .KeepsAnswer = 답을 여기서 갱신합니다
    .FindsLargest = 가장 큰 블록을 여기서 찾습니다
    .Prints = 답을 여기서 출력합니다
    .Fails = 여기서 발생합니다
    .Declares = 배열 크기를 여기서 정합니다
    .Calls = 여기서 호출했습니다
blind =
    .NoSource = 소스 파일이 없어
    .Language = 코드 분석을 지원하지 않는 언어라서
    .CopyDiffers = 분석용 사본이 원래 코드와 다르게 동작해서
    .TooLarge = 소스가 너무 커서
    .TooDeep = 소스의 중첩이 너무 깊어(`else if`나 `+`가 백 개쯤 이어진 경우)
    .NoGrid = 코드에서 이동하는 부분을 찾지 못해
    .Unproven = 이동을 추적했지만 어디서 틀리는지는 확인하지 못했습니다.
    .TooLong = 탐색이 너무 길어 일부만 추적했습니다. 그 안에는 틀린 이동이 없었습니다.
lead =
    .Warning = 컴파일러 경고가 있습니다: { $value }
    .LongLoop = 반복문이 { $value }회를 돌고도 끝나지 않았습니다. 무한 루프가 아닌지, 조건에 쓰인 변수가 바뀌는지 확인하세요.
    .mark = 원인일 수 있습니다

## 틀린 이유

finding =
    .answers-only = { $reason } 출력만으로 분석했습니다.
    .smallest = 찾은 것 중 가장 작은 반례 ({ $side }x{ $side }, { count.tiles })
    .unshrunk = 반례 ({ $side }x{ $side }, { count.tiles }), 끝까지 줄이지 못해 더 작은 반례가 있을 수 있음
    .as-found = 반례 ({ $side }x{ $side }, { count.tiles })
    .remove-prints = 답 하나만 출력하세요. 디버그 출력은 지우거나 표준 에러로 보내세요.
    .remove-prints-at = { $lines }번째 줄에서 답이 아닌 것도 출력합니다. 답 하나만 출력하세요.
    .clutter = { $advice } 아래 분석에서는 출력 중 { $number } 부분을 답으로 보았습니다.
    .clutter-and-crash = { $advice } 출력을 고쳐도 문제가 하나 더 남습니다.
    .answer-by = { $tile }({ $moves })
    .input = 반례입니다. 정답은 { $answer }, 내 출력은 { $yours }
    .crashing-input = 이 입력에서 발생합니다. 정답은 { $answer }
    .no-move-needed = 정답인 { $tile } 블록은 처음부터 보드에 있고, 어떻게 이동해도 더 커지지 않습니다.
    .way = { $tile } 블록을 만드는 이동 순서({ $moves })
    .way-of-mistake = 이 실수가 있으면 { $moves } 순서에서 오답이 나옵니다. 그 앞부분
    .never-follows = 이 실수가 있으면 { $number }번째 이동({ $direction })을 탐색하지 않습니다.
    .past-the-limit = 이 실수가 있으면 제한을 넘는 { $number }번째 이동({ $direction })까지 합니다.
    .wrong-after = 이 실수가 있으면 { $number }번째 이동({ $direction }) 뒤의 보드가 틀립니다.
reason =
    .what = 증상:
    .where = 위치:
    .cause = 원인:
    .fix = 해결:
    .basis = 근거:
    .seen = 관찰:
    .mistake = 실수 유형: { $id }
    .mistake-in = 실수 유형: { $id } ({ $directions })
    .example = { $effect } { $is_column ->
        [true] 위에서부터 `{ $line }`인 열을
       *[false] `{ $line }` 행을
    } { $direction }으로 밀면 결과는 `{ $wrong }`, 올바른 결과는 `{ $right }`입니다.
    .only-in = 이 프로그램에서는 { $directions } 코드에만 있습니다.
    .same-answers = 보드 { $boards }개를 넣어 보니, 이 실수를 한 풀이와 출력이 모두 같았습니다. 그중 { $wrong }개가 오답입니다.
    .hint = 힌트: { $mistake }
    .local-file-line = { $line }번째 줄에서 로컬 파일을 엽니다: { $text }
    .local-file-line-fix = 채점기에는 그런 파일이 없습니다. 표준 입력에서 읽고 표준 출력에 쓰세요. C와 C++에서는 그 줄을 `#ifndef ONLINE_JUDGE` 안에 넣어도 됩니다.
    .unstable = 같은 입력인데 실행할 때마다 결과가 달라집니다
    .a-crash = 비정상 종료
    .no-output = 출력 없음
    .unstable-cause = 보통은 초기화하지 않은 변수나 배열, 배열 범위를 벗어난 인덱스, 난수, 또는 해시 집합의 순서 때문입니다.
    .unstable-fix = 모든 변수를 초기화하세요. C와 C++에서는 `-Wall -fsanitize=address,undefined` 옵션으로 빌드해 이 보드를 실행해 보세요.
    .none-fits = 흔한 실수 유형에는 해당하지 않습니다. 틀린 경우의 공통점
    .none-named = 실수 유형은 찾지 못했습니다. 틀린 경우의 공통점
io-mistake =
    .LocalFile = 프로그램이 로컬 파일을 엽니다
    .MissingImport = 없는 모듈이나 헤더를 불러옵니다
    .NoOutput = 프로그램이 아무것도 출력하지 않습니다
    .ExtraOutput = 정답은 들어 있지만, 다른 출력이 섞여 있습니다
    .NumberFormat = 값은 맞지만 출력 형식이 다릅니다
    .NotOneNumber = 출력이 정수 하나가 아닙니다
    .ExitCode = 종료 코드가 0이 아닙니다
io-fix =
    .ExitCode = 종료 코드가 0이 아니면 답이 맞아도 런타임 에러입니다. C와 C++에서는 `int main`으로 선언하고 `return 0;`으로 끝내세요. `exit`에는 0을 넘기고, 답은 출력하세요.
    .LocalFile = 매번 빈 폴더에서 실행합니다. 표준 입력에서 읽고 표준 출력에 쓰세요.{ option-hint.command }
    .MissingImport = 이 파일 하나만 채점하며, 옆에 있는 파일은 쓰지 않습니다. 코드를 모두 이 파일에 넣고 표준 라이브러리만 쓰세요.
    .NoOutput = 답을 표준 출력에 쓰고, 버퍼를 쓴다면 flush하세요.
    .ExtraOutput = 답 하나만 출력하세요. 디버그 출력과 안내 문구는 지우거나 표준 에러로 보내세요.
    .NumberFormat = 16.0이 아니라 16처럼 정수로 출력하세요.
    .NotOneNumber = { io-fix.ExtraOutput }
clue =
    .TooHigh = 오답이 모두 정답보다 큽니다. 규칙에 어긋나게 합치거나, 블록이 복제되거나, 한 번 더 이동하는지 살펴보세요.
    .TooLow = 오답이 모두 정답보다 작습니다. 이동, 탐색, 최댓값 갱신을 차례로 확인하세요.
    .HighAndLow = 정답보다 큰 오답도, 작은 오답도 있습니다. 블록을 엉뚱한 칸에 놓거나 보드의 원상 복구를 빠뜨리지 않았는지 확인하세요.
    .FromSide = 크기가 { $value } 이상인 보드에서만 틀렸습니다. 배열 크기와 반복문 범위를 확인하세요.
    .FromValue = 정답이 { $value } 이상인 보드에서만 틀렸고, 이 보드도 블록 값을 절반으로 줄이면 맞습니다. 자료형과 고정된 상한을 확인하세요.
    .Orientations = 같은 반례를 회전하고 뒤집은 8가지 중 { $value }가지에서만 틀립니다.
    .Needs = 답이 작게 나온 보드는 모두 { $direction } 이동이 필요합니다. { $direction } 코드를 확인하세요.
stage =
    .Repeat = 반례 다시 실행하기
    .Survey = 반례 더 찾기
    .Shrink = 반례 줄이기
    .Io = 입출력 확인하기
    .Inspect = 코드 분석하기
    .Name = 알려진 실수와 비교하기
    .Clues = 공통점 찾기
    .Confirm = 다른 솔버로 정답 확인하기
    .Overtime = 느린 이유 찾기
too-slow =
    .case = { $side }x{ $side } 보드({ count.tiles })에서 시간 초과가 났습니다. 보드는 --all이나 --html로 볼 수 있습니다. 케이스 메모: { $note }
    .right-so-far = 앞선 { count.boards }에서는 답이 맞았습니다.
    .finished = 시간을 더 주고 실행하니 { $took }(제한의 { $times }배) 걸렸고, 답은 { $is_right ->
        [true] 맞았습니다
       *[false] 틀렸습니다
    }.
    .unfinished = 제한의 { $times }배를 주어도 끝나지 않았습니다.
    .lap = 이 보드에서 이동을 { $is_whole ->
        [true] { $made }회
       *[false] { $made }회 넘게
    } 하고, 이동 1회에 { $each } 걸립니다.
    .copying = 그중 { $percent }%는 `{ $name }`에 쓰는 시간입니다.
    .cuts = { $count ->
        [0] 동작하는 가지치기는 보이지 않습니다.
       *[other] 이미 있는 가지치기: { $names }.
    }
    .next = 다음 단계: { $step }
    .why = 효과:
    .sound = 원리:
    .how = 방법:
    .allowed = { $why } 제한 안에 끝내려면 이동 1회를 { $allowed } 이내로 줄여야 합니다.
    .below-global = { $how } `global` 줄이 있다면 그 아래에 넣으세요.
    .no-recursion = 아래 코드는 재귀 탐색용인데, 지금 코드는 재귀가 아닙니다. 이동 순서마다 처음부터 다시 시뮬레이션한다면 먼저 백트래킹으로 바꾸세요(docs/ten-moves.ko.md 참고). { $how }
    .unwatched = 이 코드의 탐색은 추적하지 못했습니다. 10회 이동이면 경우의 수가 약 100만 가지이니, 다음 가지치기가 있는지 확인하세요(docs/ten-moves.ko.md 참고).
cut =
    .unchanged = 변화 없는 이동 건너뛰기
    .bound = 지금까지의 답을 넘을 수 없으면 중단
    .seen = 방문한 보드 건너뛰기
    .ceiling = 가능한 최댓값에 도달하면 중단
-search-names = `depth`는 지금까지의 이동 횟수, `best`는 지금까지의 답입니다. 변수 이름은 내 코드에 맞게 바꾸세요.
step-seen = 이미 방문한 보드는 건너뛰세요.
    .why = 순서가 달라도 같은 보드가 되는 경우가 많습니다. 채점기의 탐색에 이 가지치기를 넣으면 이동이 { $moves }회로 줄어듭니다.
    .sound = 같은 보드인데 남은 이동이 지난번보다 많지 않으면 새로 나올 결과가 없습니다.
    .how = `...` 위의 코드는 탐색 함수 밖에, 아래의 코드는 탐색 함수 맨 앞에 넣으세요. { -search-names }
step-bound = 지금까지의 답을 넘을 수 없는 보드는 더 탐색하지 마세요.
    .why = 이동의 대부분은 마지막 몇 단계에서 일어납니다. 채점기의 탐색에 이 가지치기를 넣으면 이동이 { $moves }회로 줄어듭니다.
    .sound = 한 번 이동할 때 최댓값은 많아야 두 배가 되므로 `최댓값 << 남은 횟수`를 넘을 수 없습니다.
    .how = 탐색 함수 맨 앞에 넣으세요. { -search-names }
step-unchanged = 보드가 그대로인 이동은 건너뛰세요.
    .why = 그 뒤의 경우를 중복해서 탐색하고 있습니다. 채점기의 탐색에 이 가지치기를 넣으면 이동이 { $moves }회로 줄어듭니다.
    .sound = 보드는 같고 남은 이동만 줄어들므로 더 좋은 결과가 나올 수 없습니다.
    .how = 이동한 직후, 재귀 호출 앞에 넣으세요. `moved`는 이동한 보드, `best`는 지금까지의 답입니다.
step-ceiling = 만들 수 있는 가장 큰 블록이 나오면 탐색을 끝내세요.
    .why = 이 보드에서는 그 블록이 일찍 나옵니다. 채점기의 탐색에 이 가지치기를 넣으면 이동이 { $moves }회로 줄어듭니다.
    .sound = 이동해도 블록의 합은 그대로이고, 합보다 큰 블록은 만들 수 없습니다.
    .how = 탐색 함수 맨 앞에 넣으세요. `best`는 지금까지의 답입니다.
step-copy-rows = 보드를 행 단위로 복사하세요.
    .why = `{ $name }` 함수는 어떤 객체든 복사할 수 있도록 칸을 하나하나 검사해서 느립니다.
    .sound = 칸에는 정수만 있으므로 각 행만 복사해도 깊은 복사와 같습니다.
    .how = 그 자리에 아래 코드를 쓰세요. `board`는 내 변수 이름으로 바꾸세요.
step-fewer-moves = 이동 횟수를 줄이세요.
    .why = 모든 경우를 탐색해도 이동은 { $moves }회면 됩니다.
    .how = 재귀 호출에서 깊이를 늘리는지, 종료 조건이 맞는지 확인하세요. 12094번 풀이라면 { option-hint.ten-moves }.
step-cheaper-move = 이동 함수를 더 빠르게 만드세요.
    .why = 이 보드에서는 가지치기를 더 해도 크게 줄지 않습니다.
    .how = 다음에 채울 칸을 인덱스 변수로 기억하면서 행(열)을 한 번만 훑으세요. 행마다 큐나 리스트를 새로 만들거나, 보드를 여러 번 복사하거나 회전하거나, 변화가 없을 때까지 반복하는 부분이 있는지 찾아보세요.
unfinished =
    .time = 분석 시간이 다 되어 끝내지 못한 단계: { $stages }.{ option-hint.explain-for }
    .small-stack = 이 컴퓨터는 스택을 { $megabytes } MB까지만 허용합니다(`ulimit -s`, `ulimit -v` 참고). 깊은 재귀나 큰 지역 배열은 다른 곳에서 통과하더라도 여기서는 런타임 에러가 날 수 있습니다.
    .budget = 정해진 실행 횟수 안에 결론을 내지 못한 단계: { $stages }.

## fix

fix =
    .right = 고칠 곳이 없습니다.
    .accepted = { $count }가지를 고치면 맞습니다.
    .only-step = { $is_rewrite ->
        [true] 작은 수정으로는 고칠 방법을 찾지 못해 이동을 새로 작성했습니다. 원인
       *[false] 한 가지만 고치면 맞습니다. 원인
    }: { $why }
    .step = { $is_rewrite ->
        [true] 수정 { $number }(이동을 새로 작성)
       *[false] 수정 { $number }
    }: { $why }
    .proof = 이렇게 고치면 케이스 { $cases }개와 새 보드 { $new_boards }개를 모두 통과합니다.
    .better = 전부 고치지는 못했습니다. 아래 { $count }가지를 고쳐도 다른 문제가 남습니다.
    .left = 남은 문제: { $fault }. 고친 뒤 다시 채점하면 위치를 볼 수 있습니다.
    .unproven = 작은 케이스 { $cases }개는 통과하지만, 검증을 마치지 못해 틀릴 수도 있습니다.
    .none-yet = 아직 고칠 방법을 찾지 못했습니다.
    .stopped = 탐색이 도중에 중단되었습니다.{ option-hint.fix-for }
    .add-write = 파일에 반영하려면 --write를 붙이세요.
    .written = { $file } 파일을 고쳤습니다. 원래 파일: { $copy }
    .not-written = { $file } 파일은 바꾸지 않았습니다
    .saved-meanwhile = 고칠 곳을 찾는 동안 { $file } 파일이 새로 저장되어 그대로 두었습니다. `fix`를 다시 실행하세요
    .cannot-encode = { $file } 파일에 인코딩에 맞지 않는 바이트가 있어 안전하게 고칠 수 없습니다. 직접 고쳐 주세요
    .one-program = fix는 소스 파일 하나만 받습니다. 여러 개라면: { $judge2048 } judge FOLDER --fix
    .for-one = 고칠 곳을 보려면: { $command }
    .for-all = 각각 고칠 곳을 보려면 --fix를 붙이세요.
unmended =
    .NotFound = 수정 { $value }가지를 시도했지만 고칠 방법을 찾지 못했습니다.
    .NoSource = 고칠 곳을 찾으려면 실행 파일이나 명령이 아니라 소스 파일이 필요합니다.
    .Language = 고칠 곳은 Python, C, C++, Java, JavaScript에서만 찾을 수 있습니다.
    .DoesNotCompile = 컴파일이 되어야 고칠 곳을 찾을 수 있습니다. 컴파일 에러부터 고치세요.
    .Unread = 소스가 너무 크거나 중첩이 너무 깊어 고칠 곳을 찾을 수 없습니다.
    .TooSlow = `fix`는 오답을 고치는 명령이라, 탐색을 빠르게 만드는 방법은 찾지 않습니다.
fix-fault =
    .Move = 이동 결과가 틀립니다
    .LaterMove = 다른 이동을 거친 뒤의 이동 결과가 틀립니다
    .Start = 탐색의 분기가 엉뚱한 보드에서 시작합니다
    .TooFar = 이동을 너무 많이 합니다
    .NeverTried = 정답이 나오는 경우를 탐색하지 않습니다
    .Result = 정답이 있는 보드까지 탐색하고도 다른 값을 출력합니다
    .Input = 입력을 제대로 읽지 않습니다
    .Output = 출력이 너무 많습니다
    .BadAccess = 새니타이저를 켜고 실행하면 오류가 납니다
    .Crash = 런타임 에러가 납니다
    .TooSlow = 시간이나 메모리를 너무 많이 씁니다
    .Unknown = 일부 보드를 통과하지 못합니다
fix-why =
    .Sign = 연산자를 잘못 써서 { $fault }.
    .Jump = 반복문을 잘못 빠져나가서 { $fault }.
    .Number = 상수나 범위가 잘못되어 { $fault }.
    .Variable = 변수나 인덱스를 잘못 써서 { $fault }.
    .Call = 엉뚱한 함수를 호출해서 { $fault }.
    .Condition = 조건이 잘못되어 { $fault }.
    .Remove = 불필요한 코드 때문에 { $fault }.
    .Add = 빠진 코드가 있어서 { $fault }.
    .Move = 문장의 위치가 잘못되어 { $fault }.
    .Order = 반대쪽 끝에서부터 읽어서 { $fault }.
    .Type = 자료형의 범위가 모자라서 { $fault }.
    .VoidMain = `void main`은 종료 코드를 정하지 않아서 { $fault }.
    .Size = 크기를 잘못 잡아서 { $fault }.
    .Equality = 값이 아니라 객체를 비교해서 { $fault }.
    .Copy = 깊은 복사가 필요한 배열을 같이 써서 { $fault }.
    .Reference = 원본이 아니라 복사본을 바꿔서 { $fault }.
    .Restore = 보드를 원상 복구하지 않아서 { $fault }.
    .Local = 모든 호출이 변수 하나를 같이 써서 { $fault }.
    .Reset = 합쳤다는 표시를 제때 초기화하지 않아서 { $fault }.
    .Largest = 최댓값이 아닌 수가 남을 수 있어서 { $fault }.
    .ScoreAll = 답에 반영하지 않는 보드가 있어서 { $fault }.
    .Prints = 답이 아닌 것까지 출력합니다.
    .File = 채점 서버에 없는 파일을 엽니다.
    .Rewrite = { $fault }.

## 채점 대상마다 한 줄

result =
    .passed = { $passed }/{ $total } 통과
    .stopped = { $passed }/{ $total } 통과 후 중단
    .then-seeded = { $failed ->
        [true] { $cases }, 랜덤 보드 { $count }번째에서 실패
       *[false] { $cases }, 랜덤 보드 { $count }개도 통과
    }
    .tried = { count.boards } 시도
    .seed = 시드 { $seed }
    .peak = 최대 { $used }
    .not-judged = 채점하지 못함
    .why-not-judged = { $name }: 채점하지 못했습니다. { $reason }
    .same-as = 동일 파일: { $name }
faulty =
    .verdict = 잘못된 케이스
    .heading = { $is_certain ->
        [true] 잘못된 케이스
       *[false] 잘못된 것으로 보이는 케이스
    }: { $place }
    .line = { $is_certain ->
        [true] 잘못된 케이스
       *[false] 잘못된 것으로 보이는 케이스
    } { $place }: { $summary }
    .answer = 케이스에 적힌 값은 { $expected }, 정답은 { $right }입니다
    .doubt = 케이스에 적힌 값은 { $expected }, 최적화 솔버의 답은 { $right }입니다. 탐색이 너무 깊어 다른 솔버로 확인하지는 못했습니다
    .diff = 케이스에 적힌 값(-)과 솔버의 답(+):
    .board = 규칙대로 움직이면 `after`와 다른 보드가 나옵니다
    .advice = { $is_certain ->
        [true] 케이스가 잘못되었습니다
       *[false] 케이스가 잘못된 것 같습니다
    }. { $summary }. 고치기 전까지 이 케이스는 채점에 넣지 않습니다.
junit =
    .not-run = 채점기가 실행하지 못했습니다
    .does-not-compile = 컴파일되지 않습니다

## 웹 페이지

page =
    .language = ko
    .verdicts = 채점 결과
    .comparison = 비교
    .warning = 경고: { $warning }
    .input = 입력
    .expected = 정답
    .actual = 실제 출력
    .copy = 입력 복사
    .copied = 복사했습니다
    .selected = 선택했습니다. Ctrl-C를 누르세요
    .back = ← 이전
    .next = 다음 →
    .keys = 방향키도 됩니다
    .fix = 고칠 곳 보기
    .failed-cases = 틀린 케이스
    .by-rules = 규칙대로
    .by-mistake = 실수가 있을 때
    .start = 시작
    .move = 이동 { $number }/{ $total }: { $direction }
    .chart = { $title }. 수치는 아래 표에 있습니다
    .game = { $name }의 이동
    .lines = 실행된 줄
    .see-also = { $line }번째 줄도 확인하세요
    .to-summary = ↑ 요약으로 돌아가기
    .more = 열이 { $side }개입니다. 옆으로 밀어서 보세요 →
    .time-axis = 세로축은 시간이며, 눈금 하나마다 10배입니다.
    .by-side = 보드 크기
    .by-moves = 이동 횟수
replay =
    .start = 시작
    .move = { $number }. { $direction }

## compare

compare =
    .machine = CPU: { $cpu }. SIMD 수준: { $simd }. 스레드: 1.
    .processes = 시간은 시작 비용을 포함한 프로세스 전체의 CPU 시간입니다. 내장 솔버도 프로세스로 실행합니다.
    .one-process = 시간은 한 프로세스 안에서, 시작 비용 없이 쟀습니다.
    .all-right = 나온 답은 모두 맞았습니다.
    .no-rank = { $name }: 순위에서 뺐습니다({ $reason })
    .unchecked = 한 케이스에서 시간 제한을 넘어 답을 모두 확인하지 못했습니다.
    .too-slow = 너무 느림
    .failed = 실패
    .not-run = 실행하지 못함
    .ranking = { $boards }를 { count.moves }으로 푸는 데 걸린 시간
    .by-side = 보드 크기별 시간(보드 하나, { count.moves })
    .by-moves = 이동 횟수별 시간({ $side }x{ $side } 보드 하나)
    .subject = 대상
    .columns = 순위|중앙값|편차|배율|이동 수|이동당 시간
    .no-case = 모든 대상이 풀 수 있는 { $moves }회 이동 케이스가 없습니다
    .no-executable = 이 실행 파일의 위치를 찾지 못했습니다

## try, play, solve, add, export, list

try =
    .output = 프로그램의 출력:
    .errors = 표준 에러:
    .no-output = 정답은 { $answer }인데, 아무것도 출력하지 않았습니다. 걸린 시간은 { $time }입니다.
    .much-output = 정답은 { $answer }인데, 여러 값을 출력했습니다. 걸린 시간은 { $time }입니다.
    .numbers = 정답은 { $answer }, 내 출력은 { $yours }입니다. 걸린 시간은 { $time }입니다.
    .hidden = 이 보드에서는 답이 맞았지만, 틀린 이동이 있습니다.
    .play = 내 코드의 이동을 한 단계씩 보려면: { $command }
    .outside = 이 보드는 { -problem-limits }을 벗어나므로, 맞는 프로그램도 틀릴 수 있습니다
    .no-file = { $file }: 파일이 아닙니다. 프로그램을 먼저, 보드 파일을 그다음에 적으세요
    .one-program = try에는 프로그램 하나와 보드 하나를 줍니다
play =
    .no-moves = --play RUL처럼 이동 순서를 적으세요. 방향키는 터미널에서만 쓸 수 있습니다
    .keys = 방향키로 이동하고, Backspace로 되돌리고, Q로 끝냅니다.
    .panic = { $name }: { $number }번째 이동에서 패닉이 났습니다.
    .lawful = 이 이동들에서는 규칙과 다르지 않았습니다: { $names }.
    .again = 다시 보려면 이 옵션을 붙이세요: --play { $moves }
    .no-file = { $file }: 파일이 아닙니다. --program에는 소스 파일을 주세요
    .one-program = play에는 --program으로 소스 파일 하나만 줍니다
    .needs-program = --format json, --output, --html은 내 코드의 이동을 볼 때 씁니다. --program으로 소스 파일을 주세요
    .right = 규칙대로 이동했습니다.
    .wrong = 이동 결과가 틀렸습니다. 이후는 내 코드의 보드에서 이어 갑니다.
    .no-board = 이동 결과가 틀렸고, 블록이 될 수 없는 수가 생겼습니다. 다음 이동은 규칙대로 이동한 보드에서 시작합니다.
    .unseen = { $reason } 내 코드의 결과를 확인하지 못했습니다. 다음 이동은 규칙대로 이동한 보드에서 시작합니다.
    .lines = 실행된 줄: { $lines }
    .all-right = 모두 규칙대로 이동했습니다.
    .all-wrong = { $numbers }번째 이동이 틀렸습니다.
    .all-unseen = { $numbers }번째 이동은 확인하지 못했습니다.
unseen =
    .Direction = 이 방향으로 가는 이동을 찾지 못해
    .OnThisBoard = 이 보드로는 그 이동을 재현할 수 없어
    .AfterOthers = 앞선 이동이 남긴 값에 따라 결과가 달라지는 코드라서(`judge` 참고)
solve =
    .no-move = 이동할 필요가 없습니다:
    .way = 최소 { $count }회 이동하면 됩니다: { $moves }.
    .no-way = { $name }: 규칙대로 { $tile } 블록을 만드는 방법을 찾지 못했습니다
    .stopped = 탐색을 중단했습니다. 지금까지 찾은 가장 큰 블록은 { $best }, 증명된 상한은 { $bound }입니다.
    .stopped-explaining = 정답은 { $tile }입니다. 최소 이동 순서는 찾는 도중에 중단했습니다
add =
    .contradicted = 같은 보드의 케이스 { $place }에 오류가 있습니다. { $summary }. 그 케이스를 고치거나 지우세요
    .no-board-in = { $file }: 이 파일에서 가져온 보드가 없습니다
    .no-board = 입력에 올바른 보드가 없어 아무것도 저장하지 않았습니다
    .timed-out = { $place }: 두 솔버가 시간 안에 풀지 못했습니다(--timeout 참고)
    .misstated = { $place }: 적힌 답은 { $stated }, { $count }회 이동했을 때의 정답은 { $tile }입니다
    .other-moves = . { $count }회 이동했을 때의 정답이 { $stated }입니다(--moves 참고)
    .outside = { $place }: 이 보드는 { -problem-limits }을 벗어나므로 프로그램 채점에는 쓰지 않습니다
    .board = { $action ->
       *[new] 저장함
        [dry] 저장 예정
        [old] 이미 있음
        [labelled] 이미 있음(이름과 메모는 그대로 둠)
    }: { $place } → { $name }{ $answer }
    .answer = , 정답 { $tile }
    .answer-as-stated = , 정답 { $tile }(적힌 답과 같음)
    .total = { $file }에 { count.cases } { $dry_run ->
        [true] 저장 예정
       *[false] 저장
    }, 이미 있음 { $old }개, 건너뜀 { $skipped }개.
    .not-stored = 위의 { count.faults } 때문에 아무것도 저장하지 않았습니다
    .answer-among = , 정답 { $tile }(적힌 답 { $stated } 중 하나)
stress =
    .one-program = stress에는 프로그램이나 솔버를 하나만 줍니다
    .case-note = { $program }: 이 보드에서 { $verdict } (stress, 시드 { $seed }).
    .saved = { $file }의 { $name }
    .unconfirmed = 다른 솔버로 정답을 확인하지 못해 보드를 저장하지 않았습니다
    .not-saved = 위의 { count.faults } 때문에 보드를 저장하지 않았습니다
export =
    .done = { $folder }에 { count.cases }를 내보냈습니다
    .try-all = { $error }. --all을 붙이면 나머지도 내보냅니다
    .only-play = 고른 것 중에 정답 확인 케이스가 없습니다. 이동 확인 케이스에는 `.out` 파일이 없습니다
    .not-made = 위의 { count.faults } 때문에 내보내지 않았습니다
    .package-done = 문제 패키지를 내보냈습니다: { $folder }
    .package-moves = 패키지의 이동 횟수는 5 또는 10입니다
    .package-name = Kattis의 패키지 이름에는 영문 소문자와 숫자만 쓸 수 있습니다. 폴더 이름을 2048easy처럼 바꾸세요
    .other-data = { $file }: 이 패키지의 파일이 아닌데 함께 채점에 쓰이게 됩니다. 다른 폴더를 고르세요
list =
    .answer-case = { $count }회 이동, 정답 { $tile }
    .play-case = 이동 { $moves }
    .settings = 바꾸려면 달라지는 키만 여기에 적으세요: { $file }
    .any-file = --languages로 지정한 파일
solver =
    .cursor-merge = 행이나 열마다 쓰기 커서 하나
    .visited-flag = 블록이 한 칸씩 이동하고, 합친 칸은 플래그로 표시
    .rotate-left = 회전하고, 왼쪽으로 밀고, 되돌리기
    .vector = SIMD 이동, 가지치기 탐색, 스레드

## judge --watch

watch =
    .waiting = { $time }에 채점했습니다. 저장하면 다시 채점하고, Ctrl-C로 끝냅니다
    .cannot = { $file }: 변경을 감시할 수 없습니다
    .since = { $name }, 지난번과 비교: { $change }
    .verdict = 판정 { $old } → { $new }.
    .passed = 통과한 케이스 { $old }개 → { $new }개.
    .fault = 먼저 고칠 문제가 바뀌었습니다. 지난번: { $old }
    .same = 판정, 통과한 케이스 수, 틀린 이유가 그대로입니다.

## 진행 상황

progress =
    .building = { $left ->
        [0] 빌드 중: { $name }
       *[other] 빌드 중(그 밖에 { $left }개 남음): { $name }
    }
    .judging = { $left ->
        [0] 채점 중: { $name }
       *[other] 채점 중(그 밖에 { $left }개 남음): { $name }
    }
    .failed = { $is_old_board ->
        [true] 지난번 반례({ $side }x{ $side })에서 여전히 { $verdict }({ $meaning }).
       *[false] { $side }x{ $side } 보드에서 { $verdict }({ $meaning }).
    }
    .mending = 고칠 곳을 찾는 중: { $tried }가지 시도
    .proving = 수정 검증 중
    .checking-cases = 케이스의 정답 확인 중
    .stress = { $name }, 시드 { $seed }
    .boards = 개
    .timing = 시간 재는 중
    .solving = 정답 계산 중
    .searching = 탐색 중
    .best-so-far = 탐색 중: { $count }회 이동, 지금까지 가장 큰 블록 { $tile }
    .paste = 입력을 붙여 넣고, 빈 줄에서 { $windows ->
        [true] Ctrl-Z와 Enter를
       *[false] Ctrl-D를
    } 누르세요
    .slow = { $id } 케이스를 아직 탐색하고 있습니다. 이동이 한 번 늘 때마다 탐색이 최대 네 배 길어집니다. Ctrl-C나 --timeout으로 끝낼 수 있습니다.

## 잘못된 사용법과 채점기가 할 수 없는 일

arguments =
    .usage = 사용법:
    .commands = 명령
    .arguments = 인자
    .options = 옵션
    .default = [기본값: { $value }]
    .choices = [가능한 값: { $values }]
    .bad-value = { $argument }에 쓸 수 없는 값입니다: '{ $value }'
    .no-value = { $argument }에는 값이 필요합니다
    .unknown = 알 수 없는 인자입니다: '{ $argument }'
    .unknown-command = 알 수 없는 명령입니다: '{ $name }'
    .missing = 꼭 필요한 인자가 빠졌습니다: { $argument }
    .conflict = 함께 쓸 수 없습니다: { $argument }, { $other }
    .repeated = 한 번만 쓸 수 있습니다: { $argument }
    .similar = 혹시 이것인가요? { $name }
    .see-help = 자세한 내용은 --help로 확인하세요.
usage =
    .standard-input = 표준 입력
    .seconds = 2나 0.5처럼, 0보다 크고 1000000 이하인 초를 적으세요
    .seconds-or-0 = 120처럼, 0 이상 1000000 이하인 초를 적으세요
    .unknown-solver = 그런 이름의 솔버가 없습니다. { $names } 중 하나나 `list mistakes`의 id를 쓰세요
    .unknown-mistake = 그런 id의 실수가 없습니다. 다음 중에서 고르세요: { $ids }
    .no-folder = { $file }: 폴더가 없어 쓸 수 없습니다
    .is-a-folder = { $file }: 폴더라서 쓸 수 없습니다
    .same-file = --output과 --html에 같은 파일({ $file })을 주었습니다. 서로 다른 파일을 주세요
    .not-a-report = { $file }: 이미 있는 파일이고 보고서가 아니라서 덮어쓰지 않습니다. --output에 다른 이름을 주세요
    .not-our-page = { $file }: 이미 있는 파일이고 --html이 쓴 그대로의 페이지가 아니라서 덮어쓰지 않습니다. 다른 이름을 주거나 그 파일을 지우세요
    .cannot-write = { $file }: 쓸 수 없습니다
    .cannot-print = 결과를 출력할 수 없습니다
    .cannot-listen = Ctrl-C를 받을 준비를 하지 못했습니다
    .no-home = 홈 폴더가 없습니다. 빌드에 쓸 폴더를 JUDGE2048_CACHE로 지정하세요
    .no-program = { $folder } 폴더에 프로그램이 없습니다. 지원하는 확장자는 `list languages`로 확인하세요. 보드가 든 폴더라면 `add`에 주세요
    .not-programs = 프로그램이 아니어서 뺐습니다: { $names }
    .up-to = 1 이상 { $most } 이하인 정수를 적으세요
    .whole = 4처럼 양의 정수를 적으세요
mixup =
    .program = { $file }: 프로그램입니다. 채점하려면: { $judge2048 } judge { $file }
    .program-to-play = { $file }: 프로그램입니다. 이동을 한 단계씩 보려면: { $judge2048 } play 보드파일 --program { $file }
    .case-file = { $file }: 케이스 파일 같습니다. 이 케이스로 채점하려면: { $judge2048 } judge --cases { $file }
    .board = { $file }: 보드가 든 파일입니다. 보드는 다음 명령에 주세요.
        { "  " }{ $judge2048 } solve { $file }  (정답 출력)
        { "  " }{ $judge2048 } try 프로그램 { $file }  (내 프로그램으로 실행)
        { "  " }{ $judge2048 } add { $file }  (케이스로 저장)
    .loose-board = { $file }: 케이스 파일이 아니어서 채점에 쓰지 않습니다. 케이스로 저장하려면: { $judge2048 } add { $file }
    .loose-boards = 보드가 든 파일 { $count }개는 케이스 파일이 아니어서 채점에 쓰지 않습니다. 케이스로 저장하려면: { $judge2048 } add { $folder }
    .redirected = `judge`는 표준 입력의 보드를 쓰지 않습니다. 그 보드의 정답을 보려면: { $judge2048 } solve 파일
    .redirected-for-program = `judge`는 표준 입력의 보드를 쓰지 않습니다. 그 보드로 실행하려면: { $judge2048 } try { $program } 파일
    .typed-board = 보드는 파일이나 표준 입력으로 주세요. 예: echo "{ $board }" | { $judge2048 } solve
class =
    .columns = 제출|결과|통과|시간(초)|메모리(MB)|문제점|줄|동일 파일
    .index = 선생님용 목록입니다. 이름을 누르면 그 학생에게 보낼 수 있는 페이지가 열립니다.
    .date = 채점 일시
    .summary = 전체 요약
    .counts = 제출 { $count }개: { $counts }
    .count = { $verdict } { $count }개
    .group = { $kind } ({ $count }개)
    .example = 이 { $side }x{ $side } 보드의 정답은 { $answer }, { $name }의 출력은 { $output }입니다.
    .failing-example = 이 { $side }x{ $side } 보드에서 { $name }의 결과는 { $verdict }입니다.
    .large = (보드는 --html로 볼 수 있습니다)
    .since = 지난번과 비교: { $change }
    .other-cases = 지난번과 케이스가 다릅니다.
    .new = 새 제출입니다.
    .same = 그대로입니다.
    .passed = 통과한 케이스 { $old } → { $new }.
    .kept = { $old } 파일은 수정된 것이라 그대로 둡니다. 새 페이지: { $new }
    .bad-register = 어느 페이지가 누구의 것인지 적힌 { $file } 파일을 읽을 수 없습니다. 더 새로운 judge2048이 쓴 파일이면 업데이트하세요. 손상된 파일이면 지우세요. 그러면 목록 페이지를 대신 읽습니다
    .feedback = 피드백 페이지 { $count }개. 목록: { $index }
kind =
    .move = 이동 결과가 틀립니다.
    .start = 탐색의 분기가 엉뚱한 보드에서 시작합니다.
    .never-tried = 정답이 나오는 경우를 탐색하지 않습니다.
    .too-far = 제한보다 많이 이동합니다.
    .result = 최댓값을 잘못 구합니다.
    .input = 입력을 제대로 읽지 않습니다.
    .output = 출력이 정수 하나가 아닙니다.
    .bad-access = 새니타이저를 켜고 실행하면 오류가 납니다.
    .other-file = 채점 서버에 없는 파일을 씁니다.
    .exit-code = 종료 코드가 0이 아닙니다.
    .unstable = 실행할 때마다 결과가 달라집니다.
    .WA = 답이 틀렸지만 원인은 확인하지 못했습니다.
    .TLE = 시간 초과가 납니다.
    .MLE = 메모리 초과가 납니다.
    .OLE = 출력 초과가 납니다.
    .RE = 런타임 에러가 납니다.
    .CE = 컴파일되지 않습니다.
    .not-judged = 채점하지 못했습니다.
    .earlier = 이전 채점 결과라서 유형이 기록되어 있지 않습니다.
cases =
    .unusable = 위의 { count.faults } 때문에 케이스를 쓸 수 없습니다
    .none = 케이스를 찾지 못했습니다. 케이스 파일은 .toml로 끝나고 `[[case]]` 테이블을 담습니다. 다른 파일은 `add`로 변환할 수 있습니다
    .no-id = id에 `{ $filter }` 문자열이 들어간 케이스가 없습니다. id는 `{ $judge2048 } list cases`로 확인하세요
    .no-moves = { $moves }회 이동의 정답 확인 케이스가 없습니다. --moves는 케이스를 고를 뿐, 바꾸지 않습니다
    .for-programs = 프로그램에는 { -problem-limits }을 지키는 { $moves }회 이동의 정답 확인 케이스만 줍니다(--moves 참고)
    .none-left = 남은 케이스가 없습니다. { cases.for-programs }
    .left-out = { count.cases }를 뺐습니다. { cases.for-programs }
    .nothing-done = 위의 잘못된 케이스 { $count }개 때문에 아무것도 하지 않았습니다
judge =
    .stopped = 끝나기 전에 중단했습니다
    .disagree =
        이 보드에서 두 솔버의 답이 다릅니다. judge2048의 버그이니 제보해 주세요:
        { $board }
    .timed-out = 끝나기 전에 --timeout의 시간이 다 되어 결과가 없습니다

## 그대로는 빌드할 수 없는 프로그램

warning =
    .Encoding = 파일이 { $value } 인코딩으로 저장된 것 같습니다. 다른 채점기는 거부할 수 있으니 UTF-8로 저장하세요
    .JavaClass = 다른 채점기에서는 클래스 이름이 `Main`이어야 할 수 있습니다. `{ $value }` 클래스의 이름을 바꾸세요
    .JavaPackage = 다른 채점기는 `package` 줄을 거부할 수 있습니다. `package { $value };` 줄을 지우세요
    .GoPackage = 다른 채점기는 `package { $value }` 선언을 거부할 수 있습니다. `package main`으로 쓰세요
    .OtherFlags = 기본 옵션으로는 컴파일되지 않아 `{ $flags }` 옵션으로 빌드했습니다. 다른 채점기에서는 이 에러가 날 수 있습니다: { $error }
host =
    .tool-missing = `{ $tool }` 명령을 찾지 못했습니다
    .tool-broken = `{ $tool }` 명령이 동작하지 않습니다({ $error })
    .install-it = { $problem }. 설치하거나, 명령이나 언어 설정을 고치세요
    .compiler-crashed = 비정상 종료: { $crash }
    .compiler-time = 컴파일러가 시간 제한(`build_time_limit`)을 넘었습니다
    .compiler-memory = 컴파일러가 메모리 제한을 넘었습니다
    .compiler-files = 컴파일러가 파일을 제한인 64 MB까지 썼습니다. 아주 큰 배열에 초깃값을 주면 그럴 수 있습니다
    .unknown-kind = 실행 파일이 아니고, 확장자도 다음 중에 없습니다: { $extensions }
    .command = `{ $value }` 명령이 비어 있거나 따옴표가 닫히지 않았습니다
    .in-language = [language.{ $name }]: { $error }
    .install = { $problem }. 설치가 필요합니다: { $install }
    .mend-or-install = { $problem }. 이 문제를 해결하세요. 제대로 설치되어 있지 않다면 설치하세요: { $install }
    .unfit = 
        프로그램이 아니라 이 컴퓨터의 문제입니다. `{ $tool }` 명령으로는 1만 출력하는 프로그램도 실패합니다:
        { $error }
    .past-a-limit = 시간이나 메모리 제한을 넘었습니다
    .old-java = `main`이 클래스 밖에 있어서 JDK 25 이상이 필요합니다. JDK를 새로 설치하거나 코드를 `public class Main` 안에 넣으세요
    .cache-changed = 채점하는 동안 캐시의 빌드가 지워졌거나 바뀌었습니다. 명령을 다시 실행하세요
    .no-program = 프로그램이 없고 다음 파일만 있습니다: { $files }. 소스 파일의 확장자는 .cpp, .py, .java 등이어야 하며, 압축 파일은 먼저 풀어야 합니다
    .linked-folder = 폴더를 가리키는 링크는 따라가지 않습니다. 채점하려면 명령에 직접 적으세요
    .empty-folder = 폴더에 제출한 파일이 없습니다
refused =
    .File = 파일을 열려다 거부당했습니다. 다른 사람의 파일을 해치지 못하도록, 채점받는 프로그램은 자기 몫의 빈 폴더 안에서만 파일을 열 수 있습니다. 표준 입력에서 읽고 표준 출력에 쓰세요. 믿을 수 있는 코드라면 --unconfined로 격리를 풀 수 있습니다.
    .SharedMemory = 프로그램이 공유 메모리를 쓰려고 합니다. Python의 `multiprocessing`이 그렇습니다. 다른 프로그램의 데이터도 있는 곳이라 채점받는 프로그램은 쓸 수 없습니다. 그냥 반복문을 쓰세요. 모든 프로세스의 시간을 더해서 재므로 나눠도 빨라지지 않습니다. 믿을 수 있는 코드라면 --unconfined로 격리를 풀 수 있습니다.
    .Network = 네트워크에 연결하려다 실패했습니다. 정보가 새어 나가지 않도록 채점 중에는 네트워크를 막아 둡니다. 그 코드를 지우세요. 믿을 수 있는 코드라면 --unconfined로 격리를 풀 수 있습니다.
    .Call = 허용되지 않은 작업을 하려다 거부당했습니다. 남에게 해를 끼치지 못하도록, 채점받는 프로그램은 다른 프로세스에 시그널을 보내거나 손을 댈 수 없고, 새 세션도 열 수 없습니다. 그 코드를 지우세요. 믿을 수 있는 코드라면 --unconfined로 격리를 풀 수 있습니다.
confinement =
    .compiler = 컴파일러가 파일 접근을 거부당했습니다. 이 소스 하나와 자기 툴체인만 읽을 수 있습니다.
    .too-tight =
        프로그램의 잘못이 아닙니다. 격리된 상태에서는 1만 출력하는 프로그램도 `{ $tool }`에서 실패합니다:
        { $error }
        필요한 폴더를 언어 설정의 `read`에 적거나, 믿을 수 있는 코드라면 --unconfined를 붙이세요.
    .interpreter = 첫 줄에 적힌 { $tool }: 격리된 프로그램은 쓸 수 없습니다. 원래 확장자를 붙인 소스로 채점하거나, 믿을 수 있다면 --unconfined를 붙이세요
    .holds = 이 컴퓨터에서는 프로그램과 컴파일러를 격리합니다. 자기 툴체인만 읽고, 자기 폴더에만 64 MB까지 쓰며, 네트워크는 쓸 수 없습니다. { $signals ->
        [true] 시그널은 자기가 만든 프로세스에만 보낼 수 있습니다.
       *[false] 이 커널에서는 시그널을 자기 자신에게만 보낼 수 있습니다.
    } --unconfined를 붙이면 격리하지 않습니다.
    .lacks = 이 컴퓨터에서는 프로그램을 격리하지 못합니다. { $lack }. 프로그램이 사용자와 같은 권한을 가지므로, 여러 개는 --unconfined를 붙이거나 터미널에서 동의해야 채점합니다.
    .danger = 이 컴퓨터에서는 프로그램을 격리하지 못합니다. { $lack }. 프로그램 { $count }개가 저마다 사용자의 파일을 읽고, 바꾸고, 밖으로 보낼 수 있습니다.
    .refused = { $danger } 모두 믿을 수 있다면 --unconfined를 붙이세요. 아니라면 최신 Linux나 가상 머신에서 채점하세요.
    .question = { $danger } 그래도 실행할까요? [y/N]
    .declined = 아무것도 실행하지 않았습니다
no-confinement =
    .System = 격리에는 x86-64나 64비트 Arm의 Linux가 필요합니다
    .Landlock = 이 커널에는 Landlock(Linux 5.13 이상)이 없거나 꺼져 있습니다
    .Seccomp = 이 커널은 seccomp 필터를 허용하지 않습니다
cannot =
    .Open = 파일을 열 수 없습니다: { $cause }
    .Read = 파일을 읽을 수 없습니다: { $cause }
    .ReadFolder = 폴더를 읽을 수 없습니다: { $cause }
    .ReadPastLimit = 파일이 제한인 64 MiB를 넘어 읽을 수 없습니다
    .WriteCache = 캐시 폴더 { $value }에 쓸 수 없습니다: { $cause }
    .MakeScratchFolder = 임시 폴더를 만들 수 없습니다: { $cause }
    .Run = `{ $value }` 명령을 실행할 수 없습니다: { $cause }
    .no-such-file = 그런 파일이 없습니다
language =
    .Incomplete = `extensions`와 `run`이 필요합니다
    .TimeLimit = 시간 제한은 0보다 크고 1000000 이하인 초입니다
    .MemoryLimit = `memory_limit`은 0보다 큰 MB 값입니다
    .NoTool = 명령에 `{ "{tool}" }`이 있는데 `tool`이 없습니다
    .Command = { host.command }
    .Placeholder = { $name }: 쓸 수 있는 것은 { $known }입니다
    .SharedExtension = 다른 언어와 확장자가 겹칩니다
    .RelativePath = `read`의 `{ $value }`: 절대 경로가 아닙니다. `/`나 `~/`로 시작하세요

## 보드와 케이스 파일의 오류

fault =
    .on-line = { $line }번째 줄: { $problem }
    .moves = 이동 횟수는 0 이상 64 이하의 정수여야 합니다
    .letter = { $letter }: 이동이 아닙니다. "RUL"처럼 이동마다 L, R, U, D 중 하나를 쓰세요
    .sequence = 이동은 1회 이상 64회 이하여야 합니다
    .toml = TOML 오류: { $message }
board =
    .none = 보드가 없습니다
    .side = 크기가 { $side }입니다. 한 변은 1칸 이상 32칸 이하여야 합니다
    .row-length = 이 행은 { $side }칸이어야 하는데 { $cells }칸입니다
    .missing-rows = 보드가 { $side }행이어야 하는데 { $rows }행입니다
    .extra-row = 보드의 행이 하나 더 많습니다
    .not-a-number = 수가 아닌 것이 있습니다: `{ $word }`
    .too-small = 가장 작은 블록인 2보다 작은 수가 있습니다: { $tile }
    .not-a-power = 2의 거듭제곱이 아닌 수가 있습니다: { $tile }
    .too-large = 블록 { $tile }: 제한인 { $limit }(2^{ $power })보다 큽니다
board-help =
    .shape = 첫 줄에 크기 N을 적고, 이어서 N개의 행에 수를 N개씩 적습니다
    .row = 모든 행의 칸 수가 같아야 합니다. 빈칸은 0으로 적으세요
    .rows = 크기가 N인 보드는 행이 N개입니다. 크기와 행의 개수를 확인하세요
    .cell = 칸에는 0이나 2 이상 2^30 이하인 2의 거듭제곱을 숫자로만 적습니다: 2, 4, 8, ..., 1024, ...
problem =
    .NoSuchFile = 파일을 열 수 없습니다: 그런 파일이 없습니다
    .CannotOpen = 파일을 열 수 없습니다: { $value }
    .CannotRead = 읽을 수 없습니다: { $value }
    .CannotWrite = 파일을 쓸 수 없습니다: { $value }
    .CannotMakeFolder = 폴더를 만들 수 없습니다: { $value }
    .CannotLock = 폴더를 잠글 수 없습니다: { $value }
    .TooLarge = 입력이 제한인 64 MiB를 넘습니다
    .EmptyCell = 비어 있는 칸이 있습니다
    .SecondBoard = 여기서 두 번째 보드가 시작됩니다
    .SizeOrTile = { $value }: 칸이 모자란 보드의 크기인지, 블록인지 알 수 없습니다
    .LongLine = 이 줄이 제한인 64 KiB를 넘습니다
    .ManyLines = 입력이 제한인 { $value }줄을 넘습니다
    .ManyBoards = 입력이 제한인 보드 { $value }개를 넘습니다
    .Version = 이 파일의 형식 버전은 { $value }입니다. 이 judge2048은 버전 1을 읽습니다
    .DeepNesting = 괄호 중첩이 제한인 { $value }단계를 넘습니다
    .LongList = 이 목록이 제한인 32행 32열을 넘습니다
    .EmptyName = 이름이 비어 있습니다
    .RepeatedId = id `{ $id }`: { $file }:{ $line }에 이미 있습니다
    .ExpectsNothing = `{ $value }` 케이스에 기댓값이 없습니다
    .HalfAPlay = `{ $name }` 케이스에 `{ $has }` 키만 있고 `{ $lacks }` 키가 없습니다
    .MixedKeys = `{ $value }` 케이스에 정답 확인 케이스의 키와 이동 확인 케이스의 키가 섞여 있습니다
    .NegativeAnswer = 정답은 음수일 수 없습니다
    .SidesDiffer = `after`의 크기는 { $after }, `board`의 크기는 { $board }입니다
    .CaseFileAlready = 이미 케이스 파일입니다
    .AnswerFile = 이 출력에는 입력의 보드마다 수 하나씩만 있어야 합니다
    .TargetName = 케이스 파일의 이름으로 쓸 수 없습니다
    .ReadOnly = 읽기 전용 파일입니다
    .TargetFull = 파일이 제한인 64 MiB를 넘게 됩니다
    .TargetClosed = 끝에 `[[case]]`를 덧붙이면 올바른 파일이 되지 않습니다
    .Exists = 내용이 다른 파일이 이미 있습니다
    .UnknownKey = 알 수 없는 키입니다: `{ $value }`
    .MissingKey = `{ $value }` 키가 없습니다
    .BareBoard = 이 파일에는 `[[case]]` 없이 보드만 있습니다
    .ManyErrors = 오류가 { $value }개를 넘어 파일의 나머지는 읽지 않았습니다
    .OpenQuotes = 이 보드를 감싼 따옴표가 닫히지 않았습니다
    .VersionForm = 버전이 정수가 아닙니다: { $value }
    .Fence = 마크다운 코드 블록 표시는 TOML에 쓸 수 없습니다
    .OddSpace = 이 줄에 줄바꿈 없는 공백 같은 보이지 않는 문자({ $value })가 있습니다
    .CurlyQuotes = 이 줄에 둥근 따옴표가 있습니다
problem-help =
    .VersionForm = 따옴표 없이 `version = 1`로 적으세요
    .Fence = 케이스 위아래의 코드 블록 표시 줄을 지우세요
    .OddSpace = 웹 페이지에서 복사할 때 흔히 딸려 옵니다. 지우고 일반 공백을 입력하세요
    .CurlyQuotes = 일반 따옴표(")로 바꾸세요
    .TooLarge = 맞는 입력인지 확인하거나 여러 개로 나누세요
    .EmptyCell = 블록이 없는 칸은 0으로 적으세요
    .SecondBoard = 보드를 하나만 남기세요. 여러 개는 `add`에 줄 수 있습니다
    .SizeOrTile = 크기를 한 줄에 따로 적고, 그 아래에 보드를 적으세요
    .LongLine = 보드나 행마다 줄을 바꿔 적으세요
    .ManyLines = 여러 개로 나누세요
    .ManyBoards = 여러 개로 나누세요
    .Version = judge2048을 업데이트하거나, 형식 1인 파일이라면 `version = 1`로 적으세요
    .RepeatedId = 이 케이스에 다른 이름을 붙이세요
    .ExpectsNothing = { -case-keys }
    .HalfAPlay = { -case-keys }
    .MixedKeys = { -case-keys }
    .CaseFileAlready = cases 폴더에 복사하거나 `--cases`로 지정하세요
    .AnswerFile = 파일을 고치세요. 파일을 지우면 정답을 대신 계산합니다
    .TargetName = mine.toml 같은 이름을 쓰세요
    .TargetFull = 다른 파일에 저장하세요
    .TargetClosed = 케이스마다 `[[case]]` 테이블로 적거나, 새 케이스를 다른 파일에 저장하세요
    .Exists = 다른 폴더를 고르거나, 덮어쓰려면 --force를 붙이세요
    .UnknownKey = 케이스에는 `name`, `board`, `note`와 `note_ko`(선택)를 쓰고, 이어서 `answer`(5회 이동이 아니면 `moves`도) 또는 `play`와 `after`를 씁니다
    .MissingKey = { problem-help.UnknownKey }
    .BareBoard = `{ $judge2048 } add { $file }` 명령으로 저장한 뒤 이 파일은 지우세요
    .OpenQuotes = 보드의 마지막 행 뒤에 같은 따옴표 세 개를 적으세요
toml-help =
    .NoHeader = 케이스마다 첫 키 위에 `[[case]]`를 적으세요
    .SingleBrackets = 케이스는 대괄호 두 겹인 `[[case]]`로 시작합니다
    .QuotedNumber = 수는 따옴표 없이 숫자로만 적으세요
    .Backslash = 역슬래시가 든 문자열은 작은따옴표로 감싸세요: 'C:\Users'
    .LoneKey = 각 줄은 `key = value` 꼴입니다. 여러 줄짜리 보드는 앞뒤를 따옴표 세 개(""")로 감싸세요
    .WrongType = 문자열에는 따옴표가, 목록으로 적은 보드에는 행마다 대괄호가 필요합니다
    .Other = 케이스 파일은 TOML이며 일반 공백과 일반 따옴표(")만 씁니다. 다른 글은 `add`로 케이스로 바꿀 수 있습니다

## --help: 명령마다 메시지 하나, 인자마다 속성 하나. 공통 인자는 `help`에 있습니다.

help =
    .heading = 프로그램 실행
    .help = 도움말을 보여 줍니다
    .version = 버전을 보여 줍니다
    .lang = 메시지의 언어 [기본값: JUDGE2048_LANG, 없으면 시스템 언어]
    .programs = 소스 파일, 실행 파일, 또는 이들이 든 폴더
    .cases = 기본 케이스 대신 쓸 케이스 파일이나 폴더 (여러 번 가능)
    .filter = id가 이것과 같은 케이스만, 없으면 id에 이것이 들어간 케이스만
    .moves = K회 이동의 정답 확인 케이스만
    .format = 결과의 형식
    .html = 결과를 인터넷 없이 열리는 웹 페이지로도 저장합니다
    .output = 결과를 화면 대신 이 파일에 UTF-8로 씁니다
    .jobs = 동시에 실행할 보드 수 [기본값: 모든 코어]
    .explain_for = 틀린 이유를 찾는 데 쓸 최대 시간. 0이면 판정만 합니다 [기본값: 60]
    .fresh = 보드마다 새 프로세스를 띄웁니다 (더 느림)
    .commands = "pypy3 mine.py" 같은 명령을 프로그램으로 씁니다
    .time_limit = 한 번 실행할 때의 CPU 시간 [기본값: 언어별]
    .memory_limit = 한 번 실행할 때의 메모리 [기본값: 언어별]
    .unconfined = 프로그램을 격리하지 않습니다. 내 파일과 네트워크에 접근할 수 있으니 믿을 수 있는 코드에만 쓰세요
    .languages = 내장 설정을 대신할 언어 설정 [기본값: `list languages` 참고]
    .timeout = 명령 전체가 이보다 오래 걸리면 중단합니다
    .fix = 틀린 프로그램마다 고칠 곳도 찾습니다
    .fix_for = 프로그램 하나의 고칠 곳을 찾는 최대 시간 [기본값: 120]
help-judge2048 =
    백준 12100번 "2048 (Easy)" 채점기.

    종료 코드: 0은 모두 맞음, 1은 틀렸거나 결과가 불완전함, 2는 사용법이나 입력 오류.
help-judge = 내 프로그램을 채점합니다. 프로그램이 없으면 내장 솔버를 채점합니다
    .solvers = 이 솔버나 실수를 채점합니다 (여러 번 가능)
    .watch = 프로그램을 저장할 때마다 다시 채점합니다
    .all = 처음 틀린 뒤에도 계속하고, 틀린 것을 모두 보여 줍니다
    .feedback = 제출마다 피드백 페이지를 하나씩, 그리고 목록을 이 폴더에 씁니다
help-fix = 프로그램을 맞게 만드는 수정을 찾아 검증합니다
    .program = Python, C, C++, Java, JavaScript 소스 파일
    .moves = 문제가 허용하는 최대 이동 횟수: 5 또는 10
    .write = 파일을 고치고, 원래 파일은 옆에 남겨 둡니다
help-try = 보드 하나로 내 프로그램을 실행하고, 틀렸으면 이유를 알려 줍니다
    .program = 소스 파일이나 실행 파일
    .file = 보드 하나가 든 파일 [기본값: 표준 입력]
    .moves = 프로그램의 이동 횟수: 12100번은 5, 12094번은 10
help-play = 이동할 때마다 보드를 보여 주고, 내 프로그램이나 솔버, 실수와 비교합니다
    .file = 보드 하나가 든 파일 [기본값: 표준 입력]
    .play = RUL 같은 이동 순서 [기본값: 방향키]
    .solvers = 이 솔버나 실수를 규칙 옆에 보여 줍니다 (여러 번 가능)
    .program = 이 프로그램의 이동을 규칙 옆에 보여 줍니다
help-solve = 보드에서 만들 수 있는 가장 큰 블록을 출력합니다
    .file = 보드 하나가 든 파일 [기본값: 표준 입력]
    .moves = 최대 이동 횟수, 0부터 64까지
    .solver = 사용할 솔버
    .explain = 가장 짧은 이동 순서도 보드와 함께 보여 줍니다
    .threads = 탐색에 쓸 최대 스레드 수 [기본값: 모든 코어]
    .timeout = 이 시간이 지나면 멈추고, 그때까지 알아낸 것을 알려 줍니다
help-stress = 랜덤 보드로 반례를 찾고, 반례를 줄여 실수 유형을 알려 줍니다
    .program = 소스 파일이나 실행 파일
    .solver = 프로그램 대신 이 솔버나 실수를 시험합니다
    .moves = 프로그램의 이동 횟수: 12100번은 5, 12094번은 10
    .seed = 시드가 같으면 보드도 같습니다 [기본값: 새 시드]
    .seconds = 반례를 찾을 시간
    .save = 반례를 cases 폴더의 stress.toml에 저장합니다
help-add = 보드 하나, 보드가 여럿 든 글, .in과 .out 파일을 케이스로 저장합니다
    .paths = 파일이나 폴더 [기본값: 표준 입력]
    .to = 덧붙일 케이스 파일 [기본값: cases 폴더의 added.toml]
    .name = 케이스 이름. 그다음 보드에는 -2, -3이 붙습니다 [기본값: 자동]
    .note = 이 케이스의 용도
    .moves = 최대 이동 횟수
    .play = 이동 확인 케이스로 저장합니다: RUL 같은 순서로 이동한 뒤의 보드 전체
    .timeout = 정답 계산이 이보다 오래 걸리는 보드는 건너뜁니다
    .dry_run = 저장할 내용을 보여 주기만 합니다
help-export =
    정답 확인 케이스를 다른 채점기나 편집기용 .in, .out 파일로 내보냅니다
    .package = DOMjudge나 Kattis에 올릴 문제 패키지를 씁니다. --moves 10이면 Hard 문제입니다

    기본은 `judge`가 프로그램에 주는 케이스, 곧 문제의 제한을 지키는 5회 이동 케이스입니다.
    .dir = 저장할 폴더. 없으면 만듭니다
    .all = 보드나 이동 횟수와 상관없이, 고른 정답 확인 케이스를 모두 내보냅니다
    .force = 내용이 다른 파일을 덮어씁니다
help-compare = 솔버와 프로그램의 답을 확인하고, 속도를 나란히 비교합니다
    .solvers = 이 내장 솔버만 씁니다 (여러 번 가능)
    .cases = 이 케이스 파일이나 폴더의 보드로 잽니다 (여러 번 가능) [기본값: 내장 보드]
    .moves = 순위를 매길 이동 횟수
help-list = 채점기가 아는 것을 보여 줍니다
help-completions = 셸에서 `judge2048` 명령을 자동 완성하는 스크립트를 출력합니다
    .shell = 사용할 셸
help-help = 명령의 도움말을 보여 줍니다
help-solvers = 내장 솔버
help-cases = 케이스와 각각의 용도
help-mistakes = 알려진 실수. `judge --solver ID`로 실제 동작을 볼 수 있습니다
    .id = 이 실수만
help-languages = 이 컴퓨터에 있거나 없는 컴파일러, 그리고 프로그램을 빌드하고 실행하는 방법

## 알려진 실수

mistake-merge-twice = 합쳐서 생긴 블록이 같은 이동에서 다음 블록과 또 합쳐집니다.
    .cause = 방금 합쳐진 블록이 다음 비교에 또 들어갑니다.
    .fix = 한 번 합쳐진 블록은 그 이동이 끝날 때까지 다시 합치지 마세요.
mistake-merge-backward = 합쳐서 생긴 블록이 그 앞의 블록과 또 합쳐집니다.
    .cause = 합친 뒤에도 블록이 계속 움직이거나, 변화가 없을 때까지 합치기를 반복합니다.
    .fix = 한 번 합친 블록은 거기서 멈추고, 한 번의 이동에서는 합치기를 한 차례만 하세요.
mistake-no-gap-merge = 사이에 빈칸이 있는 같은 블록이 합쳐지지 않습니다.
    .cause = 블록을 한쪽으로 모으기 전에 이웃한 칸끼리 비교합니다.
    .fix = 0을 먼저 빼낸 다음에 합치세요.
mistake-gap-stays = 합친 자리에 빈칸이 남습니다.
    .cause = 밀고 합친 뒤에 다시 밀지 않습니다.
    .fix = 합친 다음에 한 번 더 밀어 빈칸을 없애세요.
mistake-wrong-pair = 같은 블록 세 개 중 벽에서 먼 두 개가 합쳐집니다.
    .cause = 반대 방향의 반복문을 복사하고 순서를 바꾸지 않았습니다.
    .fix = 블록이 향하는 벽 쪽부터 합치세요.
mistake-wrong-end = 아직 움직이지 않은 블록에 다른 블록이 막힙니다.
    .cause = 벽에서 가장 먼 블록부터 옮깁니다. 흔히 네 방향이 같은 순회 순서를 쓰기 때문입니다.
    .fix = 벽에 가장 가까운 블록부터 옮기세요. 오른쪽과 아래쪽은 거꾸로 순회합니다.
mistake-one-step = 블록이 한 칸만 움직입니다.
    .cause = `while`이 필요한 곳에 `if`를 썼습니다.
    .fix = 벽이나 다른 블록에 막힐 때까지 계속 옮기세요.
mistake-stop-short = 가장자리 칸이 비어 있어도 블록이 그 한 칸 앞에서 멈춥니다.
    .cause = `> 0` 대신 `> 1`을 쓰는 식으로 범위가 하나 어긋났거나, 벽에 닿았을 때도 한 칸 물러납니다.
    .fix = 행과 열의 첫 칸, 마지막 칸까지 갈 수 있게 하세요.
mistake-jump-over = 같은 블록이 사이의 다른 블록을 건너뛰어 합쳐집니다.
    .cause = 짝을 찾을 때 처음 만난 블록에서 멈추지 않습니다.
    .fix = 값이 같든 다르든, 비어 있지 않은 첫 칸에서 멈추세요.
mistake-pair-skipped = 다른 블록 뒤에 있는 한 쌍을 놓칩니다.
    .cause = 블록을 두 개씩 꺼내고, 서로 다르면 둘 다 내려놓습니다.
    .fix = 두 블록이 다르면 첫 번째만 내려놓으세요. 두 번째는 세 번째와 합쳐질 수 있습니다.
mistake-one-merge-per-line = 한 행(열)에서 한 쌍만 합쳐집니다.
    .cause = 한 번 합치고 나면 그 행(열)의 나머지를 건너뛰거나 더 합치지 못합니다.
    .fix = 행(열)의 끝까지 계속하세요. 이번 이동에서 다시 합칠 수 없는 것은 방금 합친 블록뿐입니다.
mistake-stale-flags = 앞선 이동에서 합친 적이 있는 칸이 다시 합쳐지지 않습니다.
    .cause = 합쳤는지 기록하는 방문 배열을 이동할 때마다 초기화하지 않습니다.
    .fix = 이동을 시작할 때마다 그 배열을 초기화하거나, 이동 함수의 지역 변수로 만드세요.
mistake-clear-after-place = 제자리에 있어야 할 블록이 사라집니다.
    .cause = 블록을 놓은 뒤에 원래 칸을 0으로 만드는데, 두 칸이 같을 때도 그렇게 합니다.
    .fix = 블록 값을 저장하고, 원래 칸을 비운 다음에 놓으세요.
mistake-boxed-equality = 128 이상인 블록이 합쳐지지 않습니다.
    .cause = Java에서 `Integer` 객체를 `==`로 비교하면 127까지만 맞습니다. Python의 `is`에도 비슷한 한계가 있습니다.
    .fix = `equals`로 비교하거나 값을 `int` 변수에 옮겨 비교하세요. Python에서는 `==`를 쓰세요.
mistake-four-moves = 이동을 한 번 적게 합니다.
    .cause = 깊이가 1에서 시작해 5에서 멈추거나, 마지막 보드의 최댓값을 확인하지 않습니다.
    .fix = 최댓값을 확인하는 마지막 보드가 몇 회 이동한 것인지 세어 보고, 1회 늘리세요.
mistake-six-moves = 이동을 한 번 더 많이 합니다.
    .cause = 종료 조건이 `== 5`가 아니라 `> 5`이거나, 마지막 깊이에서 이동을 하고 나서 최댓값을 확인합니다.
    .fix = 최댓값을 확인하는 마지막 보드가 몇 회 이동한 것인지 세어 보고, 1회 줄이세요.
mistake-other-depth = 5회 이동해야 하는데 10회 이동하거나, 그 반대입니다.
    .cause = 다른 문제의 풀이입니다. 12100번(Easy)은 5회, 12094번(Hard)은 10회 이동합니다.
    .fix = 깊이 제한을 바꾸거나, 다른 이동 횟수로 채점하세요.
mistake-no-restore = 앞 분기가 바꿔 놓은 보드에서 다음 분기가 시작합니다.
    .cause = 백트래킹에서 보드를 원상 복구하지 않거나, 얕은 복사(`board[:]`, `clone()`, `slice()`)로 행을 공유합니다. 모든 호출이 전역 백업 하나를 덮어쓰는 경우도 있습니다.
    .fix = 분기마다 깊은 복사를 하세요. 각 행까지 복사해야 합니다.
mistake-shared-backup = 더 깊은 호출이 덮어쓴 백업으로 보드를 원상 복구합니다.
    .cause = 백업이 전역 배열이나 static 배열 하나입니다.
    .fix = 백업을 재귀 함수의 지역 변수로 만드세요.
mistake-missing-direction = 한 번도 시도하지 않는 방향이 있습니다.
    .cause = 방향 반복문이 일찍 끝나거나, 두 분기(case)가 같은 이동 함수를 호출합니다.
    .fix = 상하좌우가 모두 실행되는지, 각각 제 방향으로 이동하는지 확인하세요.
mistake-no-repeat = 같은 방향을 연달아 두 번 시도하지 않습니다.
    .cause = 같은 방향을 반복해도 변화가 없다고 가정합니다. 하지만 `2 2 4`는 왼쪽으로 두 번 밀어야 `8`이 됩니다.
    .fix = 반복을 허용하세요. 이동해도 보드가 그대로일 때만 건너뛰세요.
mistake-needs-merge = 아무것도 합치지 않는 이동을 건너뜁니다.
    .cause = "합친 것이 없음"을 "변화 없음"으로 봅니다. 하지만 그런 이동이 다음에 합칠 블록을 나란히 놓아 줄 수 있습니다.
    .fix = 이동해도 보드가 그대로일 때만 건너뛰세요.
mistake-greedy = 당장 가장 좋아 보이는 이동만 따라갑니다.
    .cause = 네 방향을 모두 시도하지 않고 단계마다 한 방향만 고릅니다.
    .fix = 모든 경우를 탐색하세요. 5회 이동이면 경우의 수는 1024가지뿐입니다.
mistake-seen-without-depth = 이미 본 보드는 남은 이동이 더 많아도 건너뜁니다.
    .cause = DFS에서 방문한 보드를 깊이 없이 기록합니다.
    .fix = 보드와 함께 깊이를 기록하거나, BFS로 바꾸거나, 방문 체크를 없애세요.
mistake-start-not-counted = 처음부터 있던 블록을 답으로 세지 않습니다.
    .cause = 블록이 합쳐질 때만 답을 갱신합니다.
    .fix = 답의 초깃값을 입력에서 가장 큰 블록으로 하세요.
mistake-stuck-unscored = 어떻게 밀어도 그대로인 보드에서 답이 나오지 않습니다. `2 4` 아래에 `4 2`가 있으면 4가 아니라 0이 나옵니다.
    .cause = 변화 없는 이동은 건너뛰면서, 최대 깊이에서만 최댓값을 확인합니다.
    .fix = 입력 보드를 포함해, 탐색하는 모든 보드에서 최댓값을 갱신하세요.
mistake-tile-cap = 블록이 1024나 2048까지만 커진다고 가정합니다.
    .cause = 입력의 제한이나 게임의 목표를 답의 상한으로 썼습니다.
    .fix = 상한을 없애세요. 5회 이동으로 32768까지 만들 수 있습니다.
