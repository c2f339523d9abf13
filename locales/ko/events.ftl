## A new event

create-event = 대회 만들기
change-later = 모든 항목은 나중에, 라운드 사이에도 바꿀 수 있습니다.
new-event-more = { $rounds }라운드 · 라운드 수, 바둑판, 장소, 날짜 변경
field-name = 이름
field-format = 대회 방식
format-mcmahon = 맥마흔: 기력 구분 없이 함께 출전
format-swiss = 스위스리그: 같은 승수끼리, 호선
format-swiss-handicap = 스위스리그: 같은 승수끼리, 치수제
format-round-robin = 풀리그: 전원이 서로 대국
format-league = 리그: 순서가 자유로운 풀리그
format-knockout = 토너먼트
format-double-elimination = 더블 일리미네이션: 2패 시 탈락
format-chinese-swiss = 중국식 스위스리그(积分编排)
format-categories = 그룹별 스위스리그: 유단자, 1~9급, 그 외
format-mcmahon-by-wins = 맥마흔 대진, 승수로 순위 결정
import = 가져오기
field-file = 대회 파일
hint-file = OpenGotha, Pairgoth, MacMahon, Teai 파일 또는 EGF, FFG, AGA용 결과 파일입니다. 저장 전에 읽은 내용을 보여 드립니다.
event-unnamed = 이름 없는 대회

## An event's home

about-system = { $system }, { $rounds }라운드
about-mcmahon = 맥마흔, { $rounds }라운드, 상한 { $bar }, 하한 { $floor }
about-rules = { $rules }, { $size }. { $terms }
about-handicap = { $basis }{ $less ->
        [0] {""}
        [-1] , 1점 추가
       *[other] , { $less }점 차감
    }. 최대 { $most }점, { $from } 이상은 호선
round-pairings = { $n }라운드 대진
next-no-players = 라운드에는 선수가 두 명 이상 필요합니다.
next-not-checked-in = 라운드에는 출석한 선수가 두 명 이상 필요합니다.
next-ready = { $lineup ->
    [bracket] 대진표의
    [teams] { $players }개 팀의
    [pairs] { $players }개 페어의
   *[singles] 선수 { $players }명의
    } { $n }라운드 준비가 끝났습니다.
next-stage = { $name } 진행
next-qualifiers = { $name }에서 진출한 선수들이 출전합니다.
next-draft = { $n }라운드는 운영진만 볼 수 있는 초안입니다.
next-review = 확인 후 발표
next-open = { $n }라운드에서 { $games }판의 결과를 기다리고 있습니다.
next-enter-results = 결과 입력
next-finished = 모든 라운드가 끝났습니다.

## Players

players-n = 선수 { $n }명
no-players = 아직 등록된 선수가 없습니다.
paste-list = 명단 입력 또는 붙여넣기
field-list = 한 줄에 한 명
hint-list = 예: “Berg, Anna 3k Lund”(성을 먼저). 이름만 적어도 됩니다. 스프레드시트에서 복사한 행도 머리글 유무와 관계없이 쓸 수 있습니다.
add-players = 선수 추가
add-one-player = 한 명 추가
add-player = 선수 추가
edit-player = 수정, 결장, 중도 기권
field-last_name = 성 또는 전체 이름
field-first_name = 이름(성 제외)
field-rank = 기력
hint-rank = 예: 12k(12급), 3d(3단). 없으면 비워 둡니다.
field-club = 소속
field-country = 국가
field-rating = 레이팅
field-correction = 시작 점수 보정
field-provisional = 참가 미확정: 대진에서 제외
sits-out = 결장
withdraw = 중도 기권 처리
rejoin = 복귀
start = 시작 점수
starting-score = 1라운드 전의 맥마흔 점수. 기력이 높을수록 높게 시작합니다
status-withdrawn = 중도 기권
status-provisional = 미확정
status-joined = { $n }라운드부터
status-sits-out = { $rounds }라운드 결장

## Schedules, teams, sections and stages

field-groups = 조 수
field-double = 서로 두 번씩 대국
field-league = 모든 라운드를 한 번에 발표하고 순서 없이 대국
field-best_of = 같은 상대와의 최대 대국 수
field-final_best_of = 결승 최대 대국 수
hint-final_best_of = 비워 두면 다른 라운드와 같습니다.
field-tie_colours = 같은 상대와 여러 판 둘 때의 흑백
field-third_place = 3·4위전 진행
field-second_final = 무패 결승 진출자는 두 번 져야 탈락
about-one-final = 무패 선수가 지더라도 결승은 한 번만 진행
field-seed = 시드
hint-seed = 대진 배정 순서이며 1번이 우승 후보입니다. 시드가 없는 선수는 그 뒤에 실력순으로 배정됩니다.
field-full_handicap = 기력 차이를 그대로 치수로 적용
field-doubled = 승리 2점, 빅 1점
field-first_table = 첫 테이블 번호
fold-teams = 팀, 페어, 테이블
field-lineup = 경기 형태
lineup-singles = 개인전
lineup-teams = 단체전
lineup-pairs = 페어바둑
field-boards = 팀당 대국 수
about-teams = { $boards }인 단체전
field-team = 팀 또는 페어
field-board = 팀 내 오더
hint-board = 비워 두면 실력순입니다. 마지막 순번 이후는 후보 선수입니다.
no-team = 팀 없음
teams-list-hint = 명단 머리글에 Team 열이 없으면 소속별로 한 팀이 됩니다.
pairs-list-hint = 명단 머리글에 Pair 열이 없으면 차례로 두 줄씩 한 페어가 됩니다.
error-team-is-fixed = { $n }라운드가 이 선수의 팀을 기준으로 편성되어 팀을 옮길 수 없습니다. 팀 이름은 바꿀 수 있습니다.
error-only-team-mates = 단체전에서는 같은 팀의 두 명만 맞바꿀 수 있습니다. 팀 대진을 바꾸려면 고정한 뒤 다시 편성해 주십시오.
error-not-by-hand = 이 대국들은 선수의 배정 순서에 따라 정해집니다. 1라운드 발표 전이라면 선수 페이지에서 시드를 주고 다시 편성해 바꿀 수 있습니다.
error-player-in-draft = { $name } 님은 { $n }라운드 초안에 있습니다. 먼저 초안을 폐기해 주십시오.
error-fixed-by-draw = 대진 편성 후에는 바꿀 수 없습니다. 먼저 라운드를 취소해 주십시오.
error-group-too-large = 풀리그 한 조의 정원은 최대 { $most }입니다. 설정에서 조를 늘려 주십시오.
error-no-tie-ready = 아직 편성할 수 있는 토너먼트 대국이 없습니다. 앞선 대국의 결과가 필요합니다.
sections = 부문
main-section = 본대회
sections-link = 부문 또는 다음 단계 추가
sections-hint = 연령부나 부대 행사 같은 부문은 방식, 규칙, 테이블, 순위표를 따로 가집니다. 단계에는 앞 단계의 상위 선수가 진출합니다.
field-section_name = 부문 또는 단계 이름
field-follows = 출전 선수
follows-none = 부문처럼 따로 등록
follows-stage = { $name }의 상위 선수
field-qualifiers = 진출 인원
about-qualifiers = { $name } 상위 { $top }명
fold-section-more = 라운드, 팀, 치수, 바둑판
add-section = 추가
remove-section = { $name } 삭제
remove-section-sure = 다른 부문에 없는 선수는 대회에서도 삭제됩니다.
choose-from-sections = 다른 부문에서 선택
choose-qualifiers = 진출자 선택
tied-at-the-cut = 다음 단계의 마지막 진출 자리를 두고 동률입니다: { $names }. 운영자가 선택해야 합니다.
enter-ticked = 선택한 선수 등록
move-ticked = 이곳으로 이동
no-candidates = 대회의 모든 선수가 이미 여기에 있습니다.
error-stage-unfinished = { $name } 경기가 아직 끝나지 않았습니다.
error-later-stage = 이 라운드 결과에 따른 { $name } 단계가 이미 시작되었습니다. 그 단계의 라운드를 먼저 취소해 주십시오.
error-section-in-use = 첫 부문과, 라운드가 있거나 다음 단계로 이어지는 부문은 삭제할 수 없습니다.
error-too-many-sections = 한 대회의 부문과 단계는 최대 { $most }개입니다.
error-table-in-other-section = 이 라운드의 { $n }번 테이블은 다른 부문이 사용 중입니다.
disqualify = 실격 처리
reinstate = 실격 취소
warning-disqualifies = { $name } 님은 중도 기권 처리되며, 소속 팀이나 페어와 함께 모든 부문의 순위와 시상에서 제외됩니다. 대국 기록은 남습니다.
warning-reinstates = { $name } 님이 다시 순위와 시상 대상이 됩니다. 대진에 넣으려면 복귀도 시켜 주십시오.
rename-team = 팀 이름 변경
field-team_name = 팀 이름
error-team-name-taken = “{ $name }” 팀이 이미 있습니다.
warning-entered-elsewhere = { $section }에도 { $name } 선수가 있습니다. 다른 사람으로 등록되며 둘 다 대진에 포함됩니다.
warning-stays-moved = { $name } 님은 { $section } 쪽으로 옮겨져 여기에 다시 등록하지 않습니다.
warning-goes-public = { $name }의 비공개가 해제되어, 주소를 아는 누구나 선수 이름과 결과를 볼 수 있습니다.
row-also-here = 여기에도 출전
row-moved = { $section } 쪽으로 옮겨졌습니다.
row-elsewhere = { $section }에 출전합니다.
row-namesake-elsewhere = { $section }에 기력이나 소속이 다른 같은 이름의 선수가 있습니다.
field-per_group = 각 조에서 이 인원씩 진출
error-one-qualifier = 한 단계에는 선수가 두 명 이상 필요합니다.
about-qualifiers-per-group = { $name } 각 조 상위 { $top }명
tied = 동률
tick-of-the-tied = 이 중 { $n }명을 선택해 주십시오.
error-nothing-to-finalise = 발표된 라운드가 없어 확정할 내용이 없습니다.
warning-withdraws-from-later = { $name } 님은 { $stage }에서도 중도 기권 처리됩니다.
warning-disqualified-plays = { $name } 님은 실격 상태입니다. 대진에는 포함되지만 순위와 시상에서 제외됩니다.
warning-joins-pair = { $name } 님이 이미 라운드에 편성된 { $pair } 페어에 합류합니다. 페어의 이름과 기력은 이전 라운드까지 첫 두 선수를 기준으로 합니다.
own-withdraw = 중도 기권하기
hint-format = 맥마흔은 실력이 비슷한 선수끼리 편성하며 대부분의 대회에 알맞습니다. 스위스리그는 모두 같은 점수로 시작합니다.
