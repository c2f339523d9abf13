## Asking for mail

mail-title = 이메일 알림
mail-me = 이메일로 알림 받기
mail-of-account = 이메일: 알림과 비밀번호 찾기
mail-link-hint = 대진이 나오거나 확인할 결과가 있으면 메일을 보냅니다. 주소는 이 사이트만 사용합니다.
mail-account-hint = 대진이 나오거나, 확인할 결과가 있거나, 도전을 받거나 그 기한이 다가오면 메일을 보냅니다. 이 주소로 비밀번호도 재설정할 수 있습니다.
field-mail_address = 이메일 주소
mail-send-confirmation = 인증 메일 받기
mail-back = 뒤로
mail-awaits = { $address } 주소로 메일을 보내고 있습니다. 메일의 링크를 열면 알림이 시작됩니다.
mail-is-on = { $address } 주소로 알림을 보냅니다.
mail-is-off = { $address } 주소로 알림을 보내지 않습니다.
mail-give-again = 알림을 받으려면 주소를 다시 입력해 주십시오.
mail-remove = 이 주소 삭제
mail-confirm-question = { $address } 주소로 알림을 받으시겠습니까?
mail-turn-on = 알림 받기
mail-turn-off = 알림 끄기
error-mail-address = “{ $text }”: 이메일 주소가 아닙니다.
error-mailed-enough = 이 주소로 같은 메일을 이미 여러 번 보냈습니다. 메일함을 확인하거나 8시간 뒤에 다시 시도해 주십시오.
lost-password = 비밀번호를 잊으셨습니까?
lost-link = 내 페이지 링크를 잃어버리셨습니까?
lost-title = 비밀번호·링크 찾기
lost-hint = 참가 신청에 썼거나 알림용으로 인증한 주소를 입력해 주십시오.
lost-send = 복구 메일 받기
done-lost-mailed = 등록된 주소라면 곧 메일이 도착합니다.
chime = 내 대진이 나오면 소리로 알림
headline-table = { $n }라운드, { $table }번 테이블
headline-opponent = { $n }라운드: { $name }
headline-confirm = { $name } 님이 결과를 보고했습니다

## The mails

mail-confirm-subject = 이메일 주소를 인증해 주십시오
mail-confirm = { $site }에 이 주소로 바둑 대국 알림을 보내 달라는 요청이 있었습니다. 본인이 아니라면 무시해 주십시오. 알림을 받으려면 다음을 여십시오:
mail-stop = 수신을 거부하려면 다음을 여십시오:
mail-paired = { $n }라운드: { $name } 대 { $opponent }
mail-reported = { $name } 님이 결과를 보고했습니다
mail-challenged = { $challenger } 님이 { $defender } 님에게 도전했습니다
mail-lapsing = { $challenger } 님이 { $defender } 님에게 신청한 도전 대국은 { $date }까지 두어야 합니다
mail-several = 대국 { $n }판
mail-own-page = 결과는 내 페이지에서 보고해 주십시오. 링크를 잃어버렸다면 여기서 요청할 수 있습니다:
mail-lost-subject = 접속 복구 안내
mail-lost-password = { $name } 계정의 새 비밀번호를 정하려면 하루 안에 다음을 여십시오:
mail-lost-link = { $name }의 내 페이지:
mail-lost-unasked = 요청하지 않은 메일이라면 무시해 주십시오.

## Webhooks

webhooks = 웹훅
webhooks-hint = 자체 사이트나 봇을 위한 기능입니다. 발표된 라운드, 결과, 공지, 최종 순위를 공개된 내용 그대로 각 주소에 보냅니다.
webhooks-private = 비공개 대회이므로 공개 또는 일부 공개로 바꾸기 전에는 아무것도 보내지 않습니다.
field-url = 전송할 주소
add-webhook = 웹훅 추가
webhook-secret = 전송마다 이 비밀 키로 서명합니다. 다시 표시되지 않으니 지금 복사해 주십시오.
delivery-none = 아직 보낸 내용이 없습니다.
delivery-waiting = 전송 중
delivery-retry = { $n }번째 시도 실패, { $time }에 재시도
delivery-failed = 전송 포기
delivery-done = 전송 완료
error-webhook-url = “{ $text }”: 웹 주소가 아닙니다. https:// 또는 http://로 시작해야 합니다.
error-webhook-private = 사설 네트워크의 주소입니다. 서버 관리자만 --webhook-networks 옵션으로 허용할 수 있습니다.
error-too-many-webhooks = 한 대회의 웹훅은 최대 { $most }개입니다.
journal-webhook-added = 웹훅 추가
journal-webhook-removed = 웹훅 삭제

## Sharing

share = 공유·삽입
share-text = 단체 채팅방용 { $n }라운드
share-frames = 내 사이트에 삽입
share-frames-hint = 사이트의 페이지에 붙여 넣으십시오. 자동으로 갱신되며 방문자에게 보이는 내용만 표시합니다.
share-private = 비공개 내용은 다른 사이트에 표시할 수 없습니다.
share-current-round = 진행 중인 라운드
share-preview = 미리 보기
copy = 복사
copied = 복사됨

## Online leagues

fold-play-by = 온라인 대국 기한
play-by-hint = 기한이 있는 라운드에는 테이블이 없습니다. 선수끼리 일정을 정하며 서로의 바둑 서버 아이디를 볼 수 있습니다.
field-play_by = { $n }라운드 마지막 날
play-by = { $date }까지 대국
overdue = 기한 초과
desk-overdue = 기한 초과: { $n }
field-handle = 바둑 서버 아이디
hint-handle = 상대와 운영진만 볼 수 있습니다.
column-handle = 바둑 서버 아이디
field-shares_contact = 이 연락처를 상대에게 공개
own-online = 상대에게 보이는 정보
own-shared-contact = 상대에게 알릴 연락처(선택)
opponents-handle = 상대 아이디:
opponents-contact = 상대 연락처:
error-handle-taken = “{ $handle }” 아이디는 다른 선수가 사용 중입니다.
journal-contact-shared = 상대에게 보이는 연락처 변경
any-round-link = 라운드 구분 없이 기보 올리기
any-round-hint = 여러 라운드의 기보를 한 번에 올리십시오. 선수 이름이나 아이디로 해당 대국을 찾습니다.
offers = 기보에 나온 결과
offers-none = 결과를 정할 수 없는 기보
accept-offers = 선택한 결과 입력
leftovers-any-round = 다음 기보는 기보가 없는 대국 중에서 짝을 찾지 못했습니다. 대국을 선택한 뒤 기보 옆의 “첨부”를 눌러 주십시오. 선수 아이디가 없다면 추가하고 파일을 다시 올려 주십시오. 기보를 교체하려면 해당 대국을 여십시오.
leftovers-game = 대국 선택
offers-none-hint = 열어 보면 흑백이 대진과 다르다는 등의 이유를 알 수 있고, 그래도 그 결과를 채택할 수 있습니다.
error-due-earlier = { $n }라운드의 마지막 날보다 이릅니다.
