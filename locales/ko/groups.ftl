# Sections
whole-event = 대회 전체
format-as-the-event = 대회의 다른 부문과 동일
field-inherits = 대회의 설정, 시상, 일정표 변경을 따름
hint-inherits = 여기서 따로 정한 항목은 그대로 유지됩니다.
reach-hint = 여기서 바꾸면 대회를 따르는 { $n }개 부문에 모두 적용됩니다. 하나만 바꾸려면 위에서 선택해 주십시오.
warning-section-keeps = { $section }의 자체 값은 유지됩니다. { $field }: { $value }
warning-section-keeps-prizes = { $section }에는 이 상이 없어 자체 시상이 유지됩니다.
error-section-cannot-follow = 이 변경은 부문의 자체 설정과 맞지 않습니다. 그 설정을 먼저 바꾸거나 대회를 따르지 않게 해 주십시오.
deletes-all-sections = 모든 부문을 포함해 대회 전체가 삭제됩니다.
field-keep_clubs_apart = 같은 소속·학교끼리 대진 회피
section-playing = { $rounds }라운드 중 { $n }라운드 진행 중
section-between = { $rounds }라운드 중 { $n }라운드 종료
section-finished = 종료
find = 찾기
find-in-any-section = 전체 부문에서 이름 찾기
nobody-found = 그런 이름이 없습니다. 이름의 일부로 찾아 보십시오.
more-found = 표시되지 않음: { $n }. 이름을 더 입력해 주십시오.

# One desk for all sections
sections-ready = { $sections }개 부문 중 { $ready }개가 준비되었습니다.
pair-sections = { $sections }개 부문 { $n }라운드 편성
pair-sections-next = { $sections }개 부문 다음 라운드 편성
done-sections-paired = { $count }개 부문을 편성했습니다.
sections-unpaired = 다음 부문만 편성되지 않았습니다:
sections-drafted = 초안은 운영진만 봅니다. 아래에서 부문을 열어 확인해 주십시오.
section-of-one = 한 명으로는 편성할 수 없습니다. 옮기려면 다른 부문의 “선수”에서 “다른 부문에서 선택”을 눌러 주십시오.
publish-sections = { $sections }개 부문 발표
desk-unlisted = 목록에 없는 대국: { $n }. 입력란에 테이블 번호를 적거나 위에서 부문을 선택해 주십시오.
field-tables = 담당 테이블
hint-tables = 예: 101-120. 심판이 그 테이블만 입력합니다. 비워 두면 전체입니다.
tables-range = { $tables }번 테이블
your-tables = 담당 테이블: { $tables }
error-table-range = “{ $text }”: 테이블 범위가 아닙니다. 101-120처럼 처음과 끝을 적어 주십시오.
error-tables-for-referees = 테이블은 대회 심판에게만 배정할 수 있습니다.
error-not-your-table = { $n }번 테이블은 담당 테이블이 아닙니다.

# Lists with groups
column-group = 부문
column-fee-class = 참가비 구분
column-private = 비공개 항목
list-sheets = 시트 { $n }개와 각 열
keep-private = 쓰지 않는 열을 비공개 항목으로 보관
keep-private-hint = 운영자만 볼 수 있으며 연락처와 함께 삭제됩니다.
warning-private-replaced = { $name }: “{ $field }” 항목이 바뀝니다({ $before } → { $after }).
fold-grouping = 부문 나누기
field-group_by = 부문 기준
group-by-column = 부문 열(있는 경우)
group-by-sheet = 시트 또는 파일 이름
group-by-rules = 기력 또는 출생 연도 규칙
group-by-nothing = 없음: 모두 이 부문에 출전
field-group_rules = 규칙(한 줄에 하나)
hint-group_rules = 예: “유치부: 2019+”, “유단자부: 1d+”, “급부: 10k-1k”, “기타: *”. 처음 맞는 규칙을 적용합니다.
field-largest_group = 이 인원을 넘는 부문은 분할
hint-largest_group = 같은 소속이 흩어지도록 고르게 나눕니다.
field-club_from_file = 소속이 없는 행은 파일 이름 사용
field-list_club = 소속이 없는 행에 쓸 소속
group-new = { $name }: 새 부문, { $n }명
group-known = { $name }: 총 { $n }명 예정
row-move = 이곳으로 이동
row-elsewhere-regraded = { $section }에 { $old } 기력으로 출전합니다. 이 명단에는 { $group }, { $new }입니다.
row-no-group = { $name } 님에게 맞는 부문이 없습니다.
row-listed-twice = { $name } 님은 같은 소속으로 { $group }에 이미 나와 있습니다.
row-two-clubs = { $name } 님은 두 소속의 명단에 있습니다: { $first }, { $second }.
row-taken-as = { $name }: { $doubt } → { $choice }
note-group-of-one = { $group }에는 선수가 한 명뿐이라 편성할 수 없습니다.
note-no-longer-listed = 다음 선수는 같은 소속의 선수와 달리 이 명단에 없습니다. 중도 기권 처리 전까지 등록이 유지됩니다: { $names }
note-group-not-split = { $group }의 선수는 { $n }명이 됩니다. 기존 부문은 나누지 않습니다.
note-no-groups = 명단에 부문 구분이 없어 모두 한 부문에 들어갑니다.
note-all-into = 명단에 부문 구분이 없어 모두 { $section }에 들어갑니다. 다른 방법은 “부문 나누기”에 있습니다.
note-groups-unused = sections=true를 지정하지 않아 명단의 부문 구분을 쓰지 않습니다.
error-group-rule = “{ $text }”: 올바른 규칙이 아닙니다. “급부: 10k-1k”처럼 이름, 콜론, 기력이나 연도를 적어 주십시오.
journal-private-fields-kept = 비공개 항목 보관
entries-sheet = 참가자

# Promotion
promotions = 승급·승단
merit-promotion-wins = 승수에 따른 승급·승단
merit-promotion-place = 상위 순위 승급·승단
field-grades = 오르는 단계 수
promotion-by-wins = { $n }승 이상: { $grades }단계 상승
promotion-by-share = 상위 { $n }%: { $grades }단계 상승
promotion-by-place = 상위 { $n }명: { $grades }단계 상승
add-promotion = 규칙 추가
promotions-hint = 규칙은 모든 부문 또는 위에서 선택한 부문에 적용됩니다. 여러 규칙에 해당하면 가장 많이 오르는 것을 적용합니다.
promoted-n = 승급·승단: { $n }명
promoted-so-far = 남은 라운드가 있어 명단이 바뀔 수 있습니다.
shift-of-promotion = { $name }{ $section }: 승급·승단 폭 { $from }단계 → { $to }단계
promoted-from = 이전 단급
promoted-to = 새 단급
promoted-from-nothing = { $grades }단계 상승(아마 단급 없음)
download-promotions = Excel 파일 내려받기
error-promotion-rule = wins, share, place 중 하나만 지정해 주십시오.
warning-rule-out-of-reach = 그만큼 이길 수 있는 선수는 없습니다. 총 { $n }라운드입니다.
criterion-warnings = 경고: 적을수록 우선
heading-warnings = 경고
field-warnings = 경고
give-warning = 경고 기록
take-warning-back = 1회 취소(현재 { $n }회)
error-warnings-changed = 그사이 누군가 이 선수의 경고를 바꿨습니다. 현재 { $n }회입니다.
clubs-table = 소속·학교별 순위
clubs-table-hint = 부문마다 소속별 상위 { $n }명의 승수를 합산합니다. 동률이면 순위 합이 작은 쪽이 앞섭니다.
clubs-table-change = 합산 인원을 바꾸려면 단체상을 추가해 주십시오.
clubs-table-empty = 소속이 있는 선수의 대국이 아직 없습니다.
clubs-wins-of-best = 부문별 상위 { $n }명의 승수
clubs-places = 순위 합

# Certificates and cards
certificate-design = 문구와 번호
certificate-fields-hint = 다음 항목은 상장마다 자동으로 채워집니다. 순위는 숫자만, 수상은 문구로 들어갑니다. 이름만 있는 줄은 크게 인쇄됩니다.
field-certificate_title = 제목
field-wording = 입상 문구
field-promotion_wording = 승급·승단 문구
field-issuer = 발급 기관
field-first_number = 시작 번호
hint-first_number = 예: 2027-0001. 이후 번호는 하나씩 늘어납니다. 비워 두면 번호를 매기지 않습니다.
error-first-number = 번호에는 숫자가 있어야 하며, 연속 30자리까지 쓸 수 있습니다.
error-wording-field = “{ $text }”: 없는 항목입니다. 위 항목 중 하나를 중괄호 안에 적어 주십시오.
wording-name = 이름
wording-club = 소속
wording-event = 대회
wording-group = 부문
wording-place = 순위
wording-grade = 단급
wording-award = 수상
certificate-usual-title = 상장
certificate-usual-wording =
    { $name }
    { $award }
    { $event }
    { $group }
certificate-usual-promotion =
    { $name }
    { $award }
    { $event }
    { $group }
certificate-promoted = { $to } 인정(종전 { $from })
certificate-number = 제{ $number }호
certificates-not-final = 대회 확정 전에는 정정에 따라 수상자와 번호가 바뀔 수 있습니다.
certificates-ungraded = 다음 선수는 승급·승단 대상이지만 아마 단급이 없어 상장에 새 단급이 적히지 않습니다: { $names }
emblems = 로고와 기타 이미지
emblems-hint = 각각 5 MB 이하의 PNG 또는 JPEG입니다. 로고는 대회 페이지와 상장에, 직인은 상장에, 후원사 로고는 프로젝터에 표시됩니다. 결제 QR 코드는 미납 선수에게 표시됩니다.
emblem-logo = 로고
emblem-seal = 직인
emblem-pay-code = 결제 QR 코드
error-not-a-picture = PNG 또는 JPEG 이미지가 아닙니다.
journal-emblem-set = 이미지 등록
journal-emblem-removed = 이미지 삭제
cards-links-hint = 명찰마다 새 개인 링크의 QR 코드를 넣을 수 있습니다. 기존 링크도 계속 쓸 수 있습니다.
add-card-links = QR 코드 넣기
cards-have-links = 이 코드는 한 번만 표시되니 지금 인쇄해 주십시오.
card-hint = 스캔하면 테이블을 알 수 있습니다. 남에게 보여 주지 마십시오.
journal-cards-issued = 명찰용 개인 링크 발급
end-links = 링크 모두 해지
done-links-ended = 개인 링크를 해지했습니다.
journal-links-ended = 개인 링크 해지

# Fees
fees = 참가비
fold-fees = 참가비 구분과 납부 방법
field-fee_classes = 참가비 구분(한 줄에 하나)
hint-fee_classes = 예: “회원: 20000”. 따로 지정하지 않으면 첫 번째 구분을 적용합니다.
field-fee_class = 참가비 구분
field-pay_link = 결제 링크
hint-pay_link = 주최 측의 결제 페이지입니다. 돈은 Teai를 거치지 않습니다.
error-pay-link = https://로 시작하는 1,000자 이하의 웹 주소 하나를 적어 주십시오.
error-fee-class = “{ $text }”: 올바른 참가비 구분이 아닙니다. “회원: 12.50”처럼 이름, 콜론, 금액을 적어 주십시오.
error-fee-class-twice = 이름이 { $name }인 구분이 둘 있습니다.
warning-unknown-fee-class = 다음 선수의 참가비는 대회에 없는 구분이라 합계에서 빠집니다: { $names }
warning-fee-changes = { $name } 님의 납부액은 { $amount }이지만 합계에는 다른 금액이 반영됩니다.
fees-need-classes = 금액을 보려면 참가비 구분을 설정해 주십시오.
fees-players-paid = 납부 인원
fees-due = 청구액
fees-received = 수납액
fees-owed = 미납액
fees-total = 합계
mark-all-paid = 전원 납부 처리
pay-fee = 참가비 납부
pay-fee-hint = 주최 측에 직접 납부하면 본부석에서 여기에 표시합니다.
