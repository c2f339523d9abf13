## A person's page

people = 인물
people-narrow = 결과가 더 있을 수 있습니다. 이름을 더 입력해 주십시오.
events = 대회
in-play = 진행 중
person-link = 전체 성적 보기
person-in-and-more = { $name } 외 { $n }개
person-not-public = 방문자에게 비공개
person-no-public-page = 숨김·삭제 처리되었거나 어린이여서 공개 페이지가 없습니다. 직접 운영하거나 참가하는 대회만 표시됩니다.
person-also-in = 그 밖의 참가
person-against = 상대 이름으로 전적 찾기
person-score = { $won }승 { $lost }패{ $drawn ->
    [0] {""}
   *[other] {" "}{ $drawn }무
    }.
person-had = { $colour }번
person-won = { $played ->
    [0] 기권승
   *[other] 승
    }
person-lost = { $played ->
    [0] 기권패
   *[other] 패
    }
person-hide-own = 내 페이지 숨기기
warning-hides-own-page = 내 페이지가 방문자에게 숨겨지고 검색되지 않습니다. 각 대회의 성적은 계속 표시됩니다. 다시 공개하는 것은 관리자만 할 수 있습니다.
no-next-game = 예정된 대국이 없습니다.
enter-as = { $name } 이름으로 신청
enter-otherwise = 또는 신청서 작성
field-is_own = 본인입니다: 이 대국들을 내 계정에 표시

## Merging, parting and erasing

person-edit = 병합, 분리, 숨기기, 삭제
person-entries = 참가 내역
person-part = 선택 항목은 다른 사람
person-merge = 다른 인물과 병합
person-is-same = 동일인
person-no-namesake = 같은 이름의 다른 사람이 없습니다.
person-erase = 이 인물 삭제
field-person_page = 공개 페이지
person-page-usual = 어린이로 확인되지 않으면 공개
person-page-shown = 어린이여도 공개
person-page-hidden = 숨김
done-people-merged = 한 사람으로 병합했습니다.
done-person-parted = 두 사람으로 분리했습니다.
done-person-erased = 인물 정보를 삭제했습니다.
warning-merges-people = { $first } 님과 { $second } 님이 한 사람이 되어 페이지와 각 서킷의 행이 하나로 합쳐집니다. 다시 분리할 수 있습니다.
warning-both-entered = 둘 다 { $name }에 등록되어 있어 서로 다른 사람일 수 있습니다.
warning-erases-person = { $name } 님의 이름, ID, 연락처, 링크가 { $n }개 대회에서 영구 삭제됩니다. 대국, 순위, 기력, 소속, 출생 연도는 “N.N.”이라는 이름으로 남습니다.
warning-erasing-leaves = 계정, 기보 파일, 이전 백업, 그리고 번기 이름이나 공지처럼 직접 입력한 내용은 그대로 남습니다.
error-same-person = 이미 동일인입니다.
error-part-some = 참가 내역 중 전부가 아닌 일부만 선택해 주십시오.
error-person-gone = 그 인물은 더 이상 목록에 없습니다. 다시 확인해 주십시오.
error-people-kept-apart = 관리자가 신원을 확정한 인물들입니다. 병합은 관리자에게 요청해 주십시오.
journal-person-answered = 선수 신원 확인
journal-player-erased = 개인 정보 삭제

## Who a player is

questions-title = 다른 대회에 기록이 있는 선수
questions-hint = 선수가 누구인지 확인하면 성적이 한 페이지와 서킷의 한 행에 모입니다. 대진과 순위에는 영향이 없습니다. 확실하지 않으면 그대로 두십시오.
questions-open = 확인 필요 { $n }건
questions-none = 확인할 내용이 없습니다.
questions-answered = 확인 완료: { $n }
questions-take-back = 다시 묻기
doubt-shared-id = 이 대회의 다른 선수와 ID가 같습니다. 동일인입니까?
doubt-typed-id = 운영진이 아직 이 ID를 확인하지 않았습니다.
doubt-other-name = 이름이 다른 사람의 ID여서 일단 그 사람으로 처리됩니다. 동일인입니까?
doubt-namesake = 같은 이름의 선수가 다른 대회에 출전한 적이 있습니다. 동일인입니까?
doubt-id-is-right = ID가 맞습니다
doubt-someone-else = 다른 사람입니다
warning-id-shared = { $first } 님과 { $second } 님의 협회 ID가 같습니다. 정정하거나 동일인으로 확인하기 전까지는 두 사람으로 봅니다.

## Circuits

kind-circuit = 서킷
new-circuit = 새 서킷
create-circuit = 서킷 만들기
circuit-hint = 서킷(그랑프리)은 여러 대회의 성적을 합산합니다.
field-points_by = 점수 부여 기준
circuit-basis-place = 순위
circuit-basis-wins = 승수
field-place_points = 순위별 점수(1위부터)
field-win_points = 1승당 점수
field-best = 반영할 성적 수
hint-best = 선수별로 좋은 성적부터 몇 개를 반영할지 정합니다. 비워 두면 전부입니다.
field-tables_by = 그룹
hint-tables_by = 한 줄에 하나씩 적습니다. 예: “급부: 30k-1k”, “유단자부: 1d+”, 출생 연도는 “청소년부: 2009+”. 그룹마다 순위표가 생깁니다.
fold-circuit-about = 설명, 주소, 공개 범위
error-place-points = 숫자는 최대 { $most }개이며, 앞의 숫자보다 클 수 없습니다.
circuit-overall = 종합
circuit-empty = 아직 반영된 성적이 없습니다. 대회는 모든 라운드가 끝나거나 확정되면 반영됩니다.
circuit-to-come = 예정
circuit-in-play = 종료 후 반영
circuit-place = { $n }위
circuit-wins = { $wins }승
circuit-by-place = 순위별 점수: { $points }. 공동 순위는 모두 그 순위의 점수를 받습니다.
circuit-by-wins = 1승당 { $n }점입니다.
circuit-best = 선수별로 가장 좋은 성적 { $n }개만 반영합니다. 나머지는 괄호로 표시합니다.
circuit-category-rule = 그룹은 첫 출전 대회의 기력이나 나이로 정합니다. 점수는 종합과 같습니다.
circuit-namesakes = 다음 이름은 여러 행에 나옵니다. 동일인이라면 대회 운영자가 “선수”에서 확인하거나 관리자가 병합할 수 있습니다:
circuit-unseen = 이 서킷의 대회 하나가 삭제되었거나 더 이상 공개되지 않아 반영되지 않습니다.
circuit-no-events = 아직 대회가 없습니다.
circuit-add-event = 대회 추가
circuit-add-hint = 공개 대회라면 주최자와 관계없이 추가할 수 있습니다.
circuit-find-event = 이름, 장소 또는 연도
circuit-add = 추가
circuit-one-section = 한 부문만 추가
circuit-weight = 반영 비율(%)
circuit-no-ages = 선수의 출생 연도가 비공개여서 연령별 그룹에 반영되지 않습니다. 그 대회의 운영진이 여기에 추가하면 반영됩니다.
error-no-public-event = “{ $text }”에 해당하는 공개 대회가 없습니다.
error-too-many-events = 한 서킷의 대회는 최대 { $most }개입니다.
warning-replaces-section = { $name }: 이미 서킷에 있는 대회이며, 반영되는 부문이 교체됩니다.
warning-every-section-counts = { $name }에는 부문이 { $n }개 있습니다. 각각 별도의 대회처럼 반영되어 1위도 따로 나옵니다.
doubt-id-is-wrong = 이 선수의 ID가 아닙니다
error-people-ids-differ = { $name } 님의 협회 ID가 그 인물과 다릅니다. ID를 정정하거나 관리자에게 병합을 요청해 주십시오.
swipe-for-events = 표를 옆으로 밀면 대회별 성적이 보입니다.
circuit-also-as = 다른 이름: { $name }
