## The clock

clock = 계시기
open-clock = 계시기 열기
clock-needs-script = 계시기를 쓰려면 JavaScript가 필요합니다.
clock-start = 시작
clock-pause = 일시 정지
clock-resume = 재개
clock-back = 누름 취소
clock-more = 더 보기
clock-move = { $n }수
clock-calls = 남은 시간 알림
calls-voice = 음성
calls-tones = 신호음
calls-vibration = 진동
calls-silent = 알리지 않음
clock-no-voice = 이 휴대폰에는 오프라인용 한국어 음성이 없어 신호음을 사용합니다.
clock-swap = 양쪽 위치 바꾸기
clock-give = { $colour }에게 1분 또는 초읽기 1회 추가
clock-referee-hint = 시간을 정정하려면 계시기를 멈추고 심판을 불러 주십시오. 심판이 대국 페이지에서 정정합니다.
clock-with-recorder = 기보도 기록하기
clock-close-menu = 계시기로 돌아가기
clock-game-over = 대국 종료
clock-may-sleep = 이 브라우저는 화면을 계속 켜 둘 수 없으니 자동 잠금을 꺼 주십시오. 잠겨도 시간 손해는 없습니다.
clock-offline = 연결이 끊겼습니다. 계시기는 계속 작동하며, 연결될 때까지 누른 기록을 보관합니다.
clock-out-of-step = 다른 곳에서도 계시기를 눌렀습니다. 양쪽 시간을 확인해 주십시오.
clock-was-corrected = 심판이 시간을 정정했습니다.
clock-other-turn = 바둑판과 계시기의 차례가 다릅니다. 계시기를 누르거나 한 수를 취소해 주십시오.
clock-taken-over = 다른 휴대폰에서 넘겨받은 계시기가 멈춰 있습니다. 양쪽 시간을 확인한 뒤 재개해 주십시오.
clock-flag-reported = 시간패를 보고했습니다. 확정되면 반영됩니다.

## What it says aloud

call-overtime = 초읽기 시작합니다
call-periods = { $n }회 남았습니다
call-last-period = 마지막입니다
call-moves = { $n }수 남았습니다
call-penalty = 벌점 { $n }집
call-minute = 1분
call-seconds = { $n }초 남았습니다
call-seconds-used = { $n }초
call-flag = 시간 초과입니다

## On a game's page, and at the desk

clock-times = 흑 { $black }, 백 { $white }, { $n }수 진행 중
clock-times-stopped = 흑 { $black }, 백 { $white }, { $n }수에서 정지
clock-unheard = { $n }수 이후 휴대폰의 응답이 없습니다. 오프라인이거나 창이 닫혔을 수 있습니다.
clock-other-system = 계시기 시작 후 대국 조건이 바뀌었습니다. 계시기는 기존 설정을 따릅니다: { $time }, { $colour }부터 시작.
flag-fell = { $name } 님의 시간이 초과되었습니다. 확정 시 결과: { $result }.
clock-has-gap = 일부 시간이 불확실합니다. 기록을 확인해 주십시오.
confirm-flag = 시간패 확정
clock-log = 계시기 기록
clock-took = 소비 시간
clock-log-at = { $n }수: { $what }
clock-log-pause = 일시 정지
clock-log-back = 직전 누름 취소
clock-log-gap = 휴대폰이 잠기거나 바뀌어 시간을 확인하지 못한 구간. { $time } 차감
clock-log-set = 심판이 { $colour }의 시간을 정정: { $time }
correct-clock = 시간 정정
field-clock_colour = 정정할 쪽
field-clock_left = 남은 시간
hint-clock_left = 분과 초. 예: 4:30.
clock-count-periods = 또는 초읽기 중 남은 횟수
clock-count-moves = 초읽기 중 그 시간 안에 두어야 할 착수 수
clock-count-ing = 연장 중이면 지금까지 시작한 연장 횟수
set-clock = 적용
reset-clock = 계시기 삭제
done-clock-corrected = 시간을 정정했습니다. 몇 초 안에 휴대폰에 표시됩니다.
journal-clock-corrected = 계시기 정정
journal-clock-reset = 계시기 삭제
journal-clock-replaced = 계시기 기록 교체
journal-flag-fell = 시간 초과
desk-clocks = 계시기(남은 시간이 많은 순): { $n }
slip-result-hint = 대국이 끝나면 결과지를 제출하거나 내 페이지에서 보고해 주십시오.

## Warnings and refusals

warning-clock-taken-over = 이 대국의 계시기는 이미 시작되었습니다. 이곳으로 옮겨지며 다른 휴대폰에서는 멈춥니다. 그 휴대폰이 보내지 못한 기록은 사라집니다.
warning-clock-replaced = 시간 초과를 포함한 계시기 기록이 교체되고, 휴대폰의 계시기는 멈춥니다.
warning-clock-reset = 계시기와 그 기록이 영구 삭제되고, 휴대폰의 계시기는 멈춥니다.
warning-clock-ends = { $table }번 테이블에서 이미 시작된 계시기가 멈춥니다.
warning-clock-keeps-colours = 이 대국의 계시기는 이미 시작되었습니다. 시간과 차례는 흑백 기준으로 유지됩니다. 심판이 대국 페이지에서 삭제할 수 있습니다.
error-cannot-time = 계시기는 흑백이 정해진 뒤부터 결과가 나오기 전까지 열 수 있습니다.
error-clock-ended = 이 계시기는 더 이상 여기서 작동하지 않으며, 보내지 못한 기록은 사라졌습니다. 다른 휴대폰이나 심판이 넘겨받았거나 대국이 삭제되었습니다.
error-clock-on-a-phone = 이 대국의 계시기는 휴대폰에서 사용 중이거나 시간 초과 상태입니다. 심판만 교체할 수 있습니다.
error-clock-running = 계시기가 작동 중입니다. 휴대폰이 연결된 상태에서 먼저 일시 정지해 주십시오.
error-clock-moved-on = 그사이 계시기가 눌렸습니다. 시간을 확인하고 다시 보내 주십시오.
error-clock-time = “{ $text }”: 올바른 시간이 아닙니다. 4:30처럼 입력해 주십시오.
error-time-and-periods = 제한 시간과 초읽기 횟수 중 하나만 입력해 주십시오. 제한 시간이 남았다면 초읽기는 모두 남아 있습니다.
error-no-time-left = 그러면 남는 시간이 전혀 없습니다.
error-no-main-time = 이 대국의 시간 방식에는 주어진 시간이 없습니다. 운영자가 설정에서 바꿀 수 있습니다.
error-reserve-too-long = 초읽기 시간은 이 시간에 포함되므로 이보다 길 수 없습니다.
error-no-flag = 그 선수는 지금 시간 초과 상태가 아닙니다. 계시기를 다시 확인해 주십시오.
error-referee-corrects = 심판만 시간을 정정할 수 있습니다.
error-in-press = { $n }번째 누름: { $cause }
error-press-time = “{ $text }”: 0~{ $hours }시간 범위의 밀리초 단위 정수가 아닙니다.
error-too-many-presses = 누른 횟수가 대국당 한도인 { $most }회를 넘습니다.

## A quick game

quick-game = 간편 대국
quick-lead = 휴대폰을 바둑판 옆에 두십시오. 돌가리기, 계시, 승패 계산을 해 드립니다. 아무것도 저장하지 않습니다.
quick-player = 대국자 { $n }
quick-ranks-hint = 두 사람의 기력으로 치수를 정합니다. 비워 두면 호선입니다.
quick-own-terms = 규칙, 바둑판, 치수, 덤
quick-stones-hint = 0은 호선, 1은 흑이 먼저 두기만 하는 정선입니다. 치수는 하수가, 기력 차이가 없으면 첫 번째 대국자가 받습니다.
quick-begin = 시작
quick-guess = { $other } 님이 백돌을 쥐었습니다. { $name } 님, 홀입니까 짝입니까?
quick-how-to-check = 검증 방법
quick-check-hint = 돌 개수를 바꿀 수 없도록 홀짝을 고르기 전에 검증 코드를 보여 줍니다. 개수가 적힌 문자열의 SHA-256 값이며, 그 문자열은 나중에 공개됩니다.
quick-no-clock = 계시기 없이 계가
quick-count = 계가하기
quick-again = 한 판 더
quick-work-out = 결과 계산
