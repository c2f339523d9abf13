## Matches

kind-match = 번기
new-match = 새 번기
start-match = 번기 시작
field-stronger = 상수 또는 연장자
field-weaker = 하수 또는 연소자
field-step = 치수
step-from-ranks = 기력에 따라, 없으면 호선
step-as-it-stands = 현행 유지: { $step }
step = { $name ->
        [even] 호선
        [sen-ai-sen] 선상선: { $cycle }
        [sen] 정선: { $cycle }
        [sen-ni-sen] 선이선(先二先): { $cycle }
        [sen-ni] 선이(先二): { $cycle }
        [ni-sen-ni] 이선이(二先二): { $cycle }
       *[other] 순환 { $cycle }
    }
even = 호선
field-cycle = 또는 순환 직접 입력
hint-cycle = 하수의 조건을 차례로 적습니다. 예: “B B W”, “2 3”. B는 흑, W는 백, 숫자는 치석 수입니다.
field-favoured = 치수를 받는 쪽
fold-series = 대국 수, 흑백, 치수 고치기
fold-match-more = 순환 직접 입력, 공개 범위
fold-match-about = 이름, 기력, 공개 범위
field-length = 승부 방식
length-open = 무제한
length-best-of = 과반 승리 시 종료
length-fixed = 정해진 판수 모두 대국
length-words = { $length ->
        [best-of] { $games }번기
       *[fixed] 총 { $games }국
    }
field-match_games = 대국 수
series-colours-nigiri = 매 판 돌가리기
series-colours-lots = 매 판 추첨
series-colours-winner-stays = 직전 승자가 백
series-colours-alternate = 첫 판 돌가리기 후 번갈아
field-beat_down = 치수를 고치는 승수 차
hint-beat_down = 보통 4승입니다. 비워 두면 치수를 고치지 않습니다.
field-in_a_row = 승수 차 대신 연승으로 계산
field-scale = 치수 체계
scale-every = 모든 치수
scale-edo = 에도 시대 치수
scale-1924 = 1924년 치수
scale-stones = 한 점 단위
game-n = 제{ $n }국
games = 대국
next-game-terms = { $black } 흑번. { $terms }.
next-game-undrawn = { $terms }. 흑백은 아직 미정입니다.
cycle-of = { $name } 님의 순서:
beat-down-state = { $way ->
        [run] { $needed }연승하면
       *[lead] { $needed }승 차이가 나면
    } 치수를 고칩니다. { $lead ->
        [0] 현재 치수에서는 앞선 사람이 없습니다.
       *[other] { $name } 님이 { $lead }승을 쌓았습니다.
    }
kadoban = 막판
kadoban-explained = 이번 대국은 치수가 바뀔 수 있는 막판입니다.
step-over-time = 대국별 치수
match-won = { $name } 님이 최종 승리했습니다.
match-drawn = 동률로 끝났습니다.
two-phones = 각자 휴대폰으로 진행
two-phones-hint = 대국자 링크로 자기 휴대폰에서 돌가리기를 하고 결과를 입력할 수 있습니다.
draw-story-sealed-lot = 추첨값이 봉인되었습니다. 홀수이면 { $name } 님이 흑입니다:
favoured-as-it-stands = 현행 유지: { $name }
after-the-end = 승부 결정 후의 대국: 반영 안 됨

## Warnings

warning-agreed-step-moves = 이 대국 뒤에 합의한 치수가 제{ $n }국부터 적용됩니다: { $step }. 대국 조건은 두고 승자만 바꾸려면 결과를 지우지 말고 다른 결과를 입력해 주십시오.
warning-step-turns = 치수가 역전되어 { $name } 님이 받게 됩니다: { $step }.
warning-same-names = 두 대국자의 이름이 모두 { $name }이므로 승자 버튼 두 개가 똑같아 보입니다.

## Refusals

error-no-guess = 돌가리기에는 “odd”(홀) 또는 “even”(짝) 선택이 필요합니다.
