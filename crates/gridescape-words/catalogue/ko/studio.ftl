### The studio's command and its refusals. The words of its page are in `../page`.

studio-serving = 브라우저에서 이 주소를 여세요. 스튜디오를 끄려면 Ctrl-C를 누릅니다
studio-port-taken = { $port }번 포트가 이미 사용 중입니다. 그 포트에서 저장한 레벨은 여기에 나타나지 않습니다
studio-cannot-listen = { $port }번 포트를 열 수 없습니다

studio-foreign = 스튜디오는 자기 페이지(http://127.0.0.1:{ $port }/)의 요청에만 응답합니다
studio-no-secret = 파일에 접근하려면 스튜디오를 실행한 사용자가 이번에 출력된 주소로 열어야 합니다
studio-not-found = 그런 페이지는 없습니다
studio-wrong-method = 이 주소는 { $method } 요청을 받지 않습니다
studio-busy = 스튜디오가 다른 요청을 처리하느라 바쁩니다
studio-body-too-large = 스튜디오는 한 번에 { $most }MiB까지만 받습니다
studio-timeout = 요청 본문이 끝까지 오지 않았습니다
studio-malformed = 잘못된 요청입니다: { $cause }
studio-failed = 스튜디오에서 오류가 났습니다: { $cause }

studio-map-too-large = { $width }×{ $height } 지도는 스튜디오에서 열기에 너무 큽니다. 칸은 { $cells }개, 한 변은 { $side }칸까지 됩니다. 다른 명령으로는 다룰 수 있습니다
studio-par-rounded = 목표 기록 { $par }초는 브라우저에서 정확히 다룰 수 없을 만큼 큽니다
studio-route-too-long = 경로가 { $most }칸보다 깁니다
studio-no-such-case = 입력에 지도가 { $maps }개뿐이어서 { $case }번째 지도는 없습니다
studio-note = { $line }번째 줄 { $column }번째 글자: { $cause }

studio-write-needs-file = --write를 쓰려면 이미 있는 파일을 지정해야 합니다
studio-changed-on-disk = { $name } 파일이 연 뒤에 바뀌어서 덮어쓰지 않았습니다

example-vault = 금고
example-smoke = 봉화
example-pond = 얼어붙은 연못
example-thin-ice = 살얼음판
example-switchboard = 배전반
example-locksmith = 열쇠공
example-meltwater = 눈 녹은 물
example-cold-storage = 냉동 창고
example-citadel = 성채
example-fishing-holes = 얼음낚시터
example-icebreaker = 쇄빙선
example-wormhole = 웜홀
example-currents = 해류
example-turnstile = 개찰구
example-knight = 나이트의 도약
example-snowplough = 제설차
example-lights-out = 소등
example-loading-dock = 하역장
example-creaking-floor = 삐걱이는 마루
example-small-change = 아껴 쓰는 열쇠
studio-no-level = `{ $name }` 문제는 탈출을 묻지 않으므로 지도를 편집하거나 플레이할 수 없습니다. `gridescape solve`와 `gridescape draw`로 볼 수 있습니다

studio-no-function = 채점기는 `{ $name }` 함수를 호출하는데, 이 코드에는 그런 함수가 없습니다. 함수 이름을 그렇게 바꾸세요
studio-addend = 그림은 시작 칸을 0으로 세고, 채점기는 { $addend }부터 셉니다.
studio-repair-stopped = 수정 { $count }가지를 시도하다가 시간이 다 되었습니다. `gridescape hunt`를 쓰면 더 오래 찾을 수 있습니다.
studio-hunt-no-secret = 코드를 실행하려면 스튜디오를 실행한 사용자가 이번에 출력된 주소를 그대로 열어야 합니다
studio-cannot-confine = 이 시스템에서는 프로그램을 격리할 수 없어서, 붙여 넣은 코드가 내 파일을 읽고 고칠 수 있습니다. 믿을 수 있는 코드만 실행한다면 `gridescape studio --trust`로 다시 시작하세요
studio-paste-problem = 문제 파일은 페이지에 붙여 넣으세요
