### Level files and their headers.

toml-write = 이렇게 쓰세요: `{ $example }`
toml-list = 목록
toml-text = 따옴표로 감싼 글
toml-number = 0 이상의 정수
toml-number-to = 0부터 { $most }까지의 정수
toml-boolean = true 또는 false
toml-table = 테이블
toml-table-hint = 범례 항목은 이렇게 씁니다: `{ $example }`
toml-expected = 쓸 수 있는 키는 { $keys }입니다
toml-unknown = 알 수 없는 키입니다: { $key }
toml-must-be = { $key }에는 { $what }만 쓸 수 있습니다

header-long = 헤더가 { $most } MiB 안에서 끝나지 않습니다
header-open = 헤더가 닫히지 않았습니다
header-open-hint = 지도 바로 위에 `+++` 줄을 넣어 닫으세요
header-toml = 헤더가 올바른 TOML이 아닙니다: { $cause }
header-stray-entry = 글자의 뜻은 `[legend]` 아래에 적으세요
header-jump-to = 점프에는 `to`가 있어야 합니다
header-offsets = { $names }, 아니면 `[아래, 오른쪽]`의 목록
header-fee = `false` 또는 0부터 { $most }까지의 정수
header-blank-symbol = 공백은 범례의 글자로 쓸 수 없습니다
header-long-symbol = 범례의 키는 한 글자여야 하는데 { $shown }의 길이는 { $count }글자입니다
header-move-up = { $shown } 줄을 `[legend]` 위로 옮기세요
header-emoji = 이모지나 악센트가 붙은 글자는 여러 글자로 이루어지기도 합니다
header-not-ground = { $key } 항목은 바닥과 얼음에만 쓸 수 있습니다
header-needless-field = `{ $name }` 항목은 { $takers }에만 쓸 수 있습니다
header-needs-field = `{ $kind }`에는 `{ $field }` 항목이 있어야 합니다

rows-setting = 지도의 행이 아니고, 열려 있는 헤더도 없습니다
rows-setting-hint = 헤더는 지도 위에, `+++` 두 줄 사이에 씁니다
rows-words = 이 글은 지도의 행이 아닙니다
rows-words-hint = 입력 위에 있는 제목만 건너뜁니다
rows-none = 지도의 첫 행이 와야 합니다
file-size-line = 크기를 적은 줄로 보입니다
file-wrong-size = 이 줄에 적은 크기가 실제 지도(너비 { $width }, 높이 { $height })와 다릅니다
file-size-hint = 레벨에는 크기를 적는 줄이 필요 없으니 지우세요
rows-after = 지도 뒤에 글이 더 있습니다
rows-after-hint = 이 글을 지우세요

file-no-rows = 헤더 뒤에 지도가 없습니다
file-ragged = { $row }행의 너비가 첫 행과 다릅니다
file-symbol = 범례에 없는 글자입니다: { $symbol }
