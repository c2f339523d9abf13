## Claiming a place

link-for = { $name } 님의 링크 만들기
place-link = 이 링크를 { $name } 님에게 보내 주십시오. 30일 안에 한 번 쓸 수 있으며, 이전 링크와 계정 연결을 대체합니다.
claim = { $name } 본인입니다
claim-intro = { $name } 님을 위한 링크입니다. 본인 휴대폰에서 직접 결과를 입력할 수 있습니다.
claim-sign-in = 계정이 있으면 로그인

## Clubs

kind-club = 클럽
new-club = 새 클럽
create-club = 클럽 만들기
club-role = { $role ->
        [director] 임원: 모든 권한
       *[referee] 도우미: 대국 입력
    }
ladder = 래더
play = 대국
members = 회원
dated = { $day }: { $what }
short-date = { $month }월 { $day }일
undo = 되돌리기
download-csv = CSV 내려받기
field-ladder = 래더
hint-ladder-replays = 변경하면 진행 중인 시즌을 새 규칙으로 다시 계산합니다.
ladder-position = 순위제: 상위자를 이기면 그 자리를 차지
ladder-rung = 계단제: 이기면 한 칸 위로, 지면 한 칸 아래로
ladder-points = 점수제: 점수 차로 치수와 덤 결정
ladder-rating = 래더 없음: 레이팅만 사용
fold-club-more = 규칙, 장소, 공개 범위
fold-club-about = 이름, 장소, 공개 범위
fold-position = 도전
fold-rung = 계단
fold-points = 점수
field-class = 대국의 레이팅 반영 비율
class-a = 전부(EGF A등급)
class-b = ¾(B등급)
class-c = ½(C등급)
class-d = ¼(D등급)
field-range = 몇 순위 위까지 도전 가능
field-days = 도전 대국 기한(일)
field-rest_days = 재대결 인정까지의 기간(일)
field-most_open = 회원이 동시에 신청하거나 받을 수 있는 도전 수
field-casual_games_count = 도전 조건에 맞는 대국은 도전 대국으로 인정
field-timeout_removes = 기한을 넘긴 방어자는 래더에서도 제외
field-rungs = 단급당 계단 수, { $band ->
        [0] 유단자
        [1] 1~6급
        [2] 7~16급
       *[3] 17~30급
    }
field-komi_a_rank = 최대 치수 초과 시 한 단급마다 흑이 받는 역덤
field-per_stone = 치수 한 점에 해당하는 점수 차
field-level_komi = 점수가 같을 때의 덤
field-points_step = 한 판에 얻거나 잃는 점수
field-double_below = 이 점수 미만은 두 배로 변동
field-games_a_day = 같은 상대와 하루에 인정되는 대국 수
field-white_wins_draws = 빅이면 백 승
hint-no-stones = 0이면 모두 호선입니다.
club-colours-alternate = 같은 상대와 번갈아
club-colours-winner-stays = 직전 맞대결 승자가 백
club-colours-nigiri = 돌가리기
club-colours-lots = 추첨
rung = 계단
climbed = 상승
wins-of-games = 승수
moved-up = { $n } 상승
moved-down = { $n } 하락
moves-since = 화살표는 { $day }부터의 변동입니다.
past-seasons = 지난 시즌
season-title = { $name }: 최종 순위표, { $day }
my-page = 내 페이지
event-from-roster = 회원 명단으로 대회 열기
add-from-roster = 클럽 명단에서 선수 추가
roster-hint = 참가자를 선택해 주십시오. 클럽의 기력과 레이팅으로 등록됩니다.
field-counts_for_club = 대국을 클럽 래더와 레이팅에 반영

add-members = 회원 추가
add-member-or-guest = 회원 또는 손님 한 명 추가
members-hint = 순위제 래더는 이 명단의 순서로 시작합니다.
field-guest = 손님: 대국과 레이팅에는 참여하고 래더에서는 제외
status-left = 탈퇴
status-away = 휴회 중
status-guest = 손님
status-off-ladder = 래더 제외
status-claimed = 계정 있음
suggested-rank = 추천 기력
recent-games = 최근 대국
opponents = 상대
won-lost = 전적
next-terms = 다음 대국
rival-terms = { $colour ->
        [black] 흑번.{" "}
        [white] 백번.{" "}
       *[other] {""}
    }{ $terms }
absence-or-leaving = 휴회 또는 탈퇴
absence-hint = 휴회 중에는 순위가 유지되고 기한이 멈춥니다. 탈퇴하면 진행 중인 도전은 모두 기권패가 되며, 복귀 시 최하위에서 시작합니다.
start-absence = 휴회하기
end-absence = 복귀하기
leave-club = 클럽 탈퇴
edit-member = 수정, 초대, 병합
edit-member-hint = 여기의 기력과 레이팅은 맨 처음 값입니다. 승급·승단은 래더 조정에서 해 주십시오.
field-into = 병합할 대상 회원
hint-into = 대국과 도전이 그 회원에게 옮겨집니다. 되돌릴 수 없습니다.
merge = 병합

challenges = 도전
challenge = { $challenger } 님이 { $defender } 님에게 도전
make-challenge = 도전 신청
challenge-button = 도전
range-hint = { $range }순위 위까지 도전할 수 있습니다.
challenge-deadline = { $day }까지 대국해 주십시오.
challenge-paused = 한쪽이 휴회 중인 동안 기한이 멈춥니다.
challenge-unseen = { $name } 님이 확인하면 기한이 시작됩니다.
challenge-told = 기한 시작
challenge-concede = 기권
ending-won = { $challenger } 님이 { $defender } 님을 이기고 윗자리에 오릅니다.
ending-lost = { $defender } 님이 { $challenger } 님의 도전을 막았습니다.
ending-drawn = { $challenger } 님과 { $defender } 님이 비겨 순위 변동이 없습니다.
ending-timed-out = { $defender } 님이 기한을 넘겨 { $challenger } 님이 도전에 성공했습니다.
ending-conceded = { $defender } 님이 기권하여 { $challenger } 님이 도전에 성공했습니다.
ending-withdrawn = { $challenger } 님이 { $defender } 님에 대한 도전을 철회하여 순위 변동이 없습니다.
ending-defender-left = { $defender } 님이 래더를 떠나 { $challenger } 님이 도전에 성공했습니다.
ending-challenger-left = { $challenger } 님이 래더를 떠나 { $defender } 님이 자리를 지킵니다.
refusal-no-challenges = 도전은 순위제 래더에서만 할 수 있습니다.
refusal-off-ladder = { $name } 님은 래더에 없습니다.
refusal-away = { $name } 님이 복귀한 뒤에 가능합니다.
refusal-lower = { $name } 님의 순위가 더 낮습니다.
refusal-too-far = { $name } 님과의 차이가 { $range }순위를 넘습니다.
refusal-already-open = 두 사람 사이에 진행 중인 도전이 있습니다.
refusal-resting = 두 사람은 최근에 대국했습니다. { $day }부터 다시 래더 대국을 할 수 있습니다.
refusal-too-many-made = { $name } 님이 신청한 도전이 하나 끝나야 합니다. 한도는 { $most }건입니다.
refusal-too-many-received = { $name } 님이 받은 도전이 하나 끝나야 합니다. 한도는 { $most }건입니다.

enter-game = 대국 입력
pick-first = 두 명 선택
pick-opponent = { $name } 님의 상대는…
games-today = 두 사람은 오늘 이미 { $n }판을 두었습니다.
not-for-ladder = 이 대국은 레이팅에만 반영되고 래더에는 반영되지 않습니다.
other-terms = 다른 조건, 다른 날짜, 빅
other-terms-hint = 내용을 바꾼 뒤 승자를 눌러 주십시오. 돌가리기, 계가, 기보가 필요하면 대국을 시작하십시오.
start-game = 시작하고 결과는 나중에 입력
field-day = 날짜
hint-day = 비워 두면 오늘입니다.
field-rated = 래더와 레이팅에 반영
field-another = 별도의 대국입니다
unrated = 레이팅 미반영
counting-events = 다음 대회의 대국도 반영됩니다:
hint-add_unknown = “홍길동 10k”처럼 이름 뒤에 적힌 기력으로 시작하며, 없으면 기력 없이 시작합니다.
no-games = 아직 입력된 대국이 없습니다.
awaiting-result = 결과 대기 중
awaiting-hint = 승자를 눌러 확인하거나 정정해 주십시오.
report = { $name } 님의 보고: { $result }
no-winner = 승자 없음
disputed = 보고 불일치: 운영진이 판정
correct-game = 대국자·날짜 변경 또는 삭제
remove-game = 이 대국 삭제
propose-games = 오늘의 대진 추천
propose-hint = 참석자를 선택해 주십시오. 도전 대국을 먼저, 이어서 최근에 만나지 않은 비슷한 실력끼리 짝짓습니다.
propose = 추천받기
proposed-games = 추천 대진
proposed-waits = { $name } 님은 먼저 끝나는 판을 기다립니다.
winner-stays-on = 연승전
board-holder = { $name } 님이 { $wins ->
        [1] 1승으로
       *[other] { $wins }연승으로
    } 자리를 지키고 있습니다.
board-empty = 대기열에 두 명이 필요합니다.
queue = 대기열
join-queue = 대기열에 추가
longest-runs = 최다 연승
close-board = 연승전 종료

adjust = 래더 조정 또는 시즌 마감
adjust-heading = 래더 조정
adjust-hint = 바꿀 항목만 입력해 주십시오. 회색 숫자는 현재 값입니다.
hint-adjust-day = 비워 두면 지금 적용됩니다. 지난 날짜는 그날 대국 전에 적용됩니다.
field-shift = 전원 일괄 조정 폭
close-season = 시즌 마감
close-season-hint = 최종 순위표를 보관합니다. 래더는 이어지고 대국 수와 승수는 새로 셉니다.
field-season = 시즌 이름
field-last_day = 마지막 날
hint-last_day = 비워 두면 지금입니다.
latest-changes = 최근 변경
fact-leave = { $name } 탈퇴
fact-concede = 도전 기권
fact-withdraw = 도전 철회
fact-close-season = { $name } 시즌 마감
fact-adjust = 조정: { $changes }
load-games = 지난 대국 불러오기
load-games-hint = 머리글 아래 한 행에 한 판씩 적습니다. 머리글은 date, black, white, result 또는 date, winner, loser입니다. stones(치수)와 komi(덤)는 선택 사항입니다. 이미 있는 대국은 건너뜁니다.
field-sheet = CSV, Excel 또는 OpenDocument 파일
field-games = 또는 셀 붙여넣기
field-add_unknown = 새 이름을 회원으로 추가

ladder-rules = 래더 운영 방식
ladder-rule = { $label }: { $value }
points-gap = { $first } { $first_points }점, { $second } { $second_points }점으로 { $gap }점 차이입니다.
challenge-reported = 결과가 보고되어 상대나 임원의 확인을 기다리고 있습니다.
game-waits-today = 오늘 대국 중 결과를 기다리는 판이 있어, 누르면 그 판의 결과가 됩니다. 다른 판이라면 먼저 선택해 주십시오:
hidden-event-games = 여기에 표시되지 않는 대회의 대국 { $n }판도 반영됩니다.
unmatched-members = { $event }에 회원과 이름이 같지만 대국이 아직 반영되지 않는 선수가 있습니다: { $names }
roster-outsiders = 회원과 연결되지 않은 선수
roster-outsiders-hint = 이들의 대국은 클럽에 반영되지 않습니다. 회원이 있다면 누구인지 지정해 주십시오.
roster-player = 선수
roster-is-member = 해당 회원
journal-member-linked = 클럽 회원과 연결

## Warnings

warning-season-changes = { $day }에 마감된 { $name }의 최종 순위표가 바뀝니다.
warning-season-empty = { $name } 시즌이 대국 없이 마감됩니다.
warning-season-leaves-out = 다음 회원은 { $day }에 래더에 없었으므로 시즌 순위표에서 빠집니다: { $names }.
warning-leaver-resigns = { $name } 님은 { $opponent } 님과 진행 중인 도전에서 기권하게 됩니다.
warning-leaver-loses-place = { $name } 님은 { $place }위 자리를 잃고 복귀 시 최하위에서 시작합니다. 휴회하면 순위가 유지됩니다.
warning-rank-keeps-points = { $name } 님은 { $rank } 기력이 되지만 점수는 { $points }점 그대로이며, 치수는 점수로 정합니다. { $rank }의 시작 점수는 { $start }점입니다. 점수도 바꾸려면 함께 입력해 주십시오.
warning-rank-keeps-rating = { $name } 님은 { $rank } 기력이 되지만 레이팅은 { $rating } 그대로여서 치수는 { $playing } 기준입니다. 레이팅도 바꾸려면 함께 입력해 주십시오.
warning-claim-ends = { $name } 님에게 연결된 계정이 해제됩니다.
warning-report-replaced = 확인 대기 중인 { $name } 님의 보고({ $result }) 내용이 교체됩니다. 다른 판이라면 돌아가서 “별도의 대국입니다”를 선택해 주십시오.
warning-games-start-counting = 이 대회의 대국 { $n }판이 클럽에 반영되어, 마감된 시즌까지 래더와 레이팅이 바뀝니다.
warning-games-stop-counting = 이 대회의 대국 { $n }판이 클럽에서 제외되어, 마감된 시즌까지 래더와 레이팅이 되돌아갑니다.
warning-names-exposed = 클럽과 달리 { $event }에서는 회원 이름이 { $listed ->
        [0] 링크를 가진 사람에게
       *[other] 모두에게
    } 공개됩니다.
warning-not-members = 다음 선수는 회원과 연결되지 않아 대국이 클럽에 반영되지 않습니다: { $names }. 임원이 “클럽 명단에서 선수 추가”에서 연결할 수 있습니다.
warning-entered-by-name = { $name } 님은 이미 등록되어 있습니다. 그 선수를 해당 회원으로 보고 다시 추가하지 않습니다.

## Refusals

error-place-already-held = 이 계정은 이미 이곳의 다른 사람과 연결되어 있습니다.
error-not-a-member = { $name } 님은 { $club }의 회원이 아닙니다.
error-against-oneself = { $name } 님이 자신과 대국할 수는 없습니다.
error-future-date = { $day }: 미래의 날짜입니다.
error-member-has-games = { $name } 님은 대국 기록이 있어 탈퇴나 병합만 가능하고 삭제할 수 없습니다.
error-merge-opponents = { $first } 님과 { $second } 님은 같은 항목이거나 서로 대국한 적이 있습니다.
error-challenge-ended = 이미 끝난 도전입니다.
error-pair-just-entered = 방금 누군가 두 사람의 다른 결과를 입력했습니다. 다른 판이라면 승자를 다시 눌러 주십시오.
error-pair-entered-today = 두 사람은 이날 이미 대국이 있습니다. 다른 판이라면 이 항목을 선택해 주십시오.
error-nothing-adjusted = 입력된 내용이 없습니다.
error-namesakes = 이름이 { $name }인 회원이 여러 명입니다. 다음 중 하나를 적어 주십시오: { $choices }.
error-season-closed = { $name } 시즌은 { $day }에 이미 마감되었습니다. 다시 마감하려면 먼저 되돌려 주십시오.
error-member-matched = { $player } 님 또는 { $name } 님이 이미 다른 사람과 연결되어 있습니다.
warning-taken-for-members = 다음 선수는 회원과 이름이 같아 그 회원의 대국으로 반영됩니다: { $names }. 다른 사람이라면 구별되는 이름으로 등록해 주십시오.
warning-game-in-closed-season = 이 대회는 클럽에 반영되며, 이 대국이 속한 시즌은 마감되었습니다. 그 시즌의 최종 순위표가 바뀔 수 있습니다.
note-black-by-rank = { $n }판은 치수만 있고 흑백 정보가 없어 하수를 흑으로 봅니다.
note-games-known = { $n }판은 이미 있어 다시 추가하지 않습니다.
done-games-known = 이미 있는 대국은 다시 추가하지 않았습니다.
note-new-members = 새로 회원이 됩니다: { $names }.
error-stones-without-black = 접바둑인데 행이나 기력으로 누가 흑인지 알 수 없습니다. “Black” 열을 추가하고 그 선수의 이름을 적어 주십시오.
field-skip_faults = 불러올 수 없는 행은 제외
error-games-faults = { $rows }개 행을 확인해야 하므로 아무것도 추가하지 않았습니다.
past-game-won = { $name } 승
past-game-undecided = 승자 없음
past-game-black = { $name } 흑번
past-game-stones = { $name } 흑번, 치수 { $n }
past-game-known = 이미 있음
withdraw-challenge = 도전 철회
