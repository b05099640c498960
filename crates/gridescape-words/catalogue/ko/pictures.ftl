### Pictures, and maps on a terminal.

picture-extension = { $path }에 무엇을 써야 할지 알 수 없습니다. 파일 이름을 .svg, .png, .gif 중 하나로 끝내세요

ending-overrun = { $escape }, 남은 이동 { $extra }번
ending-blocked = { $instant }에 { $number }번째 이동이 막힘
ending-move-blocked = { $number }번째 이동이 막힘
ending-unfinished = 아직 탈출하지 못함 ({ $totals })
ending-endless = { $moves }번째 이동이 끝없이 이어짐
ending-death = { $instant }에 { $fate }
ending-on-move = { $death } ({ $moves }번째 이동)

legend-runner = 플레이어
legend-route = 경로
legend-inlay = 경로 (처음부터 끝까지)
legend-leap = 순간 이동
legend-push = 상자가 밀린 길
legend-block-end = 상자가 멈춘 곳
legend-filled = 메워진 구멍
legend-fragile = 무너지는 칸: 떠나면 구멍이 됨
sheet-count = 한 장에는 레벨을 1개부터 { $most }개까지 담을 수 있습니다
sheet-summary = 레벨 { $count }개
sheet-par = 목표 { $par }
sheet-best = 최단 { $time }
legend-effect = { $noun }: { $effect }
legend-colored = { $name } { $noun }
legend-fire-source = 불이 난 곳
legend-water = 물
legend-monster = 몬스터
legend-ignition = { PARTICLE($hazard, "이", "가") } 닿는 시각
legend-arrival = 플레이어가 가장 빨리 멈춰 서는 시각
legend-up-to = { $what } ({ $last }까지)
legend-reached = { PARTICLE($hazard, "이", "가") } 닿은 칸
legend-proof = { PARTICLE($hazard, "이", "가") } 닿지 않는 칸
legend-seconds = 들어가는 데 걸리는 초 (없으면 1)
legend-cost = 들어가는 비용 (없으면 1)
legend-shared-cost = 모든 칸의 비용이 { $cost }
legend-edge-exit = 가장자리: 나가면 탈출
legend-edge-border = 테두리 칸이 모두 출구
legend-edge-void = 가장자리: 나가면 추락
legend-spent = { $rule } (쓴 칸에 표시)

times-runner = 플레이어가 가장 빨리 멈춰 서는 시각
times-hazard = { PARTICLE($hazard, "이", "가") } 닿는 시각
steps-too-large = 지도가 너무 커서 여기에 보일 수 없습니다. `gridescape draw --steps`로 그림을 만들 수 있습니다.
steps-from = { $caption } ({ $cell }에서)
steps-at = { $caption } ({ $cell })

## A board, and what a question finds on it.

chart-regions = 영역 { $count }개
chart-own = 시작점이 속한 영역 { $count }개
chart-inner = 테두리에 닿지 않는 영역 { $count }개
chart-above = 수위가 { $water }일 때 물 위의 { $count }
chart-kinds = { $kinds } 기준 { $count }
chart-spread = { $instant }에 확산이 끝납니다
chart-still = 아무것도 퍼지지 않습니다
chart-no-source = 퍼지기 시작하는 칸이 없습니다
chart-left = { $reach }. 끝내 닿지 않는 칸이 { $cells }개 있습니다
chart-bridge = { $cells }칸짜리 다리가 { $from }과 { $to }을 잇습니다
chart-no-bridge = 두 영역을 잇는 다리를 놓을 수 없습니다
chart-farthest = 가장 먼 두 칸은 { $from }과 { $to }이고, 거리는 { $steps }입니다
chart-no-pair = 서로 이어진 빈 칸이 없습니다
chart-worst-step = 가장 좋은 길에서 가장 큰 높이 차는 { $worst }입니다 ({ $from }에서 { $to }로)
chart-worst-cell = 가장 좋은 길에서 가장 높은 칸은 { $worst }입니다 ({ $cell })
chart-no-way = 도착점으로 가는 길이 없습니다
chart-no-step = 시작점이 곧 도착점입니다
chart-reference = 답은 정답 프로그램만 알 수 있습니다
chart-step = { $step }번째 걸음
chart-floor = { $number }층
picture-floors = { $width }×{ $height } 크기의 층 { $floors }개
route-floor-down = { $floor }으로 내려감
route-floor-up = { $floor }으로 올라감
chart-omitted = 자리가 모자라 그리지 않은 지도: { $omitted }개

chart-size = 크기
chart-sum = 합
chart-perimeter = 둘레
chart-count = { $cell }의 개수
chart-region = 영역
chart-measured = 영역 (흰 바탕의 수는 { $what })
chart-source = 퍼지기 시작하는 칸
chart-reached = 닿는 시각
chart-unreached = 끝내 닿지 않는 칸
chart-end = 가장 먼 두 칸
chart-span = 다리
chart-way = 길
chart-steepest = 높이 차가 가장 큰 걸음
chart-highest = 가장 높은 칸
chart-water = 물에 잠긴 칸
chart-uncounted = 세지 않는 칸
chart-outside = 영역이 아닌 칸
chart-open = 빈 칸
chart-relief = { $low }부터 { $high }까지

chart-map = 지도
chart-letters = 영역
chart-each = 영역별 { $what }: { $list }
chart-expects = 채점기가 기대하는 출력:
chart-too-large = 지도가 너무 커서 여기에 보일 수 없습니다. `gridescape draw`로 그림을 만들 수 있습니다.
chart-flag = { $flag } 옵션은 `{ $name }` 문제에 쓸 수 없습니다. { $reason }
chart-flag-escape = 탈출을 묻는 문제가 아닙니다
chart-flag-moments = 시간에 따라 보여 줄 확산이나 길이 없습니다
chart-flag-times = 확산을 묻는 문제가 아닙니다
chart-no-level = { $file }: `{ $name }` 문제의 입력인데, 이 문제는 탈출을 묻지 않습니다. `gridescape solve`로 풀이를 보거나 `gridescape answer { $name }` 명령으로 답을 구할 수 있습니다
chart-each-of = { $regions }의 { $what }: { $list }
