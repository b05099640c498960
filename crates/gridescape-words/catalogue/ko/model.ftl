### Cells, tiles, routes and reasons for no escape.

cell = { $row }행 { $column }열
list-comma = { $first }, { $next }
list-and = { PARTICLE($first, "과", "와") } { $last }
list-or = { $first } 또는 { $last }

level-empty = 지도에 칸이 하나도 없습니다
level-too-large = { $width }×{ $height } 지도는 너무 큽니다. 칸은 { $cells }개, 한 변은 { $side }칸까지 됩니다
level-off-map = { $cell }은 지도 밖입니다
level-cost = 비용이 { $cost }초인 타일이 있습니다. 비용은 { $most }초까지 됩니다
level-not-ground = 바닥과 얼음에만 요소를 놓을 수 있고, 불에 타지 않거나 무너지는 칸으로 만들 수 있습니다
level-not-fragile = 무너지는 칸에는 시작점, 레버, 열쇠만 놓을 수 있습니다
level-kinds = 요소가 있거나 불에 타지 않거나 무너지거나 비용이 9보다 큰 타일이 { $most }가지를 넘습니다
level-no-start = 지도에 시작점이 없습니다
level-two-starts = 시작점이 둘입니다. 하나는 { $first }, 다른 하나는 { $second }에 있습니다
level-no-exit = 지도에 출구가 없습니다
level-needless-exit = `win = "items"`인 레벨에는 출구가 없어야 하고, `edge`는 `wall`이나 `void`여야 합니다
level-unpaired = { $cell }에 있는 것과 종류와 색이 같은 칸이 꼭 둘이어야 합니다
level-seconds = { $seconds }초가 걸리는 이동이 있습니다. { $most }초까지 됩니다
level-charges = 기회 { $charges }번은 너무 많습니다. { $most }번까지 됩니다
level-jumps = 점프가 { $most }가지를 넘습니다
level-bad-jump = [{ $down }, { $right }] 점프는 쓸 수 없습니다. 1칸에서 { $most }칸 사이로 움직여야 합니다
level-jump-twice = [{ $down }, { $right }] 점프가 두 번 나옵니다

route-bad-jump = 경로의 { $place }번째 글자에서 시작하는 점프는 (2,-1)처럼 써야 합니다
route-bad-letter = 경로의 { $place }번째 글자가 { $found }입니다. U, D, L, R 중 하나여야 합니다

terrain-wall = 벽
terrain-hole = 구멍
terrain-floor = 바닥
terrain-ice = 얼음
feature-start = 시작점
effect-start = 여기서 출발합니다
feature-exit = 출구
effect-exit = 여기서 멈추면 탈출합니다
feature-lever = 레버
effect-lever = 탈출하기 전에 당겨야 합니다
feature-key = 열쇠
effect-key = 같은 색 문을 엽니다
feature-door = 문
effect-door = 같은 색 열쇠가 있어야 지나갑니다
feature-fire = 불
effect-fire = 1초에 한 칸씩 번집니다
feature-barrier = 장벽
effect-barrier = 들어갈 때마다 기회를 한 번 씁니다
feature-one-way = 일방통행 칸
effect-one-way = 가리키는 방향으로만 들어갈 수 있습니다
feature-arrow = 화살표
effect-arrow = 가리키는 방향으로 밀어 보냅니다
feature-portal = 포털
effect-portal = 같은 색의 다른 포털로 곧바로 옮겨 갑니다
feature-block = 상자
effect-block = 바로 옆에서 밀 수 있고, 구멍에 넣으면 구멍이 메워집니다

too-many-states = 레벨이 너무 커서 탐색할 수 없습니다. 상태가 { $budget }개를 넘습니다
obstacle-the-fire = 불
obstacle-lever-burns = { $hazard } 때문에 { $cell }의 레버까지 갈 수 없습니다
obstacle-fire = { PARTICLE($hazard, "이", "가") } 모든 출구에 먼저 닿거나, 출구로 가는 길을 막습니다
obstacle-lever = { $cell }의 레버는 막혀 있거나 갈 수 없는 곳에 있습니다
obstacle-exit = 모든 출구가 막혀 있거나 갈 수 없는 곳에 있습니다
obstacle-no-stop = 출구 위를 미끄러져 지나갈 수는 있지만 그 위에 멈출 수는 없습니다
obstacle-no-way-back = 레버를 모두 당긴 뒤 출구에 멈추는 경로가 없습니다
obstacle-items-burn = { $hazard } 때문에 아이템을 모두 모을 시간이 없습니다
obstacle-key = { $cell }의 열쇠는 막혀 있거나 갈 수 없는 곳에 있습니다
obstacle-no-round = 아이템을 모두 모은 뒤 멈추는 경로가 없습니다
obstacle-charges = 기회가 모자랍니다. 더 있었다면 길이 있습니다
obstacle-turn = 어느 길로 가든 금지된 방향 전환이 필요합니다
obstacle-one-way = 일방통행 칸이 길을 막습니다. 그 칸들이 없다면 길이 있습니다
obstacle-keys = 열쇠가 모자랍니다. 열쇠가 없어지지 않는다면 길이 있습니다
obstacle-fragile = 어느 길로 가도 이미 무너진 칸을 다시 지나야 합니다
obstacle-blocks = 상자를 어떻게 밀어도 길이 열리지 않습니다. 상자가 없다면 길이 있습니다
obstacle-no-move = 시작점에서 할 수 있는 이동이 없습니다
obstacle-no-exit = 지도에 들어갈 수 있는 출구가 없습니다
