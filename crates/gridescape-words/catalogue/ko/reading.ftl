### Faults in input and in problem files, and `problems`.

## Any input

read-at = { $line }번째 줄 { $column }번째 글자: { $cause }
read-hinted = { $fault } ({ $advice })
read-ambiguous = 입력이 규칙이 서로 다른 여러 형식에 맞습니다: { $formats }
read-other-format = 이 입력은 `{ $name }` 형식에 맞습니다
read-empty = 입력이 비어 있습니다
read-binary = 입력이 일반 텍스트가 아닙니다
read-save-utf-8 = UTF-8 일반 텍스트로 저장하세요
read-not-text = 입력이 일반 텍스트가 아닙니다. UTF-8로 저장하세요
read-encoding = UTF-8, UTF-16, CP949 중 어느 것으로도 읽을 수 없습니다
read-long-line = 이 줄이 { $most } MiB보다 깁니다
read-too-much = 입력이 너무 커서 형식을 알아낼 수 없습니다
read-blank-lines = 빈 줄이 { $most }개 넘게 이어집니다
read-skipped-title = 제목을 건너뛰었습니다
read-skipped-fence = 마크다운 코드 블록 표시를 건너뛰었습니다
read-no-map = 이 줄 아래에 지도가 없습니다
read-title-or-row = 이 줄이 제목인지 지도의 첫 행인지 알 수 없습니다
read-title-or-row-hint = 제목이면 지우고, 행이면 지도의 문자만으로 한 줄에 쓰세요
read-stray-rule = 이 줄은 규칙처럼 보이는데 헤더 안에 있지 않습니다
read-stray-rule-level = 규칙은 지도 위의 헤더에 씁니다. `+++` 한 줄, `charges = 1` 같은 줄들, 다시 `+++` 한 줄 순서입니다. 제목도 `title = "…"` 꼴로 거기에 씁니다
read-stray-rule-problem = 문제의 규칙은 문제 파일에 있으니 이 줄은 지우세요. `+++` 두 줄 사이의 헤더는 레벨에만 쓸 수 있습니다
read-remove = 이 줄을 지우세요
read-output-pasted = 이 부분을 지우세요. 예제 출력까지 붙여 넣지 않았나요?
read-rows = { $count }행
read-cells = { $count }칸
read-cases = 테스트 케이스 { $count }개
spell-backtick = 백틱
spell-space = 공백
spell-tab = 탭

## Cases and their numbers

read-count = 테스트 케이스의 수가 와야 합니다
read-no-cases = 테스트 케이스는 한 개 이상이어야 합니다
read-few-cases = 이 줄에는 { $total }라고 되어 있는데 입력에는 { $done }개뿐입니다
read-few-cases-hint = 빠진 케이스를 넣거나 이 수를 줄이세요
read-ends-at-once = 첫 테스트 케이스가 나오기 전에 입력이 끝납니다
read-ends-before = { PARTICLE($what, "이", "가") } 나오기 전에 입력이 끝납니다
read-numbers = 수 { $count }개가 와야 합니다: { $what }
read-swapped = { $number }번째 줄의 두 수가 뒤바뀌지 않았나요? `{ $name }`의 입력은 { $first }, { $second } 순서입니다
read-not-a-row = { $number }번째 줄은 지도의 행이 아닙니다
read-few-fixed-rows = 지도는 { $announced }이어야 하는데 { $found }행뿐입니다
read-few-rows = 이 줄에는 { $announced }이라고 되어 있는데 지도는 { $found }행뿐입니다
read-extra-row = 지도는 { $rows }인데 그 뒤에 행이 더 있습니다
read-extra-row-hint = 이 줄을 지우거나 세로 길이를 늘리세요
read-text-after = 마지막 테스트 케이스 뒤에 내용이 더 있습니다
read-after-sentinel = 입력은 `{ $last }` 줄에서 끝납니다
read-more-cases = { $number }번째 줄에는 { $cases }라고만 되어 있습니다
read-needs-count = 지도가 여럿이면 맨 위에 테스트 케이스의 수를 적어야 합니다
read-one-map = `{ $name }`의 입력에는 지도가 하나만 들어갑니다
input-start = 시작점
input-goal = 도착점
input-width = 가로 길이
input-height = 세로 길이
input-side = 한 변의 길이
input-floors = 층수
input-floor = { $end }의 층
input-row = { $end }의 행
input-column = { $end }의 열
input-count = `{ $cell }`의 개수
input-no-size = 크기는 모두 1 이상이어야 합니다
input-large-board = 행이 주어지지 않는 판은 { $most }칸까지 됩니다
input-too-large = 지도가 너무 큽니다. 칸은 { $cells }개, 한 변은 { $side }칸까지 됩니다

## Rows and cells

read-not-in-legend = 범례에 없는 문자입니다: { $cell }
read-legend-hint = 헤더의 `[legend]`에서 뜻을 정할 수 있습니다
read-stranger = `{ $name }`에서 쓰지 않는 칸입니다: { $cell }
read-uses = `{ $name }`에서 쓰는 칸: { $cells }
read-only-rows = `{ $name }`의 입력은 행뿐입니다. 크기나 답을 적은 줄은 지우세요
read-row-of = { $others }의 행일 수도 있습니다. { $uses }
read-full-width = { $cell }의 전각 문자입니다
read-ellipsis = 편집기가 점 세 개를 말줄임표로 바꾼 것 같습니다
read-digit = 숫자 `{ $typed }`입니다. 영문자 `{ $meant }` 대신 쓰지 않았나요?
read-letter = 영문자 `{ $typed }`입니다. 숫자 `{ $meant }` 대신 쓰지 않았나요?
read-second = { PARTICLE($what, "이", "가") } 또 있습니다. 첫 번째는 { $first }에 있습니다
read-too-many = { $cell } 칸은 { $most }개까지만 둘 수 있습니다
read-too-few = { $cell } 칸이 { $least }개 있어야 하는데 { $times }개뿐입니다
read-lacks = 이 지도에는 { PARTICLE($what, "이", "가") } 없습니다
read-lacks-hint = { $cell } 문자로 표시하세요
read-gap = 행 중간에 공백이 있습니다
read-gap-hint = 칸을 모두 붙여 쓰거나, 칸 사이마다 공백을 하나씩 넣으세요
read-mixed = 일부 행만 칸 사이를 띄어 썼습니다
read-mixed-hint = 모든 행을 같은 방식으로 쓰세요
read-row-width = 이 행은 { $has }인데 지도의 가로 길이는 { $width }입니다
read-ragged = 이 행은 { $has }인데 첫 행은 { $width }칸입니다
read-empty-row = 이 행에는 칸이 없습니다
read-empty-row-hint = 행마다 따옴표로 감싸거나, 따옴표 없이 행만 쓰세요

## Arrays and arguments

array-skipped = 배열 앞의 내용을 건너뛰었습니다
array-comments = 배열 안의 주석을 건너뛰었습니다
array-answer = 예제의 답을 건너뛰었습니다
array-to-next = 여기부터 다음 예제 앞까지 건너뛰었습니다
array-lone-comma = 이 배열의 앞부분에 쉼표가 빠져 있습니다
read-empty-cell = 이 칸이 비어 있습니다
array-after = 배열 뒤에 내용이 더 있습니다
array-after-hint = 지도가 더 있다면 새 줄에서 시작하세요. 예제 출력까지 붙여 넣지 않았나요?
array-unclosed = 이 배열이 닫히기 전에 입력이 끝납니다
array-row-or-end = 행이나 닫는 괄호가 와야 합니다
array-expected = 배열이 와야 합니다
array-flat = 행마다 괄호로 감싸야 합니다
array-character = 다른 칸처럼 한 글자여야 합니다
array-comma = 이 앞에 쉼표가 와야 합니다
array-cell = 행의 첫 칸이 와야 합니다
array-item = 값이나 닫는 괄호가 와야 합니다
array-unopened = 짝이 없는 닫는 괄호입니다: { $bracket }
array-quote = 이 따옴표가 닫히지 않았습니다
read-argument = `{ $due }` 인자가 와야 합니다
read-arguments = `{ $name }`의 인자: { $names }
read-argument-twice = `{ $name }` 인자는 이미 나왔습니다
read-after-arguments = 마지막 인자 뒤에 내용이 더 있습니다
read-number = { $what } 값은 0 이상의 정수여야 합니다
read-list = `{ $name }` 인자는 { PARTICLE($what, "을", "를") } 담은 배열이어야 합니다
read-few-lines = 여기에는 목록이 { $length }줄이라고 되어 있는데 { $found }줄 만에 입력이 끝납니다
read-list-line = { $length }줄짜리 목록의 { $number }번째 줄로 `{ $what }` 값이 와야 합니다
read-listed-twice = 이미 목록에 나온 칸입니다

## Limits and promises

valid-blank = 빈 줄이 있습니다
valid-line-end = 줄의 끝
valid-blank-due = 지도 다음의 빈 줄
valid-zero = 수가 0으로 시작합니다
valid-not = { $expected } 자리에 다른 문자가 있습니다: { $found }
valid-expected = 여기에 와야 할 것이 없습니다: { $expected }
valid-return = CR 문자가 있습니다. 줄은 LF로만 끝나야 합니다
valid-mark = BOM이 있습니다
valid-ascii = ASCII가 아닌 문자가 있습니다
valid-no-end = 마지막 줄이 줄바꿈으로 끝나지 않습니다
valid-cases = 테스트 케이스의 수
case-place-on = { PARTICLE($end, "은", "는") } { $what } 위에 있을 수 없습니다
case-round-trip = 레버가 있는 지도에서는 시작점과 도착점이 같을 수 없습니다
case-shape = 케이스의 필드가 문제와 맞지 않습니다
case-off-map = { PARTICLE($end, "이", "가") } 지도 밖에 있습니다
case-not-square = 지도는 정사각형이어야 하는데 가로 { $width }, 세로 { $height }입니다
case-other-size = { PARTICLE($what, "이", "가") } { PARTICLE($size, "으로", "로") } 주어졌는데 지도에서는 { $found }입니다
case-exactly = { $what } 값은 { PARTICLE($least, "이어야", "여야") } 합니다
case-at-least = { $what } 값은 { $least } 이상이어야 합니다
case-between = { $what } 값은 { $least } 이상 { $most } 이하여야 합니다
case-cells = 전체 칸 수
case-cell = 이 칸의
case-no-level = `{ $name }` 문제는 탈출을 묻지 않으므로 그 지도는 레벨이 아닙니다
case-regions = 영역의 수
case-no-value = 이런 케이스에서는 제한에 맞는 { $what } 값이 없습니다
promise-open-start = 시작점은 빈칸에 있어야 합니다
promise-open-goal = 도착점은 빈칸에 있어야 합니다
promise-free = 시작점과 도착점은 비용이 없는 칸에 있어야 합니다
promise-apart = 시작점과 도착점은 서로 달라야 합니다
promise-walled = 가장자리는 벽이어야 합니다
promise-exit-border = 출구는 가장자리에 있어야 합니다
promise-has-exit = 지도에 출구가 있어야 합니다
promise-paired = 첫 색부터 차례로 한 가지 이상을 쓰고, 색마다 열쇠와 문이 하나씩 있어야 합니다
promise-solvable = 탈출할 수 있는 지도여야 합니다
promise-open-pair = 변을 맞댄 빈칸이 한 쌍은 있어야 합니다
promise-permutation = 칸에는 가장 작은 수부터 차례로 모든 수가 한 번씩 들어 있어야 합니다
write-no-map = 입력에는 지도가 하나 이상 있어야 합니다
write-one-map = 이 문제는 지도를 하나만 받는데 { $maps }개가 주어졌습니다
write-rules = 레벨의 규칙이 문제의 규칙과 다릅니다
write-symbol = { $cell }의 타일은 이 문제의 입력으로 나타낼 수 없습니다
write-count = `{ $cell }` 칸의 개수가 이 문제에 맞지 않습니다
write-shared = 한 입력의 모든 케이스는 `{ $name }` 값이 같아야 합니다

## Problem files

problem-too-long = 문제 파일은 { $most } KiB까지 됩니다
problem-not-toml = 올바른 TOML이 아닙니다: { $why }
problem-stray = `{ $key }` 키는 이 테이블에 쓸 수 없습니다
problem-stray-hint = 대괄호로 시작하는 첫 줄보다 위로 옮기세요
problem-a-table = 테이블
problem-a-flag = `true` 또는 `false`
problem-name = 글자, 숫자, `-`, `_`
problem-a-size = 1부터 { $most }까지의 정수
problem-a-range = `[1, 100]` 같은 범위
problem-from-one = 1 이상에서 시작하는 범위
problem-seconds = 0.001부터 { $most }까지의 수

problem-cases = `one`, `counted`, `until EOF` 또는 `until 0 0`처럼 마지막 줄을 적은 값
problem-a-call = `{ $example }` 같은 함수 선언
problem-type = 인자의 타입은 { $types } 중 하나여야 합니다
problem-empty-line = 입력의 이 줄에 아무것도 없습니다
problem-no-lines = 입력에 줄이 하나도 없습니다
problem-two-maps = 한 케이스에는 지도가 하나만 들어갑니다
problem-bad-name = 수의 이름으로 쓸 수 없습니다: `{ $word }`
problem-name-twice = 두 번 나옵니다: `{ $word }`
problem-many-numbers = 한 케이스에 수는 { $most }개까지 됩니다
problem-no-number = 입력에 이런 이름의 수가 없습니다: `{ $name }`
problem-no-numbers = 입력의 수에는 `[input]`의 `lines`에서 이름을 붙입니다
problem-numbers = 입력에 있는 수: { $known }
problem-two-meanings = `{ $name }`에는 이미 다른 뜻이 있습니다
problem-side-twice = 가로와 세로 길이는 이미 `side`로 정해졌습니다
problem-loose-place = `{ $place }` 인자가 무엇인지 정해지지 않았습니다
problem-loose-place-hint = `[input]`에 `start = "{ $place }"` 또는 `goal = "{ $place }"` 줄을 넣으세요
problem-a-list-argument = `int[]` 인자의 이름
problem-place-hint = 문자로 표시되는 위치는 `[legend]`에 적습니다
problem-axes = 위치에는 `at`만 쓰거나, { $axes } 키를 모두 이름으로 또는 모두 수로 써야 합니다
problem-no-board-size = `rows`가 없는 입력에는 `width`와 `height`, 또는 `side`가 있어야 합니다
problem-no-rows = `rows`도 목록도 없는 입력에는 칸이 한 종류뿐입니다
problem-late-size = 크기는 `rows`보다 먼저 나와야 합니다
problem-no-height = `rows`가 어디서 끝나는지 알 수 없습니다. `height`에 수의 이름이나 값을 적으세요
problem-sentinel = `[limits]`대로라면 이 마지막 줄이 케이스의 첫 줄일 수도 있습니다
problem-call-cases = 함수는 한 층짜리 케이스 하나만 받습니다
problem-call-lines = `call`과 함께 쓰는 `lines`는 `["rows"]`뿐이고, 인자는 `string[]` 하나여야 합니다
problem-call-spaced = 함수의 지도 표기는 `spaced`가 아니라 인자의 타입으로 정합니다
problem-call-table = 함수가 표를 돌려주려면 `failure`와 `wall`이 수여야 합니다
problem-floors = 여러 층과 함께 쓸 수 없습니다: { $what }
problem-open-edge = 출구가 되는 가장자리
problem-route = 경로로 된 답
problem-many-jumps = 이렇게 많은 도약

problem-key = 여기서 범례의 키로 쓸 수 있는 것: { $expected }
problem-key-integer = 정수 또는 `0-9` 같은 범위
problem-key-word = { $most }글자 이하의 낱말 또는 `0-9` 같은 범위
problem-key-ascii = 공백, 따옴표, 역슬래시가 아닌 ASCII 문자 하나
problem-key-character = 문자 하나 또는 `a-f` 같은 범위
problem-spaced-hint = `[input]`에 `spaced = true`를 넣으세요
problem-many-entries = 범례 항목은 { $most }개까지 됩니다
problem-no-ground = `[legend]`에 아무것도 놓이지 않은 바닥이나 얼음 항목이 있어야 합니다
problem-no-start = 시작점이 없습니다. `[legend]`에 표시하거나 `[input]`에 `start`를 넣으세요
problem-start-count = 지도에는 시작점이 꼭 하나 있어야 합니다
problem-two-starts = 시작점은 이미 `[legend]`에 표시되어 있습니다. 좌표를 그 칸에 묶으려면 그 항목에 `at`을 쓰세요
problem-first-exit = `first-exit`을 쓰려면 `[legend]`에 출구가 한 종류 있고, 지도에 두 번 나와야 합니다
problem-off-map = `[limits]`가 허용하는 가장 작은 지도에서는 { PARTICLE($end, "이", "가") } 지도 밖입니다
problem-no-goal = 도착점이 없습니다. `[legend]`에 출구를 표시하거나, `[input]`에 `goal`을 넣거나, `edge`나 `win`을 정하세요
problem-two-goals = 도착점은 `goal`, 출구, `win = "items"` 중 한 가지로만 정하세요
problem-no-items = `[legend]`에 모을 레버나 열쇠가 없습니다
problem-round-trip = 도착점이 늘 시작점과 같을 수는 없습니다

problem-no-limit = `[limits]`에 `{ $key }`의 범위가 없습니다
problem-no-limit-hint = 문제의 제한을 `{ $key } = [1, 100]`처럼 적으세요
problem-no-size = 이 제한과 다른 크기 제한을 함께 지키는 지도가 없습니다
problem-too-high = { $key } 값은 { $most }까지 되는데 `[limits]`에서는 이 수가 { $highest }까지 커집니다
problem-many-cells = 이런 지도는 { $most_cells }칸까지 됩니다
problem-many-cells-hint = 변의 길이를 줄이거나 `cells = [1, { $most_cells }]` 줄을 넣으세요
problem-one-case = `[input]`에 `cases`가 없으면 테스트 케이스는 하나입니다
problem-promise = 이 조건을 쓰려면 다음이 필요합니다: { $need }
problem-need-free = `[legend]`의 비용이 0인 바닥
problem-need-wall = `[legend]`의 벽, 그리고 가장자리에 놓이지 않은 시작점과 도착점
problem-need-keys = `[legend]`의 열쇠와 문

problem-needless-key = 이 `measure`에는 `{ $key }` 키를 쓸 수 없습니다
problem-glued = 경로를 출력할 때는 수와 경로를 다른 글자와 띄어 써야 합니다
problem-any-route = `any-route`를 쓰려면 `success`에 경로가 있고 상한이 없어야 합니다
problem-same-answer = `success`와 `failure`가 같습니다
problem-some-text = 비어 있지 않은 글
problem-one-word = { $most }바이트 이하의 낱말 하나
problem-blank = 중괄호 안에 여기서 채울 수 없는 것이 있습니다
problem-blank-hint = 쓸 수 있는 것: { $blanks }
problem-add = 정수 또는 시작 칸의 비용을 뜻하는 `start`
problem-table-goal = 거리 표에는 도착점, 출구, `win`을 쓸 수 없습니다
problem-calm = 기다릴 수 있는 시간을 구하려면 `[legend]`에 불이 있어야 합니다
problem-half-example = 예제에는 `input`과 `answer`가 모두 있어야 합니다
problem-in-example = 예제 입력: { $cause }
problem-wrong-answer = 이 파일대로라면 예제의 답은 `{ $answer }`입니다
problem-wrong-answer-hint = 범례와 규칙, `[answer]`를 확인하세요
problem-add-start = 시작점의 비용은 탈출 문제에만 있습니다
problem-background = `[legend]`에는 목록으로 주는 칸 말고도, 나머지 칸을 채울 항목이 딱 하나 있어야 합니다
problem-count-hint = `count P`라고 쓰면 영역 안의 `P` 칸을 셉니다
problem-escape-place = `first-exit`와 `border`는 탈출 문제에서만 위치로 쓸 수 있습니다
problem-formula = 수 또는 `H + W` 같은 식
problem-formula-hint = 정수, `+ - * /`, 괄호, `min(a, b)`, `max(a, b)`와 다음 이름을 쓸 수 있습니다: { $names }
problem-groupings = 칸을 묶는 방법 1~{ $most }가지
problem-idle-cell = 이 `measure`에서는 `{ $cell }` 칸의 성질이 무시됩니다. `floor`나 `wall`로, 퍼지는 문제라면 `source`로 쓰세요
problem-list-cell = 다른 목록에 쓰이지 않은 `[legend]`의 칸({ $cells })
problem-list-first = 목록 앞에는 수로 된 줄이 먼저 와야 합니다
problem-list-keys = 목록에는 `repeat`, `line`, `cell`이 모두 있어야 합니다
problem-list-line = { $lines }(순서는 자유)
problem-list-rows = 목록은 `rows` 대신 쓰는 것이며, 한 층짜리 지도에만 쓸 수 있습니다
problem-mark = `at`에 `{ $key }`의 이름이 빠졌습니다
problem-mark-rows = `at`은 수를 `rows`의 한 칸에 묶는데, 이 입력에는 `rows`가 없습니다
problem-need-numbers = 수로만 된 `[legend]`
problem-needless-key-hint = 이 키를 지우거나 `measure`를 바꾸세요
problem-no-cell = `[legend]`에 벽이 아닌 `{ $cell }` 칸이 없습니다
problem-no-end = 도착점이 없습니다. `[input]`에 `goal = "bottom-right"`처럼 추가하세요
problem-no-height-cell = 이 문제는 벽이 아닌 모든 칸의 수를 읽는데, `{ $cell }` 칸은 수가 아닙니다
problem-no-source = 퍼지는 문제에는 `[legend]`에 `1 = "source"` 같은 칸이 있어야 합니다
problem-other-result = `[answer]`대로라면 결과의 타입은 `{ $kind }`입니다
problem-other-result-hint = `->` 뒤의 타입은 `measure = "reference"`일 때만 필요합니다
problem-result = `->` 뒤에는 { $types }만 쓸 수 있습니다
problem-rule-hint = 이 키는 탈출 문제의 규칙입니다. 대각선을 허용하려면 `[answer]`에 `neighbors = 8`을 추가하세요
problem-shared-one = `shared`는 `cases`가 여러 개인 입력에만 쓸 수 있습니다
problem-shared-one-hint = 케이스가 하나라면 그 수는 `lines`에 쓰세요
problem-shared-size = 크기, 위치, 개수는 모든 케이스가 함께 쓸 수 없습니다
problem-shared-size-hint = 늘 같은 크기는 `side = 16`처럼 상수로 쓸 수 있습니다
problem-size-formula = 식은 이름 붙은 수나 개수의 범위에만 쓸 수 있습니다
problem-kinds-hint = 탈출 문제에서는 수마다 타일이 하나씩 필요합니다. `measure = "reference"`에서는 범위가 아무리 넓어도 됩니다
problem-base-hint = 좌표를 1부터 센다면 `[input]`에 `base = 1`을 추가하세요

## The command line

input-cannot-open = { $name } 파일을 열 수 없습니다
input-cannot-list = { $name } 폴더를 읽을 수 없습니다
input-type = 입력을 치거나 붙여 넣으세요. { $keys } 키를 누르면 끝납니다
input-no-case = { $name }에는 지도가 { $maps }개뿐이어서 { $case }번째 케이스는 없습니다
input-no-levels = { $name }에 .level 파일이 없습니다. 다른 형식의 지도라면 --format으로 알려 주세요
input-no-maps = { $name }에 지도 파일이 없습니다
input-both = 표준 입력으로는 지도와 이동 중 하나만 받을 수 있습니다
input-editor = { $name } 파일은 { $program } 형식이어서 읽을 수 없습니다. 지도를 한 칸에 한 글자인 텍스트로 내보내고, 글자의 뜻을 적은 범례 파일을 --format game.toml로 지정하세요
input-benchmark = { $name } 파일은 시작점과 출구가 없는 Moving AI 벤치마크 지도입니다. 머리글 네 줄을 지우고 시작점과 출구를 표시한 다음, 글자의 뜻을 적은 범례 파일을 --format game.toml로 지정하세요
input-valid = { $name }: `{ $problem }`의 올바른 입력입니다
input-length = 목록의 줄 수
flag-no-problem = 이런 문제는 없습니다: `{ $name }`
flag-shared-name = `{ $name }`에 해당하는 문제가 여럿입니다. ID로 지정하세요: { $ids }
flag-problem-against = 무엇을 묻는 문제든, `measure = "reference"`를 쓴 파일에는 입력만 적으면 됩니다. `gridescape hunt 파일.toml 소스 --against 정답소스`가 맞는 프로그램에서 답을 얻습니다
flag-nearest = 비슷한 문제: { $names }
flag-problem-files = `gridescape problems`로 목록을 볼 수 있습니다. 목록에 없는 문제는 .toml 문제 파일에 적어 그 경로를 주세요. `gridescape problems boj-2178 --toml`로 본보기를 볼 수 있습니다

## `problems`

technique-bfs = 너비 우선 탐색
technique-hazard = 번지는 위험 피하기
technique-weights = 칸마다 다른 비용
technique-charges = 횟수가 정해진 기회
technique-headings = 방향과 회전
technique-items = 열쇠와 들를 곳
technique-sliding = 미끄러지기
technique-jumps = 도약과 여러 층
technique-distances = 다리와 가장 먼 두 칸
technique-heights = 가장 나쁜 걸음이나 높이 줄이기
technique-other = 정답 프로그램으로 답하는 문제
technique-regions = 영역 세기(플러드 필)
technique-spread = 여러 곳에서 퍼지기
problems-footer = `gridescape problems ID`는 문제 하나를 자세히 보여 주고, `gridescape problems 낱말`은 문제를 찾습니다. 목록에 없는 문제는 `gridescape problems ID --toml`로 받은 파일을 고쳐 만드세요.
problems-one-file = --toml에는 문제 하나를 지정해야 합니다
problems-rules = 규칙
problems-input = 입력
problems-cells = 칸
problems-limits = 제한
problems-promises = 조건
problems-judge = 채점
problems-output = 출력
problems-example = 예제
problems-answer = 답
about-range = { $what } { $least }~{ $most }
about-value = { $what } { $value }
about-side = 한 변
about-width = 가로
about-height = 세로
about-floors = 층수
about-cells = 칸 수
about-cases = 테스트 케이스
about-within-cells = 칸 수
about-square = 정사각형
about-seconds = { $seconds }초
about-megabytes = { $megabytes } MB
about-allowances = 느린 언어에는 추가 시간과 메모리가 있습니다
about-no-allowances = 언어별 추가 시간이 없습니다
about-unknown = 제한이 알려져 있지 않습니다
about-one = { $what } (하나)
about-fragile = 무너지는 { $what }
about-some = { $what } (하나 이상)
about-times = { $what } ({ $times }개)
about-between = { $what } ({ $least }~{ $most }개)
about-cost = 비용이 { $cost }인 { $what }
about-own-cost = 숫자만큼 비용이 드는 { $what }
about-time = 최솟값
about-water = 물
about-monster = 몬스터
about-slack = 기다릴 수 있는 가장 긴 시간
about-table = 모든 칸까지의 거리. 갈 수 없는 칸은 `{ $failure }`
about-route = 경로
about-output = { $what }. 불가능하면 `{ $failure }`
about-sentence = `{ $success }` 형식의 { $what }
about-yes-or-no = `{ $success }` 또는 `{ $failure }`
about-bottleneck = 길에서 가장 나쁜 값의 최솟값
about-bridge = 두 영역을 잇는 데 필요한 벽의 최소 개수
about-count = 영역의 수
about-empty = { $usual }. 셀 것이 없으면 `{ $empty }`
about-farthest = 최단 거리의 최댓값
about-reference = 정답 프로그램이 내는 답
about-regions = 영역의 수
about-source = 퍼지기 시작하는 칸
about-spread = 마지막 빈칸까지 퍼지는 시각
about-largest = 가장 큰 영역의 값
about-smallest = 가장 작은 영역의 값
about-total = 영역 값의 합계
about-ascending = 오름차순으로 정렬한 각 영역의 값
about-descending = 내림차순으로 정렬한 각 영역의 값
about-unsorted = 읽는 순서대로 나열한 각 영역의 값
about-keep-start = { $what }. 시작점이 있는 영역만 셉니다
about-keep-inner = { $what }. 가장자리에 닿은 영역은 세지 않습니다
layout-rows = 지도의 행
layout-spaced-rows = 칸을 띄어 쓴 지도의 행
layout-then = { $first }, 다음 줄에 { $next }
layout-counted = 테스트 케이스의 수, 그리고 케이스마다 { $case }
layout-until = `{ $last }` 줄이 나올 때까지 케이스마다 { $case }
layout-until-end = 입력이 끝날 때까지 케이스마다 { $case }
layout-array = 행만 쓰거나 문자열 배열로 씁니다
layout-call = `{ $call }`의 인자를 한 줄에 하나씩 JSON으로 씁니다
layout-list = `{ $line }` 형식의 줄로 된 목록
layout-shared = { $input }. 첫 케이스 앞에 { $numbers } 값이 한 번 주어집니다
answer-reference = `{ $name }` 문제에는 자체 정답이 없습니다. `hunt`, `judge`, `generate --suite`에 --against로 정답 프로그램을 알려 주세요
