## Rounds

pair-round = { $n }라운드 편성
pair-anyway = 그래도 { $n }라운드 편성
pair-anyway-hint = 결과가 없는 대국은 결과를 입력할 때까지 양쪽 모두 0점입니다.
pair-again = 다시 편성
discard-draft = 초안 폐기
not-paired-yet = 이 라운드는 아직 편성되지 않았습니다.
draft-hint = 이 대진은 운영진만 볼 수 있습니다.
publish-round = { $n }라운드 발표
edit-hint = 대진을 바꾸려면 선수를 선택하십시오. 치수, 덤, 흑백, 테이블은 대국 조건에서 바꿉니다.
edit-swap = 맞바꾸기
edit-pair = 둘이 대국
edit-bye = 부전승 주기
edit-unpair = 편성 해제
edit-pairing = 대진 변경
back-to-round = { $n }라운드로 돌아가기
change-round = 이 라운드 변경 또는 취소
take-back = { $n }라운드 취소
take-back-hint = 라운드를 취소하면 대국, 결과, 기보가 삭제되고 새로 편성할 수 있습니다.
take-back-sure = 예, 삭제합니다
replace-detailed-result = 이 결과에는 승부 내용이 기록되어 있습니다. 바꾸시겠습니까?
has-withdrawn = { $name } 중도 기권
tap-the-winner = 승자를 눌러 주십시오.
result-keys = 키보드: ↓와 ↑로 이동, B 또는 W로 승자, D로 빅, X로 지우기.
turn-bye = 부전승
turn-absent = 결장
turn-unpaired = 미편성
turn-unopposed = 상대 팀 결원으로 부전승
warning-wish-unmet = 반영되지 않은 요청: “{ $wish }”.
warning-no-partner = { $name }: 이번 라운드에 함께 둘 파트너가 없습니다.
warning-qualifier-missing = { $name } 님은 현재 순위로 진출 대상이지만 등록되어 있지 않습니다.
stray-heading = 이전 결과가 정정되어 대진표와 맞지 않는 대국
pairs-by-pins = 대진을 바꾸려면 대국을 고정(만날 상대를 지정)하고 다시 편성해 주십시오.
swipe-for-bracket = 대진표를 옆으로 밀면 다른 라운드가 보입니다.
swipe-for-grid = 표를 옆으로 밀면 리그표가 보입니다.
level-match-hint = 두 팀의 승수가 같으면 가장 앞 순번의 대국을 이긴 팀이 승리합니다.
follow-live = 실시간 관전
done-draw-closed = 추가했지만 대진이 이미 정해져 배정된 대국이 없습니다. 대진에 넣으려면 라운드를 취소해 주십시오.
turn-free = 이번 라운드 대국 없음
turn-reserve = 후보
warning-outdated = 편성 이후의 변경: { $steps }. 초안에 반영하려면 다시 편성해 주십시오.
warning-kept-apart = { $table }번 테이블: { $first } 님과 { $second } 님은 대진 회피 대상입니다.
warning-no-team = { $name } 님은 팀이 없어 편성되지 않았습니다.
warning-blocked = 어떻게 편성해도 재대결이나 두 번째 부전승이 생깁니다. 남은 상대가 부족한 선수: { $names }.
compromises = 이 대진의 아쉬운 점
compromise = { $flaw }: { $tables }번 테이블
compromise-bye = 부전승: { $name }
compromise-high-bye = 점수가 더 낮은 선수에게 부전승을 줄 수 있었음
flaw-rematch = 재대결
flaw-second-bye = 두 번째 부전승
flaw-kept-apart = 회피 대상 간 대국
flaw-categories = 다른 그룹 간 대국
flaw-high-bye = 부전승 선수와 최저 점수의 차
flaw-gap = 상대와의 점수 차
flaw-club = 같은 소속 간 대국
flaw-near = 같은 국가나 소속 묶음 간 대국
flaw-redrawn = 점수가 높은 상대 또는 낮은 상대와 거듭 대국
flaw-colour = 흑백 편중
edit-better = 나아졌습니다. { $flaw }: { $before } → { $now }.
edit-worse = 나빠졌습니다. { $flaw }: { $before } → { $now }.
edit-neutral = 점수, 소속, 흑백 면에서 차이가 없습니다.
edit-pin = 편성 후 고정
edit-hint-teams = 후보를 투입하거나 오더를 바꾸려면 같은 팀의 두 명을 선택해 맞바꾸십시오.
league-hint = 발표하면 리그의 모든 라운드가 발표됩니다.
take-back-league = 리그의 모든 라운드가 결과, 기보와 함께 삭제됩니다.
why-heading = 이 대진의 이유
warning-rematch = { $table }번 테이블: { $first } 님과 { $second } 님은 이미 대국했습니다.
warning-second-bye = { $name } 님은 이미 부전승을 받았습니다.
warning-unpaired = { $name } 님은 출전 대상인데 대국이 없습니다.
warning-no-rank = { $name } 님은 기력이 없어 최하위 기력으로 보고 호선으로 둡니다.
warning-absent = { $name } 님은 편성되었지만 { $n }라운드 출전 대상이 아닙니다.

## Why a game was paired

why-only-two = { $score }점인 선수가 이 둘뿐입니다.
why-group = 둘 다 { $score }점이며, 동점자 { $size }명 중 { $high }번과 { $low }번입니다. { $seeding ->
    [fold] 맨 위와 맨 아래부터 차례로 만나는 방식입니다
    [slip] 상위 절반과 하위 절반이 순서대로 만나는 방식입니다
   *[random] 상위 절반과 하위 절반이 무작위로 만나는 방식입니다
    }{ $detour }.
detour-none = {""}
detour-met = . 다만 { $name } 님은 원래 상대와 이미 대국했습니다
detour-wish = . 다만 { $name } 님에 대한 운영자의 요청이 있었습니다
detour-near = . 다만 { $name } 님은 원래 상대와 소속이나 국가가 같습니다
detour-colours = . 다만 { $name } 님과 원래 상대는 같은 색을 잡을 차례입니다
detour-others = . 다른 대진이 허용하는 한 이에 가깝게 편성했습니다
why-drawn = { $name } 님은 { $from }점이지만 { $to }점인 상대와 둡니다. { $cause }{ $choice }.
cause-alone = { $score }점에 편성할 다른 선수가 없었습니다
cause-odd = { $score }점에서 편성할 인원이 홀수여서 한 명이 남았습니다
cause-met-all = { $score }점의 다른 선수와는 모두 대국했습니다
cause-later = 점수 차를 더 줄이면 이번이나 이후 라운드에 재대결이 불가피했습니다
cause-others = 점수 차를 더 줄이면 재대결이 생기거나 회피 대상 간 대국이 늘었습니다
choice-only = {""}
choice-others-drawn = . 다른 선수들은 이미 점수가 낮은 상대와 둔 적이 있습니다
choice-repays = . 앞서 점수가 높은 상대와 둔 것에 대한 보상입니다
choice-fits = . 이 라운드에 더 나은 선택은 없었습니다
why-categories = 그룹 안에서 편성할 수 없어 서로 다른 그룹끼리 대국합니다.
why-rematch = 이미 대국한 사이지만 재대결 없는 편성이 불가능했습니다.
why-pinned = 운영자가 두 선수가 만나도록 지정했습니다.
why-by-hand = 운영자가 직접 편성한 대국입니다.
why-schedule = 풀리그 일정에 따라 이번 라운드에는 { $first }번과 { $second }번이 만납니다.
why-series = { $title } { $best_of }번기 제{ $game }국
why-replay = { $title }, 승자를 가리기 위한 재대국
title-last = { $n ->
    [2] 결승
    [4] 준결승
    [8] 8강
   *[other] { $n }강
    }
title-third-place = 3·4위전
title-winners = 승자조 { $n }회전
title-losers = 패자조 { $n }회전
title-grand-final = 결승
title-second-final = 2차 결승

## Wishes

wishes = 대진 편성 요청
wishes-link = 만날 상대, 피할 상대, 고정 테이블 지정
wishes-hint = 운영진만 볼 수 있습니다. 다음 편성부터 적용됩니다.
field-wish = 요청
wish-kind-apart = 가족 등 특정 선수끼리 대진 회피
wish-kind-game = 대국 고정: 두 선수가 반드시 대국
wish-kind-bye = 부전승 고정: 이 선수에게 부전승
wish-kind-table = 매 라운드 같은 테이블 배정
wish-kind-stand-by = 인원이 홀수일 때만 두는 예비 선수
field-who = { $n ->
    [1] 선수
   *[other] 다른 선수
    }
field-wish_round = 라운드
add-wish = 요청 추가
wish-apart = 대진 회피: { $names }
wish-game = { $n }라운드: { $first } 대 { $second }{ $table ->
    [0] {""}
   *[other] , { $table }번 테이블
    }
wish-bye = { $n }라운드: { $name } 부전승
wish-table = { $name }: 항상 { $table }번 테이블
wish-stand-by = { $name }: 인원이 홀수일 때만 출전
done-wish-made = 저장했습니다. 초안이 있다면 다시 편성해 주십시오.
error-named-twice = 같은 선수나 팀이 두 번 지정되었습니다.
error-pinned-but-away = { $name } 님은 { $n }라운드 출전 대상이 아닙니다.
error-wish-contradicts = 다른 요청과 충돌합니다: “{ $other }”. 그 요청을 먼저 삭제해 주십시오.
warning-drops-edits = 이 초안에서 직접 수정한 내용이 사라집니다: { $steps }.
warning-recording-ends = { $table }번 테이블의 대국을 기록 중입니다. 그 기록도 함께 사라집니다.
warning-seats-leaver = 중도 기권한 { $name } 님이 복귀하여 { $n }라운드에 출전합니다.
warning-forfeit-outdated = { $table }번 테이블의 대국이 기권 처리되어 있지만 어느 쪽도 중도 기권하지 않았습니다.
warning-no-shows-paired = 직전 라운드에 오지 않은 선수: { $names }. 본부석에서 계속 출전 여부를 정해 주십시오.
warning-not-a-qualifier = { $name } 님은 등록되어 있지만 현재 순위로는 진출 대상이 아닙니다.
warning-tie-miscounted = 동률자에게 남은 진출 자리: { $places }. 그중 등록된 인원: { $chosen }.
warning-drops-qualifiers = 이 단계에서 빠지는 선수: { $names }.
warning-drops-draft = 1라운드 초안이 폐기됩니다.
seated-but-absent = 편성되었지만 출전 대상이 아님: { $names }.
mend-before-publishing = 초안을 바로잡은 뒤 발표해 주십시오.
mend-draft = 초안 바로잡기
done-mended = 이제 초안에 출전할 선수만 편성되어 있습니다.
error-draft-seats-absentee = 출전하지 않는 선수가 있어 { $n }라운드를 발표할 수 없습니다: { $names }. 먼저 초안을 바로잡아 주십시오.
error-no-draft = { $n }라운드에는 초안이 없습니다.
error-seated-but-removed = 더 이상 등록되어 있지 않은 선수가 { $n }라운드에 편성됩니다.
error-seated-twice = { $name } 님이 { $n }라운드에 두 번 편성됩니다.
error-table-shared = { $n }라운드 { $table }번 테이블에 대국이 둘이 됩니다. 먼저 하나를 옮겨 주십시오.
error-table-is-ambiguous = 이 라운드의 { $table }번 테이블에 대국이 둘 있습니다. 대국 페이지에서 결과를 입력하거나 하나를 옮겨 주십시오.
warning-no-games = { $n }라운드에 대국이 없습니다.
left-out-not-checked-in = 출석하지 않아 제외: { $n }
left-out-waiting = 대기자여서 제외: { $n }
warning-draft-unpublished = { $n }라운드는 아직 초안이어서 반영되지 않습니다.
pair-other-teams = 상대 없는 팀 편성
