### 브라우저판에만 있는 문장입니다. ko.ftl을 먼저 읽고 이 파일을 읽습니다.

option-hint =
    .time = { "" }
    .memory = { "" }
    .command = { "" }
    .ten-moves = 이동 횟수를 10으로 바꾸세요
    .explain-for = { "" }
    .fix-for = { "" }

unsupported =
    .because = 이 페이지에서는 채점할 수 없습니다. 코드가 틀렸다는 뜻은 아닙니다. { $reason }
    .stages = 다른 보드에서 코드가 브라우저의 한계에 걸려 끝내지 못한 단계: { $stages }.
    .Threads = 이 코드는 스레드를 만드는데, 여기에는 스레드가 없습니다. 이 문제는 스택을 늘릴 필요가 없으니 함수를 직접 호출하세요.
    .Processes = 이 코드는 프로세스를 만드는데, 여기에는 프로세스가 없습니다. 반복문으로 바꾸세요.
    .Exceptions = 이 코드는 C++ 예외를 던지는데, 여기서는 예외를 잡을 수 없습니다.
    .Stack = 브라우저가 허용하는 것보다 스택을 많이 씁니다. 탐색 깊이는 이동 횟수를 넘지 않으니 재귀의 종료 조건을 확인하세요. 아주 큰 지역 배열이 원인이라면 전역으로 옮기세요.
    .Memory = 이 브라우저가 줄 수 있는 것보다 많은 메모리를 요청합니다. 채점 서버는 실제로 쓴 만큼만 세지만, 여기서는 그 양을 잴 수 없습니다.
    .OtherMain = `int main()`이 없는데, 여기서는 다른 형태의 `main`을 실행할 수 없습니다. `int main()`으로 쓰고 `return 0;`으로 끝내세요. `void main()`은 채점 서버에서도 런타임 에러가 날 수 있습니다.
    .WideLong = `long`이나 `size_t`의 크기(리눅스에서는 8바이트, 여기서는 4바이트)에 따라 결과가 달라지는 것으로 보입니다. `long long`을 쓰고, 비어 있을 수 있는 컨테이너에는 `(int)v.size() - 1`처럼 쓰세요.
    .Clock = 시간 제한을 근소하게 넘었는데, 여기서의 시간 제한은 근삿값입니다.
    .Module = 브라우저용 Python에 없는 모듈(`{ $value }`)을 import합니다. 쓰지 않는다면 그 줄을 지우세요.
    .Compiler = 이 브라우저에서 컴파일하기에는 시간이나 메모리가 모자랍니다.
    .Gcc = 여기서 쓰는 WebAssembly용 Clang에서는 다음이 문제가 되지만, GCC에서는 동작할 수도 있습니다: { $value }

web =
    .title = judge2048: 내 2048 풀이는 왜 틀렸을까
    .tagline = 백준 12100번 「2048 (Easy)」 채점기입니다. 코드는 이 브라우저 밖으로 나가지 않습니다.
    .other-language = English
    .problem = 문제
    .sections = 메뉴
    .licences = 라이선스
    .about = 이 페이지에 대하여
    .about-runtimes = Python 3.14는 Pyodide로 실행합니다. C와 C++은 Clang으로 WebAssembly로 컴파일하므로, 정의되지 않은 동작(UB)이 있는 코드는 GCC에서와 결과가 다를 수 있습니다.
    .about-cases = 백준의 실제 채점 데이터는 아닙니다. 여기서 AC라면 맞을 가능성이 높지만, 보장하지는 않습니다.

web-editor =
    .heading = 내 코드
    .language = 언어
    .other = 그 밖의 언어
    .moves = 이동 횟수
    .five = 5 (12100번)
    .ten = 10 (12094번)
    .open = 파일 열기
    .example = 예제 불러오기
    .placeholder = 코드를 붙여 넣거나 파일을 끌어다 놓으세요.
    .keys = Ctrl-Enter로 채점합니다. Tab은 들여쓰기이고, 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.
    .undo = 되돌리기
    .opened = 파일을 열었습니다: { $name }
    .earlier = 이전 코드로 바꾸기
    .wrong-example = 일부러 실수를 하나 넣어 둔 예제입니다.
    .right-example = 맞는 풀이입니다. 고쳐 보면서 채점기가 무엇을 찾는지 보세요.
    .fix-applied = 코드를 고쳤습니다. 다시 채점해 보세요.
    .empty = 편집기가 비어 있습니다. 코드를 붙여 넣거나, 파일을 열거나, 예제를 불러오세요.
    .too-large = 코드가 크기 제한(1 MB)을 넘습니다.
    .one-file = 소스 파일 하나만 채점하니, 파일을 하나만 놓으세요.
    .unreadable = { $name }: 읽지 못했습니다. 폴더가 아닌 소스 파일을 고르세요.
    .no-source = { $name }: 이 페이지에서 채점할 수 있는 소스 파일이 아닙니다. .py, .c, .cpp 파일을 고르세요.
    .not-saved = 이 브라우저에서는 작성 중인 코드를 저장할 수 없습니다. 페이지를 떠나기 전에 코드를 복사해 두세요.

web-install =
    .heading = 명령줄에서 채점하기
    .why = 이 페이지는 Python, C, C++을 실행합니다. 명령줄 채점기는 내 컴퓨터의 컴파일러로 Java, JavaScript, Go, Rust, Kotlin도 채점합니다.
    .how = rustup.rs에서 Rust를 설치하고 judge2048의 소스를 받은 뒤, 다음을 실행하세요. FILE은 내 소스 파일입니다.

web-judge =
    .tab = 채점
    .start = 채점하기
    .welcome = 채점 결과와 반례, 의심되는 줄이 여기에 나옵니다.
    .stale = 이 결과가 나온 뒤에 코드나 설정이 바뀌었습니다. 다시 실행하세요.
    .unfinished = 분석을 끝내지 못했습니다. 다시 채점하면 원인까지 볼 수 있습니다.
    .apply = 이대로 고치기
    .limit = 시간은 근삿값입니다. 이 브라우저의 속도를 재어, 시간 제한을 원래의 { $factor }배인 { $seconds }초로 잡았습니다.
    .clang = Clang의 오류 메시지입니다. 드물지만 GCC에서는 컴파일될 수도 있습니다.

web-board =
    .tab = 직접 입력
    .label = 보드: 첫 줄에 크기, 이어서 각 행
    .name = 보드
    .run = 이 보드로 내 코드 실행
    .step = 내 코드의 이동을 올바른 결과와 한 수씩 비교할 수도 있습니다.
    .moves = 이동: 버튼을 누르거나, 버튼에 포커스를 두고 방향키를 누르세요
    .take-back = 한 수 무르기
    .restart = 처음부터
    .too-many = 이동은 { $count }회까지입니다. 한 수 무르거나 처음부터 다시 하세요.

web-playground =
    .tab = 연습장
    .about = 코드 없이 해 볼 수 있습니다. 보드를 움직이면 이 프로젝트의 세 가지 풀이가 저마다의 방식으로 같은 이동을 합니다.
    .agree = 규칙대로 움직인 풀이: { $names }
    .empty = 보드에 블록이 없습니다.
    .random = 무작위 보드
    .best = 최적의 이동 순서 보기

web-work =
    .stop = 중단
    .stopped = 중단했습니다.
    .downloading = { $name } 내려받는 중: { $done }/{ $total } MB
    .judge = 채점기
    .python = Python
    .clang = C/C++ 컴파일러
    .stage = 분석 중: { $stage }
    .measuring = 이 브라우저의 속도 재는 중
    .ask = C와 C++을 채점하려면 컴파일러({ $total } MB)를 내려받아야 합니다.
    .agree = 내려받기
    .decline = 나중에
    .download-failed = 내려받지 못했습니다: { $name }. 인터넷 연결을 확인하고 다시 시도하세요. 그래도 안 되면 페이지를 새로 고치세요.
    .failed = 채점을 끝내지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다. 다른 탭을 닫거나 최신 브라우저에서 다시 시도하세요. 원인: { $cause }
