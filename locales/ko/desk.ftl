## Entry

enter-event = 참가 신청
send-entry = 신청하기
entry-closed = 참가 신청이 마감되었습니다.
entry-closes = { $date }까지 신청할 수 있습니다.
places-left = { $n ->
    [0] 정원이 차서 대기자 명단에 오릅니다.
   *[other] { $n }자리 남았습니다.
    }
fee-is = 참가비: { $fee }
entry-hint = 계정은 필요 없습니다. 대회 내내 내 페이지로 쓸 개인 링크를 드립니다.
enter-another = 이 링크로 다른 선수 신청
fold-alias = 다른 이름으로 표시
field-alias = 별명
hint-alias = 입력하면 별명만 공개됩니다. 운영진은 실명을 봅니다.
field-born = 출생 연도
hint-born = 연령별 시상에 쓰이며 공개되지 않습니다.
field-contact = 이메일 또는 전화번호
hint-contact = 운영자만 볼 수 있으며 직접 지울 수 있습니다.
done-entered = 신청이 접수되었습니다. 이 링크로만 들어올 수 있으니 즐겨찾기에 추가해 주십시오.
waiting-list = 대기자 명단
error-entered-already = 이 링크에 같은 이름의 선수가 이미 있습니다.
entry-rules = 참가 접수
field-entry_open = 누구나 공개 신청서로 신청 가능
field-closes_on = 신청 마감일
field-cap = 정원
hint-cap = 부문별 정원입니다. 초과 신청자는 대기합니다.
field-fee = 참가비
hint-fee = 예: “2만 원, 현장 납부”. 입력하면 본부석에서 납부 여부를 표시할 수 있습니다.
field-questions = 추가 질문
hint-questions = 한 줄에 하나씩 적습니다.
field-check_in = 출석한 선수만 대진에 포함
hint-check_in = 한 라운드라도 둔 선수는 출석으로 봅니다. 대회 첫날부터는 개인 링크로도 출석할 수 있습니다.
error-too-many-questions = 질문은 최대 { $most }개입니다.

## Check-in

check-in = 출석
present-of = { $entered }명 중 { $present }명 출석
check-in-is-off = 출석 여부와 관계없이 모두 대진에 포함됩니다. 운영자가 “참가 접수”에서 바꿀 수 있습니다.
is-checked-in = { $name } 님은 출석했습니다.
is-not-checked-in = { $name } 님은 출석하지 않았습니다.
paid = 납부함
mark-paid = 납부 처리
likely-duplicate = 중복 신청?
admit = 참가 승인
issue-link = 새 개인 링크
issue-group-link = 이 링크의 전원에게 새 링크
private-link-for = { $name } 님의 개인 링크입니다.
erase-contact = 연락처 삭제
erase-all-contacts = 전원의 연락처 삭제
done-erased = 연락처를 삭제했습니다.
error-ask-the-desk = 본부석에 문의해 주십시오.

## A player's own page

own-entered = 참가 등록되었습니다. 대진이 여기에 표시됩니다.
own-waiting = 대기자 명단에 있습니다. 자리가 나면 여기에 표시됩니다.
own-withdrawn = 중도 기권하셨습니다.
own-not-checked-in = 도착하면 출석해 주십시오. 출석하지 않으면 대진에서 빠집니다.
own-check-in = 출석하기
own-bye = { $n }라운드는 상대가 없어 부전승입니다.
own-no-game = { $n }라운드에는 대국이 없습니다.
own-against = 상대: { $name }
own-colour = { $colour }번입니다.
own-won = 이겼습니다
own-lost = 졌습니다
own-you-won = 승리하셨습니다.
own-you-lost = 패하셨습니다.
own-how = 원하면 승부 내용부터 입력
own-margin = 차이(집)
own-margin-zi = 차이(자)
own-reported = 보고한 결과: { $result }. 상대나 본부석의 확인이 필요합니다.
own-to-confirm = { $name } 님의 보고: { $result }. 맞으면 같은 결과를, 이의가 있으면 다른 결과를 입력해 주십시오.
own-disputed = 두 분의 보고가 달라 본부석에 알렸습니다. 보고를 정정하거나 본부석으로 와 주십시오.
own-missing = 상대가 오지 않았습니다
own-missing-noted = { $name } 님이 오지 않았음을 본부석에 알렸습니다.
own-next = { $n }라운드는 { $time }에 시작합니다.
own-results = 내 성적
own-away = 결장 또는 중도 기권
own-sit-out = { $n }라운드 결장
own-sits-out = { $n }라운드에 결장합니다.
own-play-after-all = { $n }라운드 결장 취소
own-withdraw-sure = 남은 라운드에 출전하지 않겠습니다.
own-link = 내 개인 링크
own-link-hint = 이 링크가 있으면 누구나 본인을 대신할 수 있습니다. 잃어버리면 본부석에서 재발급합니다.
starts-at = { $time } 시작
error-result-stands = 이 대국은 이미 결과가 확정되었습니다. 잘못되었다면 본부석으로 와 주십시오.
error-past-cut-off = 그 라운드를 직접 변경할 수 있는 시간이 지났습니다. 본부석에 문의해 주십시오.

## The desk

desk = 본부석
desk-out = 결과가 없는 대국: { $n }
desk-unconfirmed = 보고 후 확인 대기: { $n }
desk-disputes = 보고 불일치: { $n }
desk-missing = 미착석: { $n }
note-no-show = 자리에 오지 않은 선수가 있습니다
both-here = 두 선수 모두 착석
forfeit = 기권 처리
forfeit-at = { $time }에 기권패
no-shows-question = 다음 선수는 { $n }라운드에 오지 않았습니다. 따로 정하지 않으면 다시 대진에 포함됩니다.
next-no-shows = { $n }라운드에 오지 않은 선수가 있습니다.
next-ask = 계속 출전 여부 정하기
field-keyed = 키보드로 결과 입력
hint-keyed = 테이블 번호 뒤에 흑 승은 B, 백 승은 W, 빅은 D를 입력합니다.
error-keyed = “{ $text }”: 테이블 번호 뒤에 B, W, D 중 하나를 붙여야 합니다.
error-table-has-result = { $n }번 테이블에는 이미 결과가 있습니다: { $result }. 라운드 페이지에서 바꿔 주십시오.
announcements = 공지
field-announcement = 모두에게 알릴 내용
announce = 공지하기
timetable = 일정표
timetable-hint = 시각은 대회 시간대({ $zone }) 기준입니다.
field-lateness = 기권패가 되는 지각 시간(분)
field-cut_off = 결장 신청 마감(시작 몇 분 전)
hint-cut_off = 대진이 편성된 뒤에도 신청할 수 없습니다.
field-rooms = 대국장
hint-rooms = 한 줄에 한 곳씩, 첫 테이블 번호를 앞에 적습니다. 예: “1 대강당”, “21 도서실”.
error-start = “{ $text }”: 올바른 일시가 아닙니다. 2026-05-01 10:00처럼 입력해 주십시오.
error-starts-earlier = { $n }라운드 시작보다 이릅니다.
error-room = “{ $text }”: 테이블 번호 뒤에 짧은 이름을 적어야 합니다.
edit-leftovers = 남은 선수 편성
mend-hint = 늦게 왔거나 떠난 선수를 선택한 뒤 남은 선수를 편성해 주십시오. 다른 대국은 바뀌지 않습니다.
why-leftovers = 늦게 오거나 떠난 선수가 있어 남은 선수끼리 편성되었습니다.
invite-by-link = 링크로 초대
staff-link = 이 링크로 7일 안에 한 명이 운영진에 합류할 수 있습니다.
join-intro = 운영진으로 초대받으셨습니다. 역할: { $role }.
join-staff = 운영진 합류
done-joined = 운영진에 합류했습니다.
projector = 프로젝터

## Paper

paper = 인쇄물
paper-tables = 테이블순
paper-names = 이름순
paper-slips = 결과지
paper-wall = 게시용 순위표
paper-cards = 명찰
paper-certificates = 상장
print-this = 인쇄
stamp = { $when } 인쇄, 버전 { $version }
opponent = 상대
slip-hint = 승자를 표시하고 두 분 모두 서명한 뒤 본부석에 제출해 주십시오.
certificates-for-all = 모든 선수에게 발급
certificate-place = { $n }위
certificate-signer = 대회 운영위원장
is-here-but-waiting = { $name } 님은 출석했지만 아직 대기자입니다.
warning-over-the-cap = 정원 { $cap }명이 모두 차서 { $name } 님은 정원 초과가 됩니다.
warning-loses-place = { $name } 님이 대기자 명단으로 돌아갑니다.
warning-entered-twice = { $name } 님은 이미 등록되어 있습니다. 본인이라면 다시 신청하지 말고 기존 링크를 쓰거나 본부석에 새 링크를 요청해 주십시오. 동명이인일 때만 계속하십시오.
warning-ends-link = { $name } 님은 기존 링크를 모두 쓸 수 없게 됩니다.
warning-ends-shared-link = { $name } 님이 다른 선수와 함께 쓰는 링크를 전원이 쓸 수 없게 됩니다.
warning-erases-contact = { $name } 님의 연락처와 답변이 삭제됩니다. 되돌릴 수 없습니다.
warning-erases-contacts = 전원({ $n }명)의 연락처와 답변이 삭제됩니다. 되돌릴 수 없습니다.
error-alias-taken = “{ $alias }”: 이미 사용 중인 이름입니다. 본인이라면 다시 신청하지 마시고, 아니라면 다른 별명을 골라 주십시오.
noted-missing = { $name } 미착석
own-missed = 상대가 { $table }번 테이블에서 기다리고 있습니다.
own-missed-until = { $time }까지 착석하지 않으면 기권패입니다.
own-missed-go-now = 지금 가지 않으면 기권패가 될 수 있습니다.
own-waiting-until = 상대는 { $time }에 기권패가 됩니다.
own-other-says = { $name } 님의 보고: { $result }.
own-disqualified = 실격 처리되었습니다.
own-next-is-closed = { $n }라운드를 직접 변경할 수 있는 시간이 지났습니다. 결장이나 중도 기권은 본부석에 문의해 주십시오.
warning-table-shared = { $n }라운드 { $table }번 테이블에 대국이 둘 있습니다. 대국 조건에서 한쪽의 테이블을 바꿔 주십시오.
desk-later = 이후 라운드의 남은 대국: { $n }
own-later-games = 라운드별 이후 대국({ $n })
not-saved = 저장되지 않았습니다.
not-saved-yet = 서버가 응답하지 않아 아직 저장되지 않았습니다. 계속 시도 중입니다.
entered-before = 이미 등록되어 있습니다. 개인 링크를 잃어버렸다면 본부석에 새 링크를 요청해 주십시오.
