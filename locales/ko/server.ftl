## Running a server

error-throttled = 시도가 너무 많습니다. 1분 뒤에 다시 시도해 주십시오.
error-disk = 서버가 디스크에 쓸 수 없어 저장하지 못했습니다. 디스크가 가득 찼을 수 있습니다.
error-unanswered = 데이터베이스 응답이 끊겨 저장되지 않았을 수 있습니다. 잠시 후 확인한 다음 다시 보내 주십시오.
error-too-slow = 요청이 도착하는 데 너무 오래 걸렸습니다. 다시 시도해 주십시오.
reset-title = { $name } 계정의 새 비밀번호
offer-reset = 비밀번호 재설정 링크 만들기
reset-link = 이 링크를 전달해 주십시오. 하루 안에 한 번 쓸 수 있습니다:
