### A program's own search, beside a right one.

trace-map = 탐색을 기록한 작은 지도:
trace-on-floor = { $floor }층 { $cell }

## What a true table measures.

trace-alone = { PARTICLE($hazard, "을", "를") } 무시했을 때 출발점에서의 거리
trace-arrival = { PARTICLE($hazard, "이", "가") } 닿는 시간
trace-counted = { $offset }부터 센 { $measure }
trace-from-goal = 도착점에서의 거리
trace-from-seeds = { $cells }에서의 거리
trace-from-sources = 가장 가까운 시작 칸에서의 거리
trace-from-start = 출발점에서의 거리
trace-region = { PARTICLE($cells, "이", "가") } 속한 영역
trace-worst = 출발점에서 가는 길의 최소 병목값

## Where the tables part.

trace-agrees = 탐색이 `{ $name }`에 넣는 값은 모든 칸에서 { $offset }부터 센 { PARTICLE($measure, "과", "와") } 일치합니다.
trace-agrees-elsewhere = 탐색이 `{ $name }`에 넣는 값은 시작하는 칸을 뺀 모든 칸에서 { $offset }부터 센 { PARTICLE($measure, "과", "와") } 일치합니다.
trace-blocked = { $line }번째 줄이 { PARTICLE($cell, "을", "를") } `{ $name }`에 넣지만, 그 칸에는 들어갈 수 없습니다.
trace-few-sources = { $line }번째 줄은 시작 칸 { $all }개 중 { $count }개에서만 탐색을 시작합니다. { PARTICLE($other, "이", "가") } 빠졌습니다.
trace-missed = { $cell }에서 { PARTICLE($measure, "은", "는") } { $right }밖에 안 되는데, { $line }번째 줄은 이 칸을 끝내 `{ $name }`에 넣지 않습니다.
trace-missed-region = { PARTICLE($cell, "은", "는") } { $measure } 안에 있는데, { $line }번째 줄은 이 칸을 끝내 `{ $name }`에 넣지 않습니다.
trace-outside = { $line }번째 줄이 지도 밖의 칸을 `{ $name }`에 넣습니다.
trace-start = { $line }번째 줄은 { $cell }에서 탐색을 시작하지만, 출발점은 { $place }입니다.
trace-stray = { $line }번째 줄이 { PARTICLE($cell, "을", "를") } `{ $name }`에 넣지만, 규칙대로라면 이 탐색은 그 칸에 닿을 수 없습니다.
trace-stray-region = { $line }번째 줄이 { PARTICLE($cell, "을", "를") } `{ $name }`에 넣지만, 그 칸은 { $measure } 밖에 있습니다.
trace-value = { $line }번째 줄이 `{ $name }`에서 { $cell }의 값을 { PARTICLE($value, "으로", "로") } 정하지만, 그 칸에서 { PARTICLE($measure, "은", "는") } { $right }입니다.

## How the search goes.

trace-depth-first = { $how } 가까운 칸부터가 아니라 깊이 우선으로 탐색합니다. 더 가까운 { $near }보다 { $far }에 먼저 닿습니다.
trace-recursion = `{ $name }` 함수가 { $line }번째 줄에서 자신을 호출하므로
trace-stack = { $line }번째 줄이 `{ $name }`에서 가장 나중에 넣은 항목을 꺼내므로
trace-repeat = { $line }번째 줄이 { PARTICLE($cell, "을", "를") } `{ $name }`에 세 번째로 넣습니다(모두 { $count }번 이상)
trace-late = { $repeat }. 큐에 넣을 때가 아니라 꺼낼 때에야 { $line }번째 줄에서 방문 표시를 합니다.
trace-repeats = { $repeat }.
trace-restarts = { $line }번째 줄은 한 칸에서 시작하는 탐색을 { $count }번 따로 합니다. 모든 시작 칸에서 동시에 한 번만 탐색하면 됩니다.
trace-tie = { $repeat }. { $line }번째 줄이 그 칸에 이미 있는 값을 다시 쓰므로, 값이 같을 때도 다시 큐에 넣는 것입니다.
trace-unmarked = { $repeat }. 이 탐색은 어떤 표나 집합에도 그 칸의 방문 표시를 하지 않습니다.

## Captions.

trace-own = 내 `{ $name }`
trace-own-counts = `{ $name }`에 들어간 횟수
trace-own-marks = 내 `{ $name }`에 들어간 칸(*로 표시)
trace-own-order = `{ $name }`에 들어간 순서
trace-true = 실제 값: { $measure }
trace-true-from = 실제 값: { $offset }부터 센 { $measure }
replay-line = { $line }번째 줄
replay-parting = 어긋나는 칸
replay-reached = 닿은 칸
