## Words used on many pages

about = 개요
account = 계정
admin = 관리
archived = 보관됨
as-it-is = { $text }
clear = 지우기
delete = 삭제
details = 상세
draft = 초안
find-name = 이름 찾기
name = 이름
none = 없음
not-given = 미입력
older = 이전
place = 순위
players = 선수
remove = 삭제
rounds = 라운드
round-n = { $n }라운드
save = 저장
search = 검색
settings = 설정
standings = 순위표
table-n = { $n }번 테이블

## Dates

date = { $year }년 { $month }월 { $day }일
days = { $start }~{ $end }일
dates = { $first } ~ { $last }
moment = { $date } { $time } ({ $zone })

## Front page

home-title = 바둑 대회
home-own = 내 대회
home-others = 공개 대회
home-empty = 아직 아무것도 없습니다.
home-nothing-found = “{ $words }” 검색 결과가 없습니다.
search-hint = 대회, 클럽 또는 선수
new-event = 새 대회
import-file = 파일 가져오기
kind-event = 대회
badge-visibility = { $visibility ->
        [unlisted] 일부 공개
       *[private] 비공개
    }
to-front-page = 첫 페이지로
refusal-title = { $status ->
        [401] 로그인해 주십시오
        [403] 권한이 없습니다
        [404] 찾을 수 없습니다
        [413] 너무 큽니다
        [500] 문제가 발생했습니다
        [503] 지금은 이용할 수 없습니다
       *[other] 처리할 수 없습니다
    }
refusal-sign-in-hint = 새 탭이 열립니다. 로그인한 뒤 이 탭을 새로 고침하면 양식을 다시 보냅니다.

## Accounts

sign-in = 로그인
sign-out = 로그아웃
create-account = 계정 만들기
set-up-title = 첫 관리자 만들기
change-password = 비밀번호 변경
field-username = 계정 이름
field-password = 비밀번호
field-old_password = 현재 비밀번호
field-new_password = 새 비밀번호
hint-new-password = 8자 이상.
hint-reset-password = 비워 두면 비밀번호가 유지됩니다. 바꾸면 모든 기기에서 로그아웃되고 API 토큰이 폐기됩니다.
tokens = API 토큰
tokens-hint = 토큰이 있으면 내 대회에서 내가 할 수 있는 모든 일을 스크립트로 할 수 있습니다.
token-shown-once = 다시 표시되지 않으니 토큰을 지금 복사해 주십시오.
field-token_label = 토큰 용도
create-token = 토큰 만들기
revoke = 폐기
accounts = 계정
add-account = 계정 추가
invite = 초대하기
invitation-shown-once = 이 링크를 보내 주십시오. 7일 안에 계정 하나를 만들 수 있습니다.
field-administrator = 관리자
hint-administrator = 계정을 관리하고 모든 대회를 운영할 수 있습니다.
field-disabled = 사용 중지
hint-disabled = 로그인과 API 사용이 차단됩니다.
field-sign_up = 가입 허용 범위
sign-up-open = 공개: 누구나
sign-up-invited = 초대: 초대 링크가 있는 사람
sign-up-closed = 제한: 관리자만 계정 추가

## Staff

staff = 운영진
staff-and-archive = 운영진, 보관, 삭제
add-staff = 운영진 추가
hint-staff-name = 먼저 계정이 있어야 합니다. 관리자가 초대할 수 있습니다.
field-role = 역할
role-referee = 심판: 결과 입력
role-director = 운영자: 모든 권한
archive = 보관
unarchive = 보관 해제
archive-hint = 보관하면 열람과 검색은 되지만 변경할 수 없습니다.
field-sure = 예, 모든 선수와 대국을 함께 삭제합니다

## What the last request did

done-saved = 저장했습니다.
done-system-changed = 저장했습니다. 점수와 동률 기준은 새 방식을 따르며, 스위스리그는 기력으로 치수를 정합니다. 아래에서 치수를 확인해 주십시오.
done-deleted = 삭제했습니다.
done-password = 비밀번호를 바꾸고 다른 기기에서 로그아웃했습니다.
done-revoked = 토큰을 폐기했습니다.
done-player-added = 선수를 추가했습니다.
done-player-removed = 선수를 삭제했습니다.
done-players-added = 선수 { $count }명을 추가했습니다.
done-players-known = 이미 등록된 선수는 다시 추가하지 않았습니다.
done-withdrawn = 남은 라운드에서 중도 기권 처리했습니다.
done-published = 라운드를 발표했습니다.
done-taken-back = 라운드를 취소했습니다.
done-result = 결과를 저장했습니다.
done-record-attached = 기보를 첨부했습니다.
done-ruled = 판정을 저장했습니다.
done-record-removed = 기보를 삭제했습니다.
done-claimed = 이제 이 선수 본인으로 이용할 수 있습니다.
done-reported = 보고했습니다. 상대나 임원이 확인하면 반영됩니다.
done-disputed = 상대가 다른 결과를 보고하여 임원에게 판정을 요청했습니다.
done-already-entered = 이미 입력된 대국이며 한 번만 반영됩니다.
done-game-removed = 대국을 삭제했습니다.
done-games-added = 대국 { $count }판을 추가했습니다.
done-imported = 대회를 가져왔습니다.
done-rules-guessed = 파일에 규칙이 없어 덤에 맞는 규칙을 골랐습니다. 설정에서 확인해 주십시오.
done-teams = 파일에 팀 간 경기가 아닌 대국이 있어 개인별로 대진과 순위를 정합니다. 팀은 이름만 유지됩니다.
done-criterion = 파일의 순위 기준 중 Teai에 없는 것은 제외했습니다. 설정에서 동률 기준을 확인해 주십시오.
done-rounds-added = 파일에 라운드 수를 넘는 대국이 있어 라운드 수를 늘렸습니다.
done-tables-moved = 테이블이 없거나 겹치는 대국에 빈 테이블을 배정했습니다.
done-bye-with-game = 한 라운드에 부전승과 대국이 모두 있는 선수가 있어 대국을 남겼습니다.

## Languages

language = 언어
language-name = 한국어
rank-kyu = { $n }급
rank-dan = { $n }단
rank-professional = 프로 { $n }단
day-and-time = { $date } { $time }
done-repeated = 이미 보낸 양식입니다. 중복 처리되지 않았습니다.
lost-touch = 서버와 연결이 끊겨 최신 내용이 아닐 수 있습니다. 계속 시도 중입니다.
