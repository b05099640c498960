### Building and running users' programs, and `judge`.

program-unreadable = { $name } 파일을 읽을 수 없습니다
program-too-large = { $name } 파일은 풀이라고 보기에 너무 큽니다
program-unknown-language = { $name } 파일의 언어를 알 수 없습니다. 확장자를 { $endings } 중 하나로 바꾸거나, `hunt`의 `--` 뒤에 실행 명령을 적어 주세요
program-no-folder = 임시 폴더를 만들 수 없습니다
program-cannot-run = `{ $name }` 명령을 실행할 수 없습니다

program-tool-missing = { $language } 소스에는 `{ $tool }` 명령이 필요한데, PATH에 없거나 동작하지 않습니다. 설치하거나 --tool 옵션으로 다른 도구를 지정하세요
program-tool-unused = `{ $tool }` 도구로 빌드할 언어의 소스가 없습니다
program-tool-unclear = `{ $tool }` 도구가 어느 언어용인지 알 수 없습니다. 한 언어의 소스만 지정하세요
program-no-sdk = `dotnet`에 컴파일에 쓸 SDK가 없습니다

program-does-not-compile = { $name } 파일이 컴파일되지 않습니다:{ $log }{ $cause }
program-compiler-gave-up = { $name } 파일을 컴파일하다가 시간이나 메모리가 바닥났습니다
program-no-method = `{ $method }` 메서드가 있는 클래스가 없습니다
program-windows-only = `{ $name }`은(는) Windows에만 있어서 채점 서버에서도 컴파일되지 않습니다. `scanf_s` 대신 `scanf`를 쓰는 식으로 표준 C나 C++만 쓰세요.

program-standard-chosen = { $usual } 표준으로는 컴파일되지 않고 { $standard } 표준으로는 됩니다. 제출할 때 언어를 { PARTICLE($standard, "으로", "로") } 고르세요.
program-standard-refused = 여기서는 { $standard } 표준으로 빌드했습니다. 채점 서버는 { $usual } 표준을 쓰므로 컴파일 오류가 납니다.
program-several-files = { $files } 파일과 함께 빌드했습니다. 채점 서버는 파일을 하나만 받으니, 제출할 때는 코드를 한 파일에 모으세요.
program-named-files = 이 프로그램은 { $files } 파일이 있어야 동작합니다. 여기서는 대신 마련해 주었지만 채점 서버에는 없으니, 제출하기 전에 표준 입출력을 쓰도록 고치세요.
program-may-need-files = 소스에 { $files } 파일 이름이 나옵니다. 채점 서버에는 그런 파일이 없으니, 채점할 때는 열지 않아야 합니다.
program-java-class = 채점 서버는 이 소스를 받아 주지 않습니다. 패키지 선언 없이 `{ $wanted }` 클래스가 있어야 하고 다른 public 클래스는 없어야 하는데, 이 소스에는 `{ $found }` 클래스가 있습니다.
program-no-function = 채점 서버는 표준 입력을 주지 않고 `{ $name }` 함수를 호출합니다. 그래서 채점 서버에서는 이 소스가 지금 방식으로 실행되지 않습니다.
program-bare-pointer = 이 C 함수는 배열을 길이 없이 반환하므로 정답을 이미 알 때만 채점할 수 있습니다. 맞는 프로그램은 다른 언어로 주세요
program-no-sanitizer = 채점 서버는 AddressSanitizer를 켜고 빌드하는데, 이 컴파일러에는 그 기능이 없습니다. 범위를 벗어난 인덱스가 여기서는 통과하고 채점 서버에서는 런타임 에러가 날 수 있습니다.
program-garbage = 채점 서버처럼 힙을 크게 주었더니 가비지가 쌓여 메모리 제한을 넘었습니다. 실제로 쓰는 메모리는 제한 안이라 문제 삼지 않았지만, 채점 서버에서는 메모리 초과가 날 수 있습니다. 객체를 덜 만들어 보세요.
program-unknown-allowance = 명령의 언어를 알 수 없어서, 가장 넉넉한 언어를 기준으로 시간과 메모리를 주었습니다. --judge-limits 옵션을 주면 C++과 같은 제한을 적용합니다.
program-denied = 프로그램이 허용되지 않은 일을 하려다 거부되었습니다. 채점 서버에서처럼 네트워크를 쓸 수 없고 사용자의 파일도 볼 수 없습니다.
program-not-confined = 이 시스템에서는 프로그램을 격리할 수 없어서 사용자 권한으로 실행했습니다.
program-cannot-confine = `{ $tool }` 도구는 격리하면 동작하지 않습니다. --tool 옵션으로 다른 도구를 지정하거나, 소스를 믿을 수 있다면 --trust 옵션을 주어 사용자 권한으로 실행하세요

limits-unknown = 채점 서버의 실제 제한은 알려져 있지 않습니다.
limits-no-time = 채점 서버의 시간 제한은 알려져 있지 않습니다.
limits-no-memory = 채점 서버의 메모리 제한은 알려져 있지 않습니다.
limits-no-allowance = 채점 서버가 이 언어에 추가 시간을 주는지는 알려져 있지 않습니다.
usage-close = { $width }×{ $height } 지도에서 { $seconds }초가 걸렸고 제한은 { $limit }초입니다
usage-most = 한 번 실행에 최대 { $seconds }초, { $mebibytes } MiB를 썼습니다. 제한은 { $time }초, { $memory } MiB입니다.

program-segmentation-fault = 세그멘테이션 오류로 끝납니다. 잘못된 인덱스나 포인터, 또는 스택 오버플로 때문입니다
program-exit-status = 종료 코드 { PARTICLE($code, "으로", "로") } 끝납니다
program-signal = 시그널을 받고 끝납니다: { $signal }

judge-no-sources = { $name } 폴더에 소스 파일이 없습니다
judge-no-tests = { $name } 폴더에 입력 파일이 없습니다. 입력 파일의 이름은 .in이나 .txt로 끝나야 합니다
judge-invalid-test = { $name } 파일은 채점에 나올 수 없는 입력입니다
judge-first-failure = 처음 실패한 테스트: { $test }
judge-stopped = 제한을 거듭 넘겨서 테스트 { $tests }개 중 { $tried }개만 실행했습니다.
judge-compile-error = 컴파일 오류
judge-not-run = 실행 불가
judge-source = 소스
judge-language = 언어
judge-verdict = 결과
judge-tests = 통과
judge-time = 시간
judge-memory = 메모리
judge-limits = 제한
judge-no-source = 소스 없음
judge-no-language = 알 수 없는 언어
judge-unknown-language = { $name } 파일의 언어를 알 수 없습니다. 소스 파일의 확장자는 { $endings } 중 하나여야 합니다
judge-reaches-out = 이 소스는 다른 학생의 것으로 보이는 파일을 참조합니다. 반 폴더 안에 학생마다 폴더를 하나씩 만들고, 그 학생의 파일을 모아 주세요.
judge-stray-link = { $name } 파일은 학생 폴더 바깥을 가리키는 링크입니다
judge-cannot-confine = 이 시스템에서는 프로그램을 격리할 수 없어서, 프로그램이 사용자의 파일이나 다른 학생의 파일을 읽고 고칠 수 있습니다. 소스를 믿을 수 있다면 --trust 옵션을 주세요
judge-score = { $verdict }: 테스트 { $tests }개 중 { $passed }개 통과.
judge-too-close = 답은 모두 맞았지만 { $test } 테스트에 { $seconds }초가 걸렸고 제한은 { $limit }초입니다. 이 컴퓨터는 채점 서버가 아니므로, 실제 채점에서는 통과할 수도 시간 초과가 날 수도 있습니다.
judge-answer-differs = { $name } 파일의 답이 gridescape의 답과 다릅니다. { $line }번째 줄이 파일에는 `{ $theirs }`, gridescape의 답에는 `{ $ours }`입니다. 채점은 gridescape의 답으로 했습니다.
judge-left-out = 정답 프로그램이 답을 내지 못한 테스트는 뺐습니다: { $names }.
judge-link-to-right = { $name } 파일은 정답 프로그램을 가리키는 링크입니다
judge-tally = 반 전체의 실수
judge-tally-mistake = { $verdict }: { $mistake }
judge-tally-refused = 채점 서버가 받는 형식이 아님
judge-twins = 주석과 공백을 빼면 똑같은 소스
judge-exported = 표는 { $table } 파일에, 학생별 보고서는 같은 폴더에 저장했습니다.
role-source = 채점할 소스
kind-results = `judge`가 만든 표
kind-report = `judge`가 만든 보고서

hosted-error = 오류를 내고 끝납니다
hosted-stack = 스택이 넘칩니다
hosted-keeps-state = 같은 예제를 처음에는 맞혔는데 다시 호출하자 틀렸습니다. 함수가 호출 사이에 상태를 남기는 것 같습니다. 채점기는 매번 새로 실행하니, 소스 파일을 `gridescape hunt`로 확인해 보세요.
browser-overflowed = 브라우저의 스택에는 호출이 수천 개까지만 쌓입니다. 이렇게 작은 지도에서도 재귀가 그보다 깊어야 한다면 `gridescape studio`로 확인하세요.
browser-slow = 답은 맞지만 느립니다. { $size } 지도에서 { $seconds }초 이상 걸렸는데, 한 번 탐색하는 데 드는 시간보다 훨씬 깁니다. 채점기에서 시간 초과가 날 수 있습니다. 방문한 칸을 리스트에서 찾거나 지도 전체를 되풀이해 훑고 있지 않나요?
browser-unsettled = 판정 보류: 지도 { $maps }개에서는 오답이 없었습니다. { $untried }
browser-repair-excused = 수정안을 끝까지 검사하지는 못했습니다. { $untried }
browser-no-stack = 브라우저의 스택이 작아서 { $size } 이상의 일부 지도는 확인하지 못했습니다.
browser-no-memory = 브라우저의 메모리가 모자라서 { $size } 이상의 일부 지도는 확인하지 못했습니다.
browser-no-time = 브라우저가 느려서 { $size } 이상의 일부 지도는 확인하지 못했습니다. 채점기는 이보다 빠릅니다.
browser-no-right = 브라우저에서 정답 코드를 끝까지 실행할 수 없어서 { $size } 이상의 일부 지도는 확인하지 못했습니다.
browser-limits = 브라우저에서는 채점기의 시간·메모리 제한을 적용할 수 없습니다. `gridescape studio`에서는 적용합니다.
browser-named-file = 프로그램이 `{ $name }` 파일을 엽니다. 여기서는 입력을 그 이름으로 넣어 주었지만 채점기에는 그런 파일이 없습니다.
python-no-level = `{ $name }` 문제는 탈출을 묻지 않으므로 그 지도는 레벨이 아닙니다. 입력은 `answer`에 넘기세요
python-several-maps = 입력에 지도가 { $maps }개 있습니다. 모두 읽으려면 `read`를 쓰세요
