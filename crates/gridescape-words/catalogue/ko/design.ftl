### `check`, `verify` and `generate`.

## check

check-rules = 규칙
check-best = 최적 경로
check-routes = 경로 수
check-slack = 여유 시간
check-forced = 외길 비율
check-difficulty = 난이도
check-trap = 함정
check-unused = 안 쓰는 것
check-unreachable = 못 가는 곳
check-cut-off = 끊기는 곳
check-hint = 힌트
check-none = 없음
check-none-because = 없음: { $reason }
check-route = { $best }: { $route }
check-over = { $routes }개 초과
check-second = { $routes } (다른 경로: { $second })
check-any-wait = 얼마든지 기다려도 됩니다
check-forced-share = 전체 이동의 { $percent }%
check-random-player = { $difficulty }: 아무렇게나 움직이면 약 { $moves }번 만에 탈출합니다
check-unrated = 계산량이 너무 많아 구하지 않았습니다
check-cells = { $count }칸
check-marked = { $cells }, { $mark } 표시
check-first = { $cells }, 첫 칸은 { $first }
check-start-trap = 시작점부터 함정입니다
check-trap-after = { $route } 이동 뒤. { $cells }
check-more = 그 밖에 { $more }개
check-kept-from = { $hazard } 때문에 갈 수 없는 { $cells }
check-thing = { $cell }의 { $noun }
check-colored = { $color } { $noun }
check-color = `{ $key }` 열쇠로는 { $cell }의 `{ $door }` 문이 열리지 않습니다. 색 이름은 대소문자까지 같아야 합니다
check-failed = 실패
check-unsolvable = 탈출할 수 없습니다
check-wrong-par = 기준 기록(par)은 { $par }인데 최단 기록은 { $time }입니다
check-not-unique = 최적 경로가 여럿입니다
check-has-trap = 함정이 있습니다
check-case = { $file }, { $case }번째 지도
check-tally = 레벨 { $levels }개를 검사해 { $failed }개가 실패했습니다
check-tally-skipped = { $tally }. 그중 { $skipped }개는 읽을 수 없거나 너무 큽니다.
check-skipped = 입력 { $skipped }개를 검사하지 못했습니다

## verify

moves-too-long = 경로가 { $most }바이트를 넘습니다
moves-unreadable = 경로를 읽을 수 없습니다
moves-bad-jump = 경로의 { $place }번째 글자에서 시작하는 점프는 (2,-1)처럼 써야 합니다
moves-unknown = 경로의 { $place }번째 글자가 { $found }입니다. U, D, L, R이나 위, 아래, 왼쪽, 오른쪽, 또는 화살표로 쓰세요
moves-mixed = 경로의 { $place }번째 글자에서 ^, v, <, > 표기가 다른 표기와 섞였습니다
moves-foreign-jump = { $number }번째 이동인 { $jump } 점프는 이 레벨에 없습니다
verify-on-move = { $number }번째 이동({ $last })
verify-no-move = 이동 없음
verify-ending = { $word }: { $when }, { $cell }, { $instant }.
verify-burned = 이 칸에는 { $instant }부터 { PARTICLE($hazard, "이", "가") } 있습니다.
verify-off-map = 지도 밖으로 떨어집니다.
verify-hole = 이 칸은 구멍입니다.
verify-endless = 멈추지 못하고 같은 자리를 끝없이 돕니다.
verify-overrun = 탈출한 뒤에도 { PARTICLE($moves, "이", "가") } 남아 있습니다.
verify-unfinished = 탈출하기 전에 경로가 끝납니다.
verify-too-large = 레벨이 너무 커서 최단 기록은 구하지 못했습니다.
verify-best = 최적 경로입니다.
verify-extra-moves = 최단 기록이지만 { PARTICLE($extra, "을", "를") } 줄일 수 있습니다.
verify-extra-time = 최단 기록 { $best }보다 { $extra } 더 걸립니다.
verify-edge = 지도 밖으로 나가는 이동이어서 할 수 없습니다.
verify-forbidden = 여기서는 규칙상 할 수 없는 이동입니다.
verify-effect = { $thing }({ $effect })
verify-blocked = 할 수 없는 이동입니다. 가려는 곳은 { $thing }입니다.

## generate

order-ice = 얼음
order-fire = 불
order-levers = 레버
order-keys = 열쇠
order-barriers = 장벽
order-portals = 포털
order-arrows = 화살표
order-one-ways = 일방통행 칸
order-size = { $width }×{ $height } 지도는 만들 수 없습니다. 칸은 1개부터 { $most }개까지 됩니다
order-range = 범위는 작은 값부터 큰 값 순서로 써야 합니다
order-rule = `{ $name }` 문제에는 { PARTICLE($rule, "이", "가") } 없습니다
order-sides = `{ $name }` 문제의 테스트는 { $width }×{ $height } 크기로 만들 수 없습니다. { $cause }
order-test-size = 층과 케이스를 모두 합하면 { $most }칸이 넘습니다
order-no-goal = `{ $name }` 문제에는 경로를 찾을 도착점이 없습니다
order-solvable = `{ $name }` 문제의 지도는 언제나 탈출할 수 있어야 합니다
order-cells = { $needed }칸이 필요한데 { $size } 지도는 { $cells }칸뿐입니다
order-time-is-moves = 이동마다 1초가 걸리므로 { $moves }번 움직여서 { $time }초가 될 수 없습니다
order-few = 적어도 { $least }번은 움직여야 합니다
order-many = 이런 { $size } 지도의 최적 경로는 이동 { $most }번을 넘을 수 없습니다
order-quick = 적어도 { $least }초는 걸립니다
order-slow = 이런 경로는 { $most }초를 넘을 수 없습니다

fault-lacks = { PARTICLE($rule, "을", "를") } 놓을 자리가 없습니다
fault-moves = 이동이 { $ordered }번이 아니라 { $found }번입니다
fault-time = 기록이 { $ordered }초가 아니라 { $found }초입니다
fault-or-more = { $least } 이상
fault-difficulty = 난이도가 { $found }입니다(목표는 { $ordered })
fault-unrated = 너무 커서 난이도를 구할 수 없습니다
fault-routes = 최적 경로가 여럿입니다
fault-trap = 함정이 있습니다
fault-slack = 불이 있어도 { $slack }초나 기다릴 수 있습니다
fault-no-threat = 불이 위협이 되지 않습니다
fault-idle = 없어도 그만인 { PARTICLE($rule, "이", "가") } 있습니다
fault-robust = 한 칸만 바꿔서는 탈출을 막을 수 없습니다
fault-short = 지도 크기에 비해 경로가 짧습니다
fault-forced = 고를 것이 없는 이동이 너무 많습니다
fault-waste = 갈 수 없는 땅이 너무 많습니다

generate-size = 12x9처럼 너비와 높이를 쓰세요
generate-range = 수 하나를 쓰거나, 10-14처럼 작은 값부터 범위를 쓰세요
generate-tried = 지도 { $maps }개 시도
generate-difficulty = 난이도 { $figure }
generate-no-folder = { $path } 경로는 폴더가 아닙니다
generate-folder = { $path } 폴더를 만들 수 없습니다
generate-exists = { $path } 파일이 이미 있습니다. 전에 만든 파일을 덮어쓰려면 --force를 붙이세요
generate-unmet = 조건을 맞추지 못했습니다
generate-tally = { $count }개 중 { $made }개 완성
generate-repeats = { $seconds }초 동안 찾았지만 이미 만들었거나 제외한 레벨만 나왔습니다
generate-out-of-time = { $seconds }초 동안 찾지 못했습니다. --budget으로 시간을 늘릴 수 있습니다
generate-nearest = 가장 가까운 레벨: { $faults }.
order-impossible = 맞출 수 없는 조건입니다: { $cause }
order-stopped = 조건을 맞추기 전에 탐색을 멈췄습니다
order-unknown-rule = `{ $name }` 규칙은 없습니다. 쓸 수 있는 규칙: { $rules }
order-no-levels = `{ $name }` 문제는 탈출을 묻지 않으므로 레벨이 없습니다. 테스트는 `generate --suite`로 만듭니다
