### The hunt: its progress, verdicts, report and explanations.

hunt-building = 빌드하는 중
hunt-searching = 지도 { $maps }개 시험함
hunt-shrinking = 반례를 줄이는 중: { $cells }칸
hunt-explaining = 원인을 찾는 중
hunt-cancelled = 반례 찾기를 취소했습니다
hunt-unsolved = 너무 커서 풀 수 없는 지도가 있습니다

verdict-passed = 통과
verdict-too-close = 아슬아슬
verdict-wrong-answer = 틀렸습니다
verdict-crash = 런타임 에러
verdict-timeout = 시간 초과
verdict-out-of-memory = 메모리 초과

## The report

hunt-passed = 통과: { $kinds }가지 유형의 지도 { $maps }개를 모두 맞혔습니다(시드 { $seed }).
hunt-inconclusive = 판정 보류: 지도 { $maps }개를 시험했을 때 주어진 시간이 끝나 모든 유형을 돌려 보지 못했습니다(시드 { $seed }).
hunt-too-close = 아슬아슬합니다. 답은 모두 맞았지만 { $detail }. 이 컴퓨터는 채점 서버가 아니므로, 실제 채점에서는 통과할 수도 시간 초과가 날 수도 있습니다.
hunt-no-proof = 프로그램이 옳다는 증명은 아닙니다. 시드를 바꾸거나 시간을 더 주면 다른 지도를 시험합니다.
hunt-missed = 끝내지 못한 유형: { $kinds }. 시간을 정하지 않으면 모든 유형을 마칠 때까지 계속합니다.
hunt-failed = { $verdict }: { $place }.
hunt-failed-how = { $verdict }: { $place }. { $detail }.
hunt-on-case = 아래 테스트 케이스 { $count }개 중 { $case }번째
hunt-on-cases = 아래 테스트 케이스 { $count }개
hunt-on-square = 아래 { $width }×{ $height } 지도
hunt-on-floors = { $width }×{ $height } 크기의 층이 { $floors }개인 아래 지도
hunt-on-map = 가로 { $width }칸, 세로 { $height }칸인 아래 지도
hunt-over-time = { $seconds }초가 지나도 끝나지 않습니다
hunt-far-over-time = 제한이 { $limit }초인데 { $seconds }초가 지나도 끝나지 않습니다
hunt-over-memory = 메모리를 { $most } MiB 넘게 씁니다
hunt-too-large = 입력이 너무 커서 보여 드릴 수 없습니다. --save FILE로 저장할 수 있습니다.
hunt-argument = 인자로 넣을 때: { $argument }
hunt-first-difference = 두 출력은 { $line }번째 줄에서 처음 달라집니다.
hunt-expected = 정답:
hunt-printed = 출력:
hunt-returned = 반환값:
hunt-errors = 오류:
hunt-nothing = (없음)
hunt-no-escape = 탈출할 수 없습니다. { $reason }.
hunt-already-out = 시작점이 곧 도착점입니다.
hunt-route = 최적 경로({ $totals }): { $moves }
hunt-mistake = 의심되는 실수: { $mistake }. 비교한 지도 { $maps }개 모두에서 답이 이와 일치합니다.
hunt-no-function = 호출할 함수를 찾지 못해 입력을 표준 입력으로 주었습니다.
hunt-repairing = 수정 방법 찾는 중: { $edits }가지 시도
hunt-proving = 수정한 코드 검사 중: 지도 { $maps }개 통과

## What is wrong with an output

right-asking = 정답 프로그램 실행 중
right-unbuilt = 정답 프로그램을 빌드할 수 없습니다
right-missing = `{ $name }` 문제는 정답 프로그램에서 답을 얻습니다. 믿을 수 있는 풀이의 소스를 `--against RIGHT`로 주세요(Python에서는 `against=`)
right-fails-example =
    정답 프로그램이 문제의 예제에서 실패합니다. 아래 입력에서 { $how }:
    { $shown }
right-wrong-example = 문제의 예제에 대한 답이 정답 프로그램에서는 `{ $got }`, 문제 파일에서는 `{ $stated }`입니다
right-unanswered = 정답 프로그램이 입력 { $count }개에서 답을 내지 못해, 그 입력으로는 아무도 채점하지 않았습니다. 정답 프로그램이 기대는 조건이 문제 파일에 빠져 있을 수 있습니다. 그중 가장 작은 아래 입력에서는 { $how }.
right-disagrees = 정답 프로그램의 답이 문제 자체의 답과 다릅니다. 채점은 문제 자체의 답으로 했습니다. 아래 입력에서 정답 프로그램이 틀렸거나 문제 파일이 잘못되었습니다.
right-useless =
    정답 프로그램이 입력 { $asked }개 중 { $answered }개에만 답을 내어 채점할 수 없습니다. 정답 프로그램이 기대는 조건이 문제 파일에 빠져 있거나, 입력 형식이 다를 수 있습니다. 아래 입력에서는 { $how }:
    { $shown }
right-too-large = 입력이 너무 커서 보여 드릴 수 없습니다. --json으로 볼 수 있습니다.
right-ours = 문제의 답:
right-its = 프로그램의 답:

output-nothing = 답을 내지 않습니다
output-surplus = 답 말고 다른 것도 출력합니다
output-flood = 출력이 { $most } MiB를 넘습니다
output-no-memory = 요청한 메모리를 할당받지 못합니다
output-run-together = 답과 답 사이에 아무 구분이 없습니다
output-lines = 채점기는 답을 한 줄에 하나씩 출력하기를 요구합니다
output-last-break = 채점기는 마지막 답 뒤에도 줄바꿈을 요구합니다
output-route-spaced = 경로의 이동 사이에 공백이 있습니다
output-route-misspelt = 경로가 U, D, L, R로만 된 한 단어가 아닙니다
output-route-miscounted = 경로를 따라가면 { PARTICLE($said, "이", "가") } 아니라 { PARTICLE($earned, "이", "가") } 나옵니다
output-route-too-long = 경로의 이동이 { $moves }번인데, 채점기는 { $most }번까지만 받습니다
output-route-not-shortest = 갈 수 있는 경로이지만 최단 경로는 아닙니다
output-route-blocked = 경로의 { $number }번째 이동이 { $place }에서 막힙니다
output-route-overrun = { $moves }번 이동해 이미 도착했는데 경로가 더 이어집니다
output-route-unfinished = 경로가 도착점이 아닌 { $place }에서 끝납니다
output-route-caught = 경로의 { $moves }번째 이동 때 { $place }에서 따라잡힙니다
output-route-lost = 경로의 { $moves }번째 이동 때 { $place }에서 실패합니다

## Slips in the answer alone

slip-word = 탐색은 맞지만 갈 수 없을 때 `{ $never }` 대신 `{ $word }` 출력
slip-sentence = 탐색과 숫자는 맞지만 채점기가 요구하는 것과 다른 문구
slip-too-high = 항상 { $by }만큼 크게 세는 계산
slip-too-low = 항상 { $by }만큼 작게 세는 계산
slip-overflow = { $bits }비트에 담아 { PARTICLE($most, "을", "를") } 넘으면 오버플로가 나는 값
slip-infinity = 무한대로 쓴 값이 너무 작은 것처럼, 답이 { $least } 이상이면 포기하는 탐색
slip-either = { $one }, 또는 { $other }
infinity-at-least = 무한대로 쓴 값이 너무 작은 것처럼, 답이 { $name } 이상이면 포기하는 탐색
infinity-exact = 답이 정확히 { $name }일 때, 그 값을 무한대로 쓴 것처럼 길이 없다고 하는 탐색
infinity-sides = 너비 + 높이
infinity-width = 너비
infinity-height = 높이
infinity-next = { $name } + 1
slip-entry = { PARTICLE($right, "이", "가") } 들어갈 칸에 { PARTICLE($said, "을", "를") } 적는 것만 빼면 올바른 표

## Patterns

pattern-crash = { $file } { $line }번째 줄 `{ $code }`에서 비정상 종료합니다.
pattern-crash-error = { $file } { $line }번째 줄 `{ $code }`에서 비정상 종료합니다({ $error }).
pattern-layout = 답은 모두 맞고, 답 사이나 끝의 공백과 줄바꿈만 틀렸습니다.
pattern-later-case = 이 지도 { $count }개를 하나씩 따로 넣으면 모두 맞히므로, 두 번째 테스트 케이스부터만 틀립니다. 케이스마다 모든 것을 초기화하나요?
pattern-many-cases = 테스트 케이스 { $count }개를 함께 넣어야 틀리고, { $case }번째만 따로 넣으면 맞힙니다. 케이스마다 모든 것을 초기화하나요?
pattern-cases-add-up = 테스트 케이스 { $count }개를 함께 넣어야 제한을 넘고, 하나만 넣으면 { $seconds }초 만에 맞힙니다. 케이스마다 새로 만들거나 계속 쌓아 두는 것이 얼마나 되나요?

pattern-manner = 틀린 지도 { $count }개 모두에서 { $what }.
manner-route = 숫자는 맞고 경로만 틀렸습니다
manner-silent = 답을 내지 않고 끝납니다
manner-high-by = 답이 정답보다 정확히 { $by }만큼 큽니다
manner-low-by = 답이 정답보다 정확히 { $by }만큼 작습니다
manner-high = 답이 정답보다 큽니다
manner-low = 답이 정답보다 작습니다
manner-same = 똑같이 { PARTICLE($number, "을", "를") } 답으로 냅니다
manner-misses = 길이 있는데도 찾지 못합니다
manner-invents = 길이 없는데도 있다고 답합니다
manner-other-words = 출력이 채점기가 요구하는 형식의 답으로 시작하지 않습니다
manner-loses = 답이 정답보다 크거나, 길이 있는데도 찾지 못합니다
manner-cheats = 답이 정답보다 작거나, 길이 없는데도 있다고 답합니다
repair-letter = { $printed }→{ $read }
repair-backwards = 경로를 거꾸로 읽으면 정답이 됩니다
repair-letters = 경로의 글자를 바꿔 읽으면({ $letters }) 정답이 됩니다
repair-both = 경로를 거꾸로 읽고 글자도 바꾸면({ $letters }) 정답이 됩니다

pattern-resembles = 비교한 오답 { $failures }개 중 { $matches }개가 다음 실수의 결과와 같습니다: { $mistake }.
pattern-late-answer = 정답은 내지만 제한 시간 안에 끝나지 않습니다.
pattern-slow = { $cells }칸보다 작은 지도 { $maps }개는 모두 시간 안에 맞혔습니다. 배열 대신 map이나 set을 쓰는 등 칸마다 하는 일이 너무 많거나, 같은 칸을 여러 번 탐색하지 않나요?
pattern-long = 긴 지도에서만 실패합니다. 가로와 세로가 모두 { $side }보다 짧은 지도 { $maps }개는 모두 맞혔습니다. 배열, 자료형이나 반복 범위가 너무 작지 않나요?
pattern-large = 큰 지도에서만 실패합니다. { $cells }칸보다 작은 지도 { $maps }개는 모두 맞혔습니다. 배열, 큐, 스택이나 자료형이 너무 작지 않나요?
pattern-always-crashes = 시험한 지도 { $maps }개 모두에서 비정상 종료합니다. 입력을 위에 보이는 형식대로 읽나요?
pattern-condition = { $condition }는 시험한 지도 { $such }개 중 { $failures }개에서 실패하고, 나머지 { $others }개에서는 한 번도 실패하지 않습니다. { $question }
pattern-constant = 시험한 지도 { $maps }개 중 { $same }개에서 정답과 상관없이 답이 `{ $output }`입니다. 탐색이 도착점에 닿기는 하나요? 그 결과를 출력하거나 반환하나요?
pattern-silent = 시험한 지도 { $maps }개 중 { $same }개에서 답을 내지 않습니다. 결과를 출력하거나 반환하나요?
pattern-extra-lines = 채점기는 { $wanted }줄을 기대하는데 { $printed }줄을 출력합니다. 디버깅용 출력이 남아 있거나, 답을 낸 뒤에도 계속 실행되지 않나요?
pattern-extra = 정답 말고도 `{ $extra }` 같은 것을 더 출력하는데, 채점기는 출력 전체를 읽습니다. 디버깅용 출력이나 입력 안내 문구가 남아 있거나, 답을 낸 뒤에도 계속 실행되지 않나요?
pattern-exit-status = 정답을 출력한 뒤에야 실패합니다. 채점기는 종료 코드 0을 요구합니다.

when-at-least = { PARTICLE($what, "이", "가") } { $least } 이상일 때
when-no-escape = 갈 수 있는 길이 없을 때
when-wide = 지도의 가로가 세로보다 길 때
when-tall = 지도의 세로가 가로보다 길 때
when-oblong = 지도가 정사각형이 아닐 때
when-thin = 지도가 한 행이나 한 열뿐일 때
when-start-is-goal = 시작점이 곧 도착점일 때
when-start-elsewhere = 시작점이 { PARTICLE($cell, "이", "가") } 아닐 때
when-start-off-diagonal = 시작점의 행 번호와 열 번호가 다를 때
when-none = 지도에 `{ $it }` 칸이 없을 때
when-some = 지도에 `{ $it }` 칸이 있을 때
when-several = 지도에 `{ $it }` 칸이 둘 이상일 때
when-returns = 최적 경로가 시작점을 다시 지날 때
when-one-move = 최적 경로가 이동 한 번일 때
when-past-sides = 최적 경로의 이동 횟수가 가로와 세로의 합보다 많을 때
when-no-way = 닿을 수 없는 곳이 있을 때
when-overlap = 목록의 두 줄이 같은 칸을 덮을 때
when-asymmetric = 행과 열을 맞바꾸면 지도가 달라질 때
when-not-one = 지도에 `{ $it }` 칸이 없거나 둘 이상일 때
amount-height = 지도의 높이
amount-width = 지도의 너비
amount-side = 지도의 긴 변
amount-symbols = `{ $symbol }` 칸의 수
ask-special = 이 경우를 처리하나요?
ask-runs-out = 탐색이 아무것도 찾지 못하면 어떻게 되나요?
ask-start-blocks = 한 번 떠난 시작 칸을 다시 지날 수 있나요?
ask-gives-up = 너무 일찍 탐색을 포기하지 않나요?
ask-sides = 어딘가에서 가로와 세로가 바뀌지 않았나요?
ask-swapped = 어딘가에서 (행, 열)로 넣은 것을 (x, y)로 읽지 않나요?
ask-start = 시작점을 입력에서 찾지 않고 예제의 위치로 정해 두지 않았나요?
ask-start-assumed = 시작점이 그곳에 있다고 가정하지 않나요?
ask-some = 하나는 꼭 있다고 가정하지 않나요?
ask-one = 그중 하나만 기억하지 않나요?
ask-letter = 이 글자도 처리하나요?
ask-room = 배열, 자료형이나 반복 범위가 그에 비해 너무 작지 않나요?
ask-orders = 방문 순서마다 다시 탐색하지 않나요?
ask-each = 모두에서 한꺼번에 시작하지 않고 하나마다 따로 탐색하지 않나요?
ask-states = 더 나은 상태가 있어 필요 없는 상태까지 남겨 두지 않나요?
corner-top-left = 왼쪽 맨 위
corner-top-right = 오른쪽 맨 위
corner-bottom-left = 왼쪽 맨 아래
corner-bottom-right = 오른쪽 맨 아래

pattern-image = 같은 지도를 { $how } 정답은 그대로인데도 맞힙니다. 한쪽의 범위 검사나 이동이 틀렸거나, 어떤 칸에 먼저 닿은 경로가 더 나은 경로를 막지 않나요?
image-mirrored = 좌우로 뒤집으면
image-flipped = 위아래로 뒤집으면
image-transposed = 행과 열을 맞바꿔 넣으면

pattern-fixed-memory = 가장 작은 지도를 포함해 시험한 모든 지도에서 메모리를 너무 많이 씁니다. 크기가 고정된 배열이 필요 이상으로 크지 않나요?
pattern-equal-routes = 이 지도에는 길이가 같은 최단 경로가 아주 많은데, 벽을 세워 칸마다 경로를 하나만 남기면 바로 끝납니다. 같은 칸을 경로마다 다시 탐색하지 않나요? 방문 표시를 늦게(큐에서 꺼낼 때) 하거나, 하지 않거나, 도로 지우거나, 값이 같을 때도 큐에 다시 넣으면 그렇게 됩니다.
pattern-all-routes = 벽을 세워 이 지도의 순환로를 끊으면 바로 끝납니다. 방문 표시를 하지 않거나 도로 지워서, 순환로를 계속 돌거나 모든 경로를 시도하지 않나요?
pattern-back-and-forth = 순환로가 없어 왔다 갔다 할 수밖에 없는 작은 지도에서도 끝나지 않지만, 움직일 곳이 거의 없으면 끝납니다. 칸에 닿을 때마다 방문 표시를 하고, 그 표시를 검사하나요?
pattern-growth = 지도가 커질수록 { $name }이 늘어납니다: { $readings }. { $law }
pattern-driver = { $what }에 따라 { $name }이 늘어납니다. 같은 지도에서 { $many }일 때는 { $more }, { $few }일 때는 { $less }입니다. { $question }
growth-time = 실행 시간
growth-memory = 메모리 사용량
growth-seconds = { $time }초
growth-point = { $width }×{ $height }에서 { $cost }
growth-linear = 칸 수에 거의 비례합니다. 칸마다 하는 일이 너무 많지 않나요?
growth-power = 한 번의 탐색이라면 칸 수에 비례할 텐데, 그보다 빠르게 늘어납니다. 방문한 칸을 리스트에서 찾거나, 지도 전체를 거듭 훑지 않나요?
growth-exponential = 칸 수와는 비교할 수 없이 빠르게 늘어납니다. 방문 표시를 늦게 하거나 도로 지우지 않나요? 값이 같을 때도 큐에 다시 넣지 않나요?
growth-bytes = 한 칸에 약 { $bytes }바이트로, 너무 많이 씁니다. 더 작은 자료형이나 단순한 배열로 충분하지 않나요?
growth-copies = 칸 수보다 빠르게 늘어납니다. 칸마다 경로나 배열을 복사하거나, 같은 칸을 큐에 여러 번 넣지 않나요?
