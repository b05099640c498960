### What the commands share: errors, flags, files, and `solve`.

unknown-language = 언어는 `en`과 `ko` 중에서 고를 수 있습니다
cannot-write = { $path } 파일을 쓸 수 없습니다
write-no-folder = { $name } 파일을 쓸 수 없습니다. 폴더가 없습니다
write-is-folder = { $name }에 쓸 수 없습니다. 파일이 아니라 폴더입니다
write-twice = 두 출력이 같은 파일({ $name })을 가리킵니다. 서로 다른 파일을 지정하세요
write-is-input = { $name } 파일은 { $role }입니다. 다른 파일을 지정하세요
write-other-kind = { $name } 파일이 이미 있는데 { PARTICLE($noun, "이", "가") } 아닙니다. 다른 이름을 쓰거나 그 파일을 먼저 지우세요
role-input = 입력
role-program = 시험할 프로그램
role-right = 정답 프로그램
kind-level = 레벨
kind-input = `{ $name }` 문제의 입력
kind-answer = `{ $name }` 문제의 답
kind-picture = { $name } 그림

## A problem's own words

unit-seconds = { $count }초
unit-minutes = { $count }분
unit-moves = 이동 { $count }번
unit-cost = 비용 { $count }
unit-turns = 회전 { $count }번
unit-cells = { $count }칸
instant-second = { $clock }초
instant-minute = { $clock }분
instant-move = { $clock }번째 이동
instant-cost = 비용 { $clock }
instant-turn = { $clock }번째 회전
instant-cell = 거리 { $clock }
instant-day = { $clock }일째
escape-in = { $time } 만에 탈출
escape-at = { PARTICLE($time, "으로", "로") } 탈출
escape-with = { PARTICLE($time, "으로", "로") } 탈출
hazard-fire = 불
hazard-water = 물
hazard-monsters = 몬스터
escape-none = 탈출 불가
unit-charges = 기회 { $count }번
unit-days = { $count }일
charges-left = { $charges } 남음
attempt-cut-off = 최선의 시도는 { $instant }에 { $cell }에서 { $hazard }에 가로막힙니다
attempt-stuck = 최선의 시도도 { $instant }에 닿는 { $cell }보다 가까이 가지 못합니다
outcome-endless = 무한 반복
outcome-unfinished = 진행 중
outcome-escaped = 탈출
outcome-burned = 불에 탐
outcome-drowned = 물에 빠짐
outcome-caught = 붙잡힘
outcome-fell = 추락
outcome-blocked = 막힘
outcome-overrun = 탈출 뒤에 이동이 남음
route-cut = { $moves }… (전체는 --json으로 볼 수 있습니다)

## The rules of a header

rule-walk = 걷기
rule-straight = 직진
rule-quarter = 좌우 회전
rule-reverse = 뒤로 돌기
rule-forbidden = { $action } 금지
rule-adds = { $action } 한 번에 { $time } 추가
rule-facing = { PARTICLE($way, "을", "를") } 보고 출발
rule-items = 아이템을 모두 모으면 성공
rule-spent-keys = 문을 열 때마다 열쇠를 하나 쓰며, 연 문은 계속 열려 있음
rule-knight = 나이트 점프
rule-diagonal = 대각선 점프
rule-stairs = { $floors }개 층 사이 오르내리기
rule-offsets = { $offsets } 점프
rule-many-jumps = 점프 { $count }가지
rule-mixed-jumps = 비용이 제각각인 점프 { $count }가지
rule-jump-price = { $jump } ({ $price } 소모)
way-up = 위쪽
way-down = 아래쪽
way-left = 왼쪽
way-right = 오른쪽

## Errors

label-error = 오류
label-note = 참고
label-hint = 힌트
error-place = { $line }번째 줄 { $column }번째 글자
error-read = { $name } 파일을 읽을 수 없습니다
error-nearest-format = 맞는 형식이 없습니다. 가장 가까운 형식은 `{ $name }`이며, 다른 형식은 --format으로 지정하세요
hint-format = --format으로 하나를 고르세요
hint-max-states = --max-states로 한도를 높일 수 있습니다
system-not-found = 그런 파일이나 폴더가 없습니다
system-denied = 권한이 없습니다
system-is-folder = 파일이 아니라 폴더입니다
system-not-folder = 경로에 폴더가 아닌 것이 있습니다
system-full = 디스크에 남은 공간이 없습니다
system-address-in-use = 이미 사용 중인 주소입니다

## compare

algorithm-dfs-visited = DFS (방문 표시)
algorithm-dfs-best = DFS (최단 거리 갱신)
algorithm-dijkstra = 다익스트라
algorithm-floyd-warshall = 플로이드–워셜
compare-algorithm = 알고리즘
compare-answer = 답
compare-optimal = 최적
compare-expanded = 탐색한 상태
compare-elapsed = 걸린 시간
compare-complexity = 복잡도
compare-no-escape = 탈출 불가
compare-skipped = 건너뜀
compare-stopped = 중단
compare-yes = 예
compare-no = 아니요
compare-key = V는 상태 수, E는 상태 사이의 이동 수, T는 가장 늦은 도착 시각입니다.
compare-note = { $mistake } { $reason }
compare-missed = { $hazard }보다 늦게 도착해 탈출 경로를 놓칩니다.
compare-slow = 찾은 경로는 최적 경로보다 { $extra }만큼 더 듭니다.
compare-slow-route = 찾은 경로({ $route })는 최적 경로보다 { $extra }만큼 더 듭니다.
compare-fewer-moves = 이동 횟수만 세는데, 이 지도에서는 { $best }짜리 경로가 { $moves }짜리 경로보다 낫습니다.
compare-same-moves = 최적 경로도 { $moves }인데, 횟수가 같으면 먼저 찾은 경로를 택합니다.
compare-marked-late = { $cell }에 처음 닿은 { $late }에 방문 표시를 해 버려서, { $soon }에 닿는 길을 쓰지 못합니다.
compare-first-escape = 처음 찾은 탈출 경로에서 탐색을 멈춥니다.
compare-limit = 시간이 모자랍니다.
compare-budget = { $note } --budget으로 늘릴 수 있습니다.
compare-memory = 메모리가 모자랍니다. 한도는 1 GiB입니다.
compare-cube = 상태 { $states }개에 연산이 { $steps }번 필요해, 1초에 10억 번씩 계산해도 약 { PARTICLE($time, "이", "가") } 걸립니다.
compare-cube-at-least = 처음 찾은 { $cost }
compare-hours = { $count }시간
compare-minutes = { $count }분
compare-seconds = { $count }초

## solve and draw

solve-map = { $name }의 { $number }번째 지도
solve-engine = { $number }번째 지도: { $engine } 엔진
solve-case = { $name }, 케이스 { $number }
solve-rules = 규칙: { $rules }
solve-event = { $instant }: { $cell }에서 { $what }
solve-spent = { $spent } 사용 ({ $left }번 남음)
solve-answer = 채점기가 기대하는 출력: { $answer }
solve-more = 그 밖에 { $more }건
solve-too-large = 시작점은 { $start }입니다. 지도가 너무 커서 여기에 보일 수 없습니다. `gridescape draw`로 그림을 만들 수 있습니다.
solve-times-too-large = 칸이 너무 많아 시각을 여기에 보일 수 없습니다. `gridescape draw --times`로 그림을 만들 수 있습니다.
draw-no-font = 한글 글꼴이 설치되어 있지 않아 그림은 영어로 그렸습니다
draw-folder = { $folder }: 폴더는 레벨들을 풀이 없이 한 장에 모아 그립니다. 그 옵션을 쓰려면 파일 하나를 지정하세요
