### The known mistakes. Each is a noun phrase for the kind of solution that makes it.

## Fire, water and monsters

mistake-fire-tie = { PARTICLE($hazard, "과", "와") } 동시에 같은 칸에 들어가도 된다고 보는 풀이
mistake-fire-leaving = { PARTICLE($hazard, "이", "가") } 닿는 순간에는 그 칸을 떠날 수 없다고 보는 풀이
mistake-fire-early = { PARTICLE($hazard, "이", "가") } 모든 칸에 한 걸음 먼저 닿는다고 보는 풀이
mistake-fire-unreached = { PARTICLE($hazard, "이", "가") } 끝내 닿지 못하는 칸을 처음부터 위험한 칸으로 보는 풀이
mistake-fires-in-turn = { PARTICLE($hazard, "을", "를") } 출발점마다 따로 움직이고, 칸마다 처음 적은 시각을 그대로 두는 풀이
mistake-fire-diagonal = { PARTICLE($hazard, "이", "가") } 대각선으로도 움직인다고 보는 풀이
mistake-fire-goal-only = { $hazard }보다 먼저 가는지를 도착점에서만 확인하는 풀이
mistake-fire-crosses-exit = { PARTICLE($hazard, "이", "가") } 출구를 지나갈 수 있다고 보는 풀이
mistake-fire-enters-exit = { PARTICLE($hazard, "이", "가") } 출구에 들어갈 수 있다고 보는 풀이
mistake-fire-no-tie = { PARTICLE($hazard, "과", "와") } 동시에 도착점에 닿으면 안 된다고 보는 풀이
mistake-last-fire = { PARTICLE($hazard, "을", "를") } 마지막 출발점에서만 움직이는 풀이
mistake-first-fire = { PARTICLE($hazard, "을", "를") } 첫 출발점에서만 움직이는 풀이
mistake-fire-through-walls = { PARTICLE($hazard, "이", "가") } 벽을 통과한다고 보는 풀이
mistake-fire-still = { PARTICLE($hazard, "이", "가") } 제자리에 머문다고 보는 풀이
mistake-fire-scan = { PARTICLE($hazard, "을", "를") } 찾는 열 반복문을 행의 개수까지만 도는 풀이

## Charges

mistake-wall-breaks = 벽 부수기
mistake-jumps = 점프
mistake-charges = 기회
mistake-charges-forgotten = 남은 { $uses } 횟수와 상관없이 칸을 방문 처리해서, 횟수를 아끼고 늦게 도착한 경로를 버리는 풀이
mistake-charges-flag = { PARTICLE($uses, "을", "를") } 썼는지만 기록하고 몇 번 썼는지는 구분하지 않는 풀이
mistake-charges-old-layer = 점프해서 도착한 칸을 점프하기 전의 횟수로 방문 처리하는 풀이
mistake-charges-fewer = { PARTICLE($uses, "을", "를") } 허용된 것보다 한 번 적게 쓸 수 있다고 보는 풀이
mistake-charges-more = { PARTICLE($uses, "을", "를") } 허용된 것보다 한 번 더 쓸 수 있다고 보는 풀이
mistake-charges-at-least-one = 허용된 횟수가 0이어도 { PARTICLE($uses, "을", "를") } 한 번 쓰는 풀이
mistake-charges-all-used = { PARTICLE($uses, "을", "를") } 남김없이 쓴 경로만 답으로 치는 풀이
mistake-charges-last-resort = 다른 길이 없을 때만 { PARTICLE($uses, "을", "를") } 쓰는 풀이
mistake-charges-unused = { PARTICLE($uses, "을", "를") } 전혀 쓰지 않는 풀이
mistake-barrier-erased = 한 경로가 부순 벽을 지도에서 지워, 다른 경로도 그냥 지나가게 하는 풀이
mistake-charges-shared = 벽을 부순 횟수 하나를 모든 경로가 함께 쓰는 풀이
mistake-barrier-thick = 벽을 연달아 두 번 부수지 못하는 풀이

## Headings and turns

mistake-heading-forgotten = 방향과 상관없이 칸마다 최솟값 하나만 기록해서, 더 유리한 방향으로 도착한 경로를 버리는 풀이
mistake-heading-axis = 가로로 왔는지 세로로 왔는지만 기록하고 어느 쪽에서 왔는지는 구분하지 않는 풀이
mistake-never-reverses = 뒤로 돌지 못하는 풀이
mistake-reverses = 뒤로 돌아도 된다고 보는 풀이
mistake-facing-free = 첫걸음은 돌지 않고도 어느 쪽으로든 갈 수 있다고 보는 풀이
mistake-reverse-cheap = 180도 회전을 90도 회전 한 번으로 치는 풀이
mistake-facing = 처음에 { PARTICLE($way, "을", "를") } 보고 있다고 보는 풀이
mistake-turns-free = 어느 쪽으로든 비용 없이 돌 수 있다고 보는 풀이

## Levers, keys and doors

mistake-exit-blocks = `{ $lever }`에 들르기 전에는 출구를 지나갈 수 없다고 보는 풀이
mistake-lever-ignored = `{ $lever }`에 들르지 않고 나가는 풀이
mistake-no-revisit = 한 번 지난 칸에 다시 들어가지 못하는 풀이
mistake-item-count = 무엇을 모았는지가 아니라 몇 개를 모았는지로 상태를 구분하는 풀이
mistake-greedy = 늘 가장 가까운 것부터 모으러 가는 풀이
mistake-doors-ignored = 열쇠 없이도 문을 지나가는 풀이
mistake-doors-shut = 문을 끝내 열지 못하는 풀이
mistake-key-last-resort = 다른 길이 없을 때만 열쇠를 가지러 가는 풀이
mistake-key-always = 열쇠에 닿을 수 있으면 반드시 가지러 가는 풀이
mistake-keys-used-up = 문을 열면 열쇠가 없어진다고 보는 풀이
mistake-keys-shared = 열쇠 꾸러미 하나를 모든 경로가 함께 쓰는 풀이
mistake-last-door = 문 `{ $door }`만은 열쇠 없이도 지나가는 풀이
mistake-last-key = 열쇠 `{ $key }`만은 줍지 못하는 풀이
mistake-any-key = 아무 열쇠로나 모든 문을 여는 풀이
mistake-second-key = 이미 가진 열쇠를 다시 밟으면 그 열쇠를 잃는 풀이
mistake-latest-key = 마지막에 주운 열쇠만 들고 있는 풀이
mistake-key-erased = 한 경로가 주운 열쇠를 지도에서 지워, 다른 경로는 줍지 못하게 하는 풀이
mistake-door-erased = 한 경로가 연 문을 지도에서 지워, 다른 경로도 그냥 지나가게 하는 풀이
mistake-keyless-door = 열쇠가 지도에 없는 문은 열려 있다고 보는 풀이

## Slides

mistake-track-blocks = 앞선 이동이 지나간 칸을 다시 가로지르지 못하는 풀이
mistake-track-marked = 앞서 미끄러져 지나간 칸에는 멈추지 못하는 풀이
mistake-edge-stops = 낭떠러지인 가장자리에서 미끄러짐이 멈춘다고 보는 풀이
mistake-edge-kills = 가장자리에서 미끄러짐이 멈추지 않는다고 보는 풀이
mistake-wins-in-passing = 도착점에 멈추지 않고 지나가기만 해도 성공으로 치는 풀이
mistake-slides-over-exit = 뒤에 벽이 없으면 출구를 미끄러져 지나친다고 보는 풀이
mistake-hole-stops = 구멍이 벽처럼 미끄러짐을 멈춘다고 보는 풀이
mistake-hole-is-ice = 구멍 위를 미끄러져 지나가는 풀이
mistake-counts-cells = 이동 횟수 대신 지나간 칸 수를 세는 풀이
mistake-counts-slides = 지나간 칸 대신 미끄러진 횟수를 세는 풀이
mistake-last-cell-free = 미끄러지다 멈춘 칸의 비용을 더하지 않는 풀이
mistake-free-slide = 비용이 0인 미끄러짐을 건너뛰는 풀이

## The order of the search, and the answer

mistake-first-arrival = 칸의 값을 큐에서 꺼낼 때가 아니라 넣을 때 확정하는 풀이
mistake-early-exit = 도착점을 큐에서 꺼낼 때가 아니라 넣을 때 탐색을 끝내는 풀이
mistake-no-requeue = 칸의 값을 더 작게 고치고도 그 칸을 큐에 다시 넣지 않는 너비 우선 탐색
mistake-table-down-right = 오른쪽과 아래쪽으로만 채우는 표, 또는 칸의 비용을 더 작게 고치고도 그 칸에서 다시 나아가지 않는 탐색
mistake-fewest-moves = 비용이 가장 적은 경로 대신 이동 횟수가 가장 적은 경로를 찾는 너비 우선 탐색
mistake-depth-first = 처음 찾은 경로를 답으로 삼는 깊이 우선 탐색
mistake-memoised = 지나온 경로가 다른 칸을 막고 있을 때 구한 결과를 그 칸의 값으로 저장해 두는 깊이 우선 탐색
mistake-start-is-goal = 시작점이 곧 도착점인 경우를 놓치는 풀이
mistake-zero = 결과가 0이면 탈출할 수 없다고 보는 풀이
mistake-cap-strict = 제한을 1만큼 더 엄격하게 적용하는 풀이
mistake-table-unreached = 닿을 수 없는 빈칸에 0을 출력하는 풀이
mistake-table-walls = 탐색이 닿지 않은 벽을 닿을 수 없는 칸으로 출력하는 풀이

## Bounds, moves and places

mistake-column-bound = 열 번호를 세로 길이와 비교해 범위를 검사하는 풀이
mistake-row-bound = 행 번호를 가로 길이와 비교해 범위를 검사하는 풀이
mistake-line-added = 범위 검사에서 { $line } 너머 한 줄까지 허용한 풀이
mistake-line-unused = 범위 검사에서 { PARTICLE($line, "을", "를") } 빠뜨린 풀이
mistake-wraps = 인덱스 -1을 타고 지도 반대편으로 넘어가는 풀이
mistake-rows-run-on = 한 행의 끝에서 다음 행의 처음으로 넘어가는 풀이
mistake-never-moves = { $way }으로는 움직이지 못하는 풀이
mistake-down-and-right = 아래쪽과 오른쪽으로만 움직이는 풀이
mistake-never-jumps = 이동 표에서 (아래, 오른쪽) = { $jump } 이동을 빠뜨린 풀이
mistake-floor-before = 바로 앞 층으로는 가지 못하는 풀이
mistake-floor-after = 바로 다음 층으로는 가지 못하는 풀이
mistake-floor-wraps = 인덱스 -1을 타고 첫 층에서 마지막 층으로 넘어가는 풀이
mistake-diagonal = 대각선으로도 움직이는 풀이
mistake-blocked-start = 시작점이 막혀 있는지 확인하지 않는 풀이
mistake-goal-unbroken = 도착점이 벽이면 부수고 들어가지 못하는 풀이
mistake-goal-free = 도착점이 벽이어도 부수는 횟수를 쓰지 않고 들어가는 풀이
mistake-blocked-goal = 도착점이 막혀 있는지 확인하지 않는 풀이
mistake-places-swapped = 좌표의 행과 열을 바꿔 읽는 풀이
mistake-start-top-left = 늘 왼쪽 맨 위 칸에서 출발하는 풀이
mistake-start-swapped = 시작점의 행과 열을 바꿔 쓰는 풀이
mistake-start-blocks = 한 번 떠난 시작점을 벽으로 취급하는 풀이
mistake-last-exit = 마지막 출구만 아는 풀이
mistake-first-exit = 첫 출구만 아는 풀이
mistake-border-start = 시작점이 가장자리에 있어 바로 탈출하는 경우를 놓치는 풀이
mistake-side-missed = { $line }에서는 탈출하지 못하는 풀이
mistake-entrance-exit = 시작점이 가장자리에 있으면 이미 탈출했다고 보는 풀이
mistake-entrance-again = 가장자리의 시작점에서 한 걸음 나갔다 돌아온 것을 탈출로 치는 풀이
mistake-way-up = 위쪽
mistake-way-down = 아래쪽
mistake-way-left = 왼쪽
mistake-way-right = 오른쪽
mistake-top-row = 맨 위 행
mistake-bottom-row = 맨 아래 행
mistake-left-column = 맨 왼쪽 열
mistake-right-column = 맨 오른쪽 열
mistake-eight-way = 대각선 칸도 이웃으로 보는 풀이
mistake-four-way = 대각선 칸을 이웃에서 빠뜨린 풀이
mistake-first-cell-only = 영역마다 첫 칸에서 한 번만 탐색하는 풀이
mistake-first-cell-twice = 첫 칸에 방문 표시를 하지 않아 그 칸을 두 번 세는 풀이
mistake-first-level = 수위를 허용되는 가장 낮은 높이부터만 살펴보는 풀이
mistake-first-region = 첫 영역만 탐색하는 풀이
mistake-first-source = 첫 번째 시작 칸에서만 퍼뜨리는 풀이
mistake-first-two-regions = 다른 영역이 있어도 처음 두 영역만 잇는 풀이
mistake-floors-run-on = 위아래 층으로 바로 가지 않고, 한 층의 마지막 행을 다음 층의 첫 행과 이어 붙인 풀이
mistake-last-source = 마지막 시작 칸에서만 퍼뜨리는 풀이
mistake-lone-cell = 한 칸짜리 영역의 크기를 0으로 세는 풀이
mistake-no-empty = 셀 것이 없을 때 `{ $word }` 답을 내지 않는 풀이
mistake-no-rain = 아무 칸도 잠기지 않는 수위를 살펴보지 않는 풀이
mistake-nothing-to-reach = 더 퍼질 칸이 처음부터 없는 지도를 실패로 보는 풀이
mistake-one-more-second = 마지막 단계를 한 번 더 세어 답이 1 큰 풀이
mistake-only-down-and-right = 아래와 오른쪽으로만 가는 풀이
mistake-sides-swapped = 가로와 세로 길이를 서로 바꿔 읽는 풀이
mistake-sizes-merged = 같은 수를 목록에 한 번만 넣는 풀이
mistake-sorted-as-text = 수를 문자열로 정렬해 10이 9보다 앞에 오는 풀이
mistake-source-by-source = 모든 시작 칸에서 한꺼번에 퍼뜨리지 않고 하나씩 차례로 탐색하는 풀이
mistake-start-height = 첫 칸의 높이를 빼고 계산하는 풀이
mistake-two-sweeps = 영역마다 두 번만 탐색하는 풀이(순환이 없을 때만 맞는 방법)
mistake-unreached = 끝내 닿지 못한 칸이 있는지 확인하지 않는 풀이
mistake-unsorted = 목록을 정렬하지 않는 풀이
mistake-both-bounds = 범위 검사에서 가로와 세로 길이를 서로 바꿔 쓴 풀이
