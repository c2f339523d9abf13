## The front page

home-playing = 진행 중인 대회
home-open = 참가 접수 중
home-ended = 최근 우승자
home-clubs = 클럽
home-circuits = 서킷
on-today = 오늘
round-of = { $rounds }라운드 중 { $n }라운드
in-the-lead = 선두: { $names }
welcome-name = 대회 이름을 정하십시오.
welcome-players = 선수 명단을 붙여 넣으십시오.
welcome-pair = 1라운드를 편성하십시오. 선수들은 휴대폰으로 대진을 확인합니다.
welcome-account = 계정이 필요합니다. Teai를 방금 실행했다면 그때 출력된 링크를 열어 주십시오.

## An event's page

leaders = 선두권
all-standings = 전체 순위표
live-boards = 실시간 중계
lead-chart = 선두 경쟁 추이
lead-chart-hint = 선두권 선수들의 라운드별 순위입니다.
ranked-by = 순위는 ‘{ $what }’ 기준이며, 같으면 동률 판정 기준을 따릅니다.
ranked-by-mcmahon = 기력이 높을수록 높은 맥마흔 점수로 시작하고 1승마다 1점을 더하므로, 승수가 적어도 순위가 높을 수 있습니다.
ranked-by-bracket = 대진표에서 더 높이 올라갈수록 순위가 높습니다.
why-these-games = 왜 이렇게 편성되었습니까?
why-these-games-hint = 각 대국 아래에 편성 사유가 표시됩니다.

## An organiser's look

site-look = 사이트 이름, 로고, 색상
field-site_name = 사이트 이름
field-site_logo = 로고(PNG 또는 JPEG)
remove-logo = 로고 삭제
field-tint = 색상
hint-tint = 예: #1f6f54. 글자에는 읽기 쉽도록 더 어둡거나 밝게 조정한 색을 씁니다.
error-tint = “{ $text }”: 올바른 색상이 아닙니다. #1f6f54처럼 입력해 주십시오.
field-sponsors = 후원사
hint-sponsors = 한 줄에 하나씩 적습니다. 대회 페이지와 프로젝터에 표시됩니다.
sponsored-by = 후원
emblem-sponsors = 후원사 로고(가로로 긴 이미지 한 장)
hint-description = **굵게**, [링크](https://example.org), ‘- ’로 시작하는 목록, ‘# ’로 시작하는 제목을 쓸 수 있습니다.
