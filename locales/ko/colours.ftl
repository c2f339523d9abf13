## Terms and colours

terms = { $handicap ->
        [0] 호선
        [1] 정선
       *[other] { $handicap }점
    }, { $komi }
komi-none = 덤 없음
komi-plain = 덤 { $komi }집
komi-in-zi = 덤 { $komi }집({ $zi }자)
komi-reverse = 역덤 { $komi }집
amount-points = { $amount }집
amount-one-point = 1집
amount-zi = { $amount }자
terms-heading = 대국 조건
fixed-points = 치석 위치: { $points }
change-terms = 대국 조건 변경
save-terms = 조건 저장
field-black = 흑
field-handicap = 치수
hint-handicap = 0은 호선입니다. 1은 정선으로, 치석 없이 흑이 먼저 둡니다.
hint-game-komi = 집 단위. 비워 두면 호선은 { $even }, 그 외에는 { $handicap }입니다.
field-table = 테이블
colours = 흑백
colour-black = 흑
colour-white = 백
colour-undrawn = 미정
side-first = 첫 번째 대국자
side-second = 두 번째 대국자
colours-to-draw = 흑백 미정
colours-not-drawn = 아직 흑백이 정해지지 않았습니다. 자리에서 돌을 가리거나 심판에게 문의해 주십시오.
colours-not-noted = 누가 흑이었는지 기록되지 않았습니다.
start-nigiri = 돌가리기 시작
draw-lots = 추첨하기
parity-odd = 홀
parity-even = 짝
record-colours = 또는 자리에서 정한 흑백 입력
has-black = { $name } 흑번
stones-n = 돌 { $n }개
draw-hidden = 비공개
draw-revealed = 공개됨
draw-abandoned = 취소됨
draw-story-hidden = 돌을 쥐었습니다. { $name } 님이 홀짝을 맞힐 차례입니다. 돌 개수가 바뀌지 않았음은 나중에 이 코드로 검증할 수 있습니다:
draw-story-nigiri = { $name } 님이 { $guess ->
        [odd] 홀을
       *[even] 짝을
    } 골랐고, 쥔 것은 { $stones }입니다. { $winner } 님이 { $next ->
        [chooses] 흑백을 선택합니다.
       *[black] 흑을 잡습니다.
    }
draw-story-lots = 추첨: 홀수이면 { $name } 님이 흑이며, 나온 수는 { $stones }입니다. { $winner } 님이 흑을 잡습니다.
draw-story-abandoned = 이 돌가리기는 홀짝을 고르기 전에 취소되었습니다.
warning-draw-abandoned = 진행 중인 돌가리기가 완전히 취소되고 { $name } 님이 흑을 잡습니다.
draw-story-earlier = 두 사람이 이후 삭제된 대국에서 했던 돌가리기입니다.
check-draw = 돌가리기 검증
check-draw-hint = 첫째 줄에 돌 개수가 들어 있습니다. 그 SHA-256 값이 둘째 줄이며, { $when }에 고정되었습니다.

## Refusals

error-not-your-guess = 홀짝은 { $name } 님이 고릅니다.
error-not-your-choice = 돌가리기에서 이긴 { $name } 님이 흑백을 선택합니다.
error-already-drawn = 이미 흑백이 정해졌거나 끝난 대국입니다.
error-no-hidden-stones = 홀짝을 기다리는 돌이 없습니다. 기회는 한 번뿐입니다.
