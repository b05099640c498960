### The studio's page. No particle that depends on a last sound follows a value.

## Parts of other messages, which each language has as it needs

part-time =
    { $unit ->
        [minutes] { $time }분
        [days] { $time }일
        [cells] { $time }칸
        [moves] 이동 { $time }번
        [turns] 회전 { $time }번
        [cost] 비용 { $time }
       *[seconds] { $time }초
    }
part-in-time =
    { $unit ->
        [cost] { part-time }만 들여
       *[other] { part-time } 만에
    }
hazard =
    { $hazard ->
        [water] 물
        [monsters] 몬스터
       *[fire] 불
    }

## Around the map

views = 화면
view-edit = 편집
view-play = 플레이
view-watch = 풀이 보기
open = 열기
generate = 자동 생성
download = 내려받기
save = 저장
other-language = English
close = 닫기
board = 지도
other-board = 두 번째 탐색의 지도
zoom-in = 확대 (+)
zoom-out = 축소 (−)
zoom-fit = 화면에 맞추기 (F)
place = { $row }행 { $column }열
previous = 이전 지도
next = 다음
pager-place = { $number } / { $cases }
case-kept = { $number }번째 지도에서 고친 내용은 이 입력에 그대로 남아 있습니다.
judge-counts = (채점 기준으로는 { $total })
move-count = { $moves }번 이동

## Painting

edit-help = 드래그로 칠하고 오른쪽 클릭으로 지웁니다. 방향키로 이동, Space로 칠하기, Shift+방향키로 이어 그리기.
edit-help-touch = 한 손가락으로 칠하고, 두 손가락으로 옮기거나 확대합니다.
undo = 실행 취소 (Ctrl+Z)
redo = 다시 실행 (Ctrl+Y)
tool = 도구
tool-pen = 붓 (B)
tool-box = 사각형 (R)
tool-pick = 타일 집기 (I 또는 Alt+클릭)
tool-pan = 지도 이동 (M)
tiles = 타일
all-tiles = 이 문제에 없는 타일도 보기
cost = 시간(초)
color = 색 이름
toward = 방향
on-ice = 얼음 위
fireproof = 불에 안 탐
fragile = 무너짐
cell-cost = 비용 { $time }
cell-arrival = 도착: { part-time }
cell-ignition = { hazard }: { part-time }

## The level's header

level = 레벨
title = 제목
width = 가로
height = 세로
par = 목표 기록
edge = 지도 바깥
edge-wall = 벽: 나갈 수 없음
edge-void = 낭떠러지: 나가면 추락
edge-exit = 출구: 나가면 탈출
edge-border = 테두리: 끝 칸에 닿으면 탈출
clock = 시간 계산
clock-cells = 지나는 칸마다 더하기
clock-moves = 한 번 움직일 때 1초
win = 성공 조건
win-exit = 출구에서 멈추기
win-items = 열쇠와 레버 모두 모으기
keys = 열쇠
keys-kept = 하나로 모든 문 열기
keys-spent = 문마다 하나씩 쓰기
charges = 기회
movement = 이동 방법과 추가 시간(초)
extra-seconds = 추가 시간(초)
walk = 걷기
turn-straight = 직진
turn-quarter = 좌회전·우회전
turn-reverse = 뒤로 돌기
facing = 처음 바라보는 방향
facing-none = 없음
facing-u = 위
facing-d = 아래
facing-l = 왼쪽
facing-r = 오른쪽
jumps = 점프
jump = 점프
jump-knight = 나이트처럼
jump-diagonal = 대각선으로
jump-listed = 직접 지정
jump-offsets = 이동할 칸 수: (아래,오른쪽)
add-jump = 점프 추가
bad-par = 목표 기록은 0 이상의 정수로 입력하세요.
bad-size = 한 변은 1칸부터 { $side }칸까지, 전체는 { $cells }칸까지 다룰 수 있습니다.
bad-number = 0부터 { $most }까지의 정수로 입력하세요.
bad-offsets = (0,2) (0,-2)처럼 정수를 둘씩 짝지어 입력하세요.

## Findings

findings = 분석
solving = 푸는 중…
escape-in = { part-in-time } 탈출
no-escape = 탈출 불가
no-answer = 아직 풀 수 없음
table = 시작점에서의 거리
table-about = 이 문제에는 출구가 없습니다. 모든 칸까지의 거리를 묻는 문제이고, 그 값은 지도에 적혀 있습니다.
table-searched = 갈 수 있는 칸을 모두 탐색
routes =
    { $routes ->
        [1] 최단 경로가 하나뿐입니다
       *[other] 최단 경로가 { $routes }개입니다
    }
routes-capped = 최단 경로가 10¹⁵개를 넘습니다
traps =
    { $traps ->
        [0] 함정이 없습니다
       *[other] 함정이 되는 칸이 { $traps }개 있습니다
    }
slack =
    { $time ->
        [0] 여유 시간: 전혀 없습니다
       *[other] 여유 시간: { part-time }만큼 늦게 출발해도 됩니다
    }
slack-endless = 여유 시간: 제한이 없습니다
unused = 최단 경로에 쓰이지 않는 타일: { $cells }개
difficulty = 난이도 { $score }
decoys = 미끼(맞는 길처럼 보이는 틀린 이동) { $decoys }개
too-large-to-check = 상태가 너무 많아 경로 수, 함정, 여유 시간은 계산하지 못했습니다. “gridescape check” 명령을 써 보세요.
par-right = 목표 기록({ $par })이 최단 시간과 같습니다
par-wrong = 목표 기록({ $par })이 최단 시간과 다릅니다.
set-par = 최단 시간({ $par })으로 고치기
origin = 입력
map-of = / { $cases }
fits = 지도가 이 문제의 조건을 지킵니다.
unfit = 지도가 이 문제의 조건을 벗어났습니다.
show = 표시
show-best = 최단 경로
show-second = 다른 최단 경로
show-traps = 함정
show-trap = 함정에 빠지는 길
show-fire = { hazard } 도착 시각
show-arrivals = 내 도착 시각

## The legend

legend = 범례
ground-floor = 밟으면 멈춥니다
ground-wall = 지나갈 수 없습니다
ground-ice = 밟으면 미끄러집니다
ground-hole = 빠지면 실패합니다
mark-runner = 플레이어
mark-cost = 들어가는 비용(1은 생략)
mark-fireproof = 불에 타지 않는 칸
mark-fragile = 무너지는 칸: 떠나면 구멍이 됩니다
mark-filled = 상자로 메운 구멍
mark-ignition =
    { $hazard ->
        [water] 물이 차는 시각
        [monsters] 몬스터가 올 수 있는 시각
       *[fire] 불붙는 시각
    }
mark-arrival = 그 칸에 멈출 수 있는 가장 이른 시각
mark-burning =
    { $hazard ->
        [water] 물이 찬 칸
        [monsters] 몬스터가 올 수 있는 칸
       *[fire] 불타는 칸
    }
mark-route = 경로
mark-second = 또 다른 최단 경로
mark-attempt = 최선의 시도
mark-leap = 사이를 건너뛰는 이동
mark-landing = 점프할 수 있는 칸
mark-hint = 힌트
mark-trap = 함정에 빠지는 가장 빠른 길
mark-traps = 함정: 여기서는 탈출 불가
mark-unused = 최단 경로에 쓰이지 않음
mark-searched = 탐색한 칸
mark-front = 방금 탐색한 칸
mark-edge-void = 바깥: 나가면 추락
mark-edge-exit = 바깥: 나가면 탈출
mark-edge-border = 가장자리: 멈추면 탈출

## Play

play-help = 방향키나 WASD로 움직입니다. H는 힌트, Z는 무르기, R은 처음부터.
play-help-jumps = 방향키나 WASD로 걷고, 동그라미를 클릭하거나 숫자 키를 눌러 점프합니다. H는 힌트, Z는 무르기, R은 처음부터.
score-time =
    { $unit ->
        [seconds] 시간
        [minutes] 시간
        [days] 시간
        [turns] 회전
        [cost] 비용
       *[moves] 기록
    }
moves = 이동
up = 위
down = 아래
left = 왼쪽
right = 오른쪽
hint = 힌트
take-back = 무르기
restart = 처음부터
charges-left = 기회 { $left }/{ $charges }
heading = 방향 { $arrow }
goal =
    { $win ->
        [items] 열쇠와 레버를 최대한 빨리 모두 모으세요.
        [table] 어디로든 걸어 보세요. 걸은 만큼 기록이 올라갑니다.
       *[exit] 최대한 빨리 탈출하세요.
    }{ $touch ->
        [walk] { " " }지도를 밀면 움직입니다.
        [both] { " " }화살표로 걷고, 동그라미를 눌러 점프합니다.
        [jumps] { " " }동그라미를 눌러 점프합니다.
       *[other] { "" }
    }
rule-goal =
    { $fire ->
        [true] 1초에 한 칸씩 번지는 불을 피해{ " " }
       *[false] { "" }
    }{ $goal ->
        [items] 열쇠와 레버를 모두 모으세요
       *[other] { $levers ->
            [true] 레버를 모두 당긴 뒤{ " " }
           *[false] { "" }
        }{ $goal ->
            [exit] 지도 밖으로 나가세요
            [border] 가장자리 칸까지 가세요
           *[wall] 출구까지 가세요
        }
    }
rule-void = 지도 밖으로 나가면 추락
rule-moves = 얼마나 멀리 가든 이동 한 번에 1초
next-key = N을 누르면 다음으로 넘어갑니다.
restarted = 처음으로 돌아왔습니다. 무르기를 누르면 방금 하던 게임이 되살아납니다.
blocked = 그쪽으로는 갈 수 없습니다.
exit-shut = 레버를 { $levers }개 더 당겨야 출구가 열립니다.
escaped = { part-in-time } 탈출했습니다!
behind-best =
    { $time ->
        [0] 이보다 잘할 수는 없습니다.
       *[other] { part-time }만큼 더 줄일 수 있습니다.
    }
lost =
    { $outcome ->
        [burned] { part-time } 만에 { $hazard ->
            [water] 물에 휩쓸렸습니다.
            [monsters] 몬스터에게 잡혔습니다.
           *[fire] 불길에 휩싸였습니다.
        }
        [fell] { part-time } 만에 추락했습니다.
        [endless] 멈추지 못하고 같은 길을 끝없이 돕니다.
       *[other] 실패했습니다.
    }
hint-is =
    { $move ->
        [U] 위로 가세요.
        [D] 아래로 가세요.
        [L] 왼쪽으로 가세요.
        [R] 오른쪽으로 가세요.
       *[jump] { $jump }만큼 점프하세요.
    } 지금부터 최선으로 가면 기록은 { part-time }입니다.
no-hint = 여기서는 탈출할 수 없습니다.

## Watch

watch-help = Space로 재생하고 멈춥니다. ←와 →는 한 단계씩, Home과 End는 처음과 끝으로.
the-escape = 가장 빠른 탈출
two-searches = 두 탐색 비교
first-algorithm = 첫 번째 알고리즘
second-algorithm = 두 번째 알고리즘
timeline = 재생 위치
step-back = 한 단계 뒤로 (←)
step-on = 한 단계 앞으로 (→)
speed = 재생 속도
pause = 일시 정지 (Space)
resume = 재생 (Space)
reading = { part-time } (전체 { $end })
about-searches = 두 알고리즘이 같은 속도로 상태를 탐색합니다. 상태란 현재 칸에 레버, 열쇠, 남은 기회, 바라보는 방향을 더한 것입니다.
states = 상태 { $states }개
expanded = 상태 { $now } / { $states }개
optimal = 최단
not-optimal = 오답 (최단은 { part-time })
stopped = 중단

## Open

paste-heading = 레벨이나 문제 입력 붙여넣기
pasted = 붙여넣은 내용
format = 형식
detect = 자동 인식
case = 지도 번호
choose-file = 파일 선택…
read = 불러오기
read-as =
    “{ $format }” 형식으로 읽었습니다.{ $cases ->
        [1] { "" }
       *[other] { " " }지도 { $cases }개 중 { $number }번째입니다.
    }
chart-about = { $format } 문제의 지도 { $cases }개 중 { $number }번째입니다. 탈출을 묻는 문제가 아니어서 지도를 칠하거나 플레이할 수는 없습니다. 위에서 입력이나 지도 번호를 바꾸고 다시 불러오세요.
chart-answer = 채점기가 기대하는 출력
campaign = 캠페인
unreadable-at = { $line }번째 줄 { $column }번째 글자: { $cause }
choose-format = 형식을 고른 뒤 다시 불러오세요.
is-program = 프로그램 코드로 보입니다. 열기는 지도만 읽으니, 풀이를 시험하려면 반례 찾기를 쓰세요.
take-to-hunt = 반례 찾기로 가져가기
too-long = 여기서는 한 번에 { $most }MiB까지만 다룹니다. 더 큰 파일은 “gridescape studio 파일” 명령으로 여세요.
examples = 예제
empty-room = 빈 방
problems = 온라인 저지 문제
problem-search = 문제 번호, 제목, 주소로 검색
no-problems = 검색어에 맞는 문제가 없습니다.
judge =
    { $judge ->
        [Baekjoon] 백준
        [Programmers] 프로그래머스
        [LeetCode] 리트코드
        [AtCoder] 앳코더
       *[other] { $judge }
    }

## Stored levels

stored = 이 브라우저에 저장된 내 레벨
untitled = 제목 없음 { $mark }
is-open = 지금 열려 있음
needs-newer = 최신 버전의 gridescape가 필요합니다
delete = 삭제
delete-named = { $name } 삭제
confirm-delete = “{ $name }” 레벨을 편집 기록과 함께 삭제할까요?
earlier-kept = 작업하던 “{ $name }” 레벨은 ‘열기’에 보관되어 있습니다.
go-back = 돌아가기
not-stored = 브라우저에 작업을 저장하지 못했습니다. 레벨을 내려받아 보관하세요.
outdated = 새 버전의 gridescape가 저장된 레벨을 넘겨받아, 이 탭에서는 더 이상 저장하지 않습니다.
reload = 새로 고침
backup = 모두 내려받기
restored = 레벨 { $added }개를 추가했습니다. 이미 있던 레벨은 { $known }개입니다.
backup-broken = 레벨 모음 파일이 손상되어 아무것도 추가하지 않았습니다.
backup-newer = 이 레벨 모음 파일을 열려면 최신 버전의 gridescape가 필요합니다.

## The command line's file

edits-restored = { $name } 파일에서 전에 편집하던 내용을 불러왔습니다. 원본 파일은 그대로입니다.
open-unedited = 원본 열기
saved = { $name } 파일을 저장했습니다.
not-saved = 저장하지 못했습니다. { $cause }
open-changed = 바뀐 파일 열기

## Generate

order-rules = 꼭 넣을 규칙
order-width = 가로
order-height = 세로
order-moves = 이동 횟수
order-most-moves = 최대 이동 횟수(선택)
order-easiest = 최저 난이도(선택)
order-hardest = 최고 난이도(선택)
order-seed = 시드(선택)
order-unique = 최단 경로는 하나만
order-no-traps = 함정 없이
order-by-moves = 이동 횟수로 기록 재기
order-unsolvable = 탈출할 수 없게
generating = 조건에 맞는 레벨을 찾는 중…
generated = 레벨을 생성했습니다(시드 { $seed }).
nearest-miss = 시간 안에 모든 조건을 맞추지 못해 가장 가까운 레벨을 열었습니다. { $missed }

## Download

as-input = 문제 입력
as-input-note = 편집한 지도를 제자리에 넣은 전체 입력
as-copy = 문제 입력 복사
as-copy-note = 같은 내용을 클립보드에 복사합니다
as-level = 레벨 파일
as-level-note = gridescape의 다른 명령에서 그대로 읽습니다
as-svg = SVG 그림
as-svg-note = 경로와 시각, 확대해도 선명합니다
as-png = PNG 그림
as-png-note = 같은 그림, 어디에나 올릴 수 있습니다
as-gif = GIF 애니메이션
as-gif-note = 탈출 과정 전체
as-all = 내 레벨 전체
as-all-note = 파일 하나로 받고, ‘열기’에서 다시 불러옵니다
preparing = 파일을 만드는 중…
copied = 입력을 클립보드에 복사했습니다.
not-copied = 브라우저가 클립보드 사용을 막았습니다. 입력을 파일로 내려받으세요.

## Advice in place of the engine's refusal

advice-no-start = 시작점이 없습니다. ‘편집’에서 시작점(6)을 골라 한 칸을 칠하세요.
advice-no-exit = 출구가 없습니다. ‘편집’에서 출구(7)를 칠하거나 지도 바깥을 출구로 바꾸세요.
advice-too-many-states = 탐색할 상태가 너무 많아 여기서는 풀 수 없습니다. “gridescape solve” 명령을 써 보세요.
advice-no-engine = 엔진을 불러오지 못했습니다. 연결이 돌아오면 이어서 쓸 수 있고, 작업은 그대로 남아 있습니다.
advice-trap = 엔진이 멈췄습니다. 메모리가 모자랐을 가능성이 큽니다. 지도를 줄이거나 “gridescape studio” 명령을 쓰세요.
advice-offline = 스튜디오가 꺼져 있습니다. “gridescape studio --port { $port }” 명령을 다시 실행하면 이어서 쓸 수 있고, 작업은 남아 있습니다.
advice-no-secret = 이 주소로는 스튜디오의 파일에 접근할 수 없습니다. 비밀 코드가 빠졌거나, 이전 실행 또는 다른 사용자의 것입니다. “gridescape studio”가 마지막으로 출력한 주소를 그대로 여세요. 작업은 남아 있습니다.

## Share

share = 공유
share-copied = 링크를 클립보드에 복사했습니다.
share-copy = 이 링크를 복사하세요.
share-holds =
    { $holds ->
        [failure] 링크에는 반례만 담기고 코드는 담기지 않습니다.
        [problem] 이 문제의 반례 찾기 화면으로 가는 링크이고, 코드는 담기지 않습니다.
       *[level] 링크에는 레벨만 담기고 코드는 담기지 않습니다.
    }
share-reach-site = 누구나 열 수 있습니다.
share-reach-studio = 같은 포트로 “gridescape studio”를 실행 중인 사람이면 열 수 있습니다.
share-too-large = 레벨이 너무 커서 링크에 담을 수 없습니다. 파일로 내려받아 보내세요.
link-opened = 링크에 담긴 레벨을 열었습니다.
link-broken = 링크의 레벨을 열 수 없습니다. { $cause }
link-cut = 링크가 손상되었거나 복사하다가 잘렸습니다.
link-too-large = 링크의 레벨이 너무 커서 열 수 없습니다. 파일로 보내 달라고 하세요.

## Hunt: the form

view-hunt = 반례 찾기
hunt-about = 미로·격자 문제의 풀이를 붙여 넣으면, 틀리는 가장 작은 지도와 잘못된 줄을 찾아 줍니다.
hunt-stays-in-browser = 코드는 이 브라우저 밖으로 나가지 않습니다.
hunt-stays-here = 코드는 이 컴퓨터 밖으로 나가지 않습니다.
hunt-try = 틀린 풀이로 체험하기
hunt-problem = 문제
hunt-own = 직접 만든 문제 파일
hunt-own-note = 목록에 없는 문제일 때
hunt-none-found = 목록에 맞는 문제가 없습니다. 문제 파일을 직접 만들어 쓸 수 있습니다.
hunt-file = 문제 파일(TOML). “gridescape problems 2178 --toml” 명령으로 견본을 볼 수 있습니다
hunt-function = “{ $name }” 함수나, 표준 입력을 읽는 프로그램을 붙여 넣으세요.
hunt-program = 표준 입력을 읽는 프로그램을 붙여 넣으세요.
hunt-source = 내 풀이
hunt-source-empty = 여기에 코드를 붙여 넣으세요
hunt-language = 언어
hunt-keys = Ctrl+Enter로 시작합니다. Tab은 들여쓰기이므로, 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.
hunt-right-fold = 정답 코드와 비교하기(선택)
hunt-right = 정답 코드
hunt-right-empty = 맞은 풀이나 완전 탐색 코드
hunt-right-language = 정답 코드의 언어
hunt-start = 반례 찾기 시작
hunt-stop = 중지
hunt-no-problem = 먼저 문제를 고르세요.
hunt-no-file = 먼저 문제 파일을 붙여 넣으세요.
hunt-empty = 먼저 풀이를 붙여 넣으세요.
hunt-no-right = 이 문제 파일은 정답 코드에서 답을 얻습니다. 정답 코드도 붙여 넣으세요.
hunt-kept = 작성 중인 코드는 그대로 두었습니다.
hunt-replace = 새 내용으로 바꾸기
hunt-replaced = 코드를 바꿨습니다.
hunt-undo = 되돌리기
hunt-came-along = 방금 붙여 넣은 코드를 이 문제로 옮겼습니다.
hunt-left-behind = 쓰던 코드는 { $problem }에 그대로 남아 있습니다.
hunt-bring = 여기로도 가져오기
hunt-offline = 스튜디오가 꺼져 있습니다. “gridescape studio --port { $port }” 명령을 다시 실행하고 새로 출력된 주소를 여세요. 코드는 남아 있습니다.
hunt-too-long = 풀이라고 보기에는 너무 큽니다.
hunt-not-text = UTF-8 텍스트 파일이 아닙니다. 편집기에서 열어 코드를 복사해 붙여 넣으세요.
hunt-not-stored = 브라우저에 코드를 저장하지 못했습니다. 다른 곳에 복사해 두세요.

## Hunt: the result

hunt-outcome = 결과
hunt-waiting = 풀이가 틀리는 지도를 정답, 틀린 이유와 함께 여기에 그려 줍니다.
hunt-running = 반례를 찾는 중…
hunt-stopped = 중지했습니다.
hunt-cut-short = 원인과 수정안을 다 찾기 전에 중지했습니다.
hunt-changed = 코드가 바뀌었으니 다시 찾아보세요. 아래는 이전 코드가 틀렸던 지도입니다.
hunt-meant = 이 문제의 예제는 틀리지만 다른 문제의 예제는 맞힙니다. 혹시 이 문제의 풀이인가요?
hunt-input = 입력
hunt-arguments = 함수 인자로 쓰면
hunt-expected = 정답
hunt-got = 내 풀이의 답
hunt-right-got = 정답 코드의 답
hunt-silent = (없음)
hunt-stderr = 오류
hunt-nearby = 뒤집으면 맞히는 입력
hunt-recorded = 실행을 기록한 작은 지도
hunt-at-fault = 잘못된 곳:
hunt-suspects = 먼저 볼 곳:
hunt-line = { $line }번째 줄
hunt-repair = 수정안 보기
hunt-partial-repair = 도움이 되는 수정 보기
hunt-apply = 내 코드에 적용
hunt-copy = 입력 복사
hunt-copy-arguments = 함수 인자 복사
hunt-watch = 이 지도의 풀이 보기
hunt-share = 반례 공유
hunt-way-out = 남은 지도는 내 컴퓨터에서 확인하기

## Hunt, on the static site

hunt-unsupported = 이 브라우저는 WebAssembly의 프로미스 통합(JSPI)을 지원하지 않아 반례를 찾을 수 없습니다. Chrome·Edge 137, Firefox 153, Safari 27 이상을 쓰거나, 아래 순서대로 내 컴퓨터에서 실행하세요.
hunt-other-language = { $language } 코드입니다. 브라우저에서는 Python과 JavaScript만 실행할 수 있습니다. 아래 순서대로 하면 내 컴퓨터에서 같은 화면으로 반례를 찾을 수 있습니다.
hunt-not-loaded = 사이트의 “{ $name }” 파일을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.
hunt-not-started = 브라우저에서 이 언어를 시작하지 못했습니다.
hunt-lacks = 프로그램이 브라우저에 없는 기능(“{ $name }”)을 씁니다. 내 컴퓨터에서는 실행할 수 있습니다.
hunt-invalid =
    { $role ->
        [right] 정답 코드
       *[source] 내 풀이
    }에 문법 오류가 있습니다. 오류를 고치거나, 언어를 맞게 골랐는지 확인하세요.
way-pip = Python 3.10 이상에서 gridescape를 설치합니다.
way-cargo =
    { $is_second ->
        [true] 내 시스템에 맞는 버전이 없다고 나오면,{ " " }
       *[false] { "" }
    }Rust와 C 컴파일러를 설치하고 gridescape 소스의 압축을 푼 뒤, 그 폴더에서 다음 명령을 실행합니다.
way-rust = Rust 설치하기
way-source = 소스 내려받기
way-start = 쓰는 언어의 컴파일러가 설치된 상태에서 스튜디오를 시작합니다.
way-trust = 프로그램 격리는 Linux에서만 됩니다. 다른 시스템에서는 --trust 옵션으로 코드를 내 권한으로 실행하므로, 믿을 수 있는 코드만 붙여 넣으세요.
way-open = 출력된 주소를 열고 ‘반례 찾기’에 코드를 붙여 넣습니다.
way-tests-note = 테스트를 내려받아 직접 돌려 볼 수도 있습니다. .in 파일이 입력이고, 같은 이름의 .ans 파일이 정답입니다.
way-tests = 테스트 내려받기
