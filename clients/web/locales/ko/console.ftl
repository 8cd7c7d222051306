console = 콘솔
menu = 메뉴
toGames = 게임으로
sections =
    .stats = 개요
    .reports = 신고
    .players = 플레이어
    .sanctions = 제재
    .rooms = 방
    .matches = 게임 기록
    .seasons = 시즌
    .webhooks = 웹훅
    .keys = API 키
    .staff = 운영진
    .audit = 감사 기록
noPage = 볼 수 있는 페이지가 없습니다
noPageHint = 없는 페이지이거나 볼 권한이 없습니다.

## Coming in

staffSignIn = 콘솔 로그인
otherWayIn = 비밀번호가 없다면 { $link }에서 로그인한 뒤 돌아오세요.
playersPage = 플레이어 페이지
notStaff = { $name } 님은 운영진이 아닙니다
notStaffHint = 관리자가 권한을 줄 수 있습니다. 첫 관리자를 만들려면 서버에서 다음을 실행하세요.
guestStaff = 지금은 게스트입니다. 먼저 계정을 만드세요. 그러지 않으면 브라우저 데이터가 지워질 때 권한도 잃습니다.
checkAgain = 다시 확인

## On many pages

pageNumber = { $number }쪽
previousPage = 이전 쪽
nextPage = 다음 쪽
actions = 작업
working = 처리 중…
create = 만들기
edit = 수정
delete = 삭제
deleteQuestion = 삭제할까요? { $name }
deleted = 삭제했습니다.
done = 완료
copy = 복사
copied = 복사됨
shownOnce = 이 비밀 값을 지금 복사하세요. 다시 볼 수 없습니다.
everything = 전체
pickOne = 하나 이상 선택하세요.
name = 이름
id = ID
status = 상태
when = 시각
by = 처리자
from = 시작
until = 종료
created = 만든 때
player = 플레이어
room = 방
match = 게임 기록
game = 게임
settings = 설정
metadata = 메타데이터
private = 초대 전용
reserved = 사이트가 만든 방
keptUntil = 보관 기한
deletedPlayer = (삭제됨)
byKey = 키: { $name }
commandLine = 명령줄

## Overview

span = 기간
spans =
    .hour = 1시간
    .day = 하루
    .week = 일주일
    .month = 한 달
health = 서버 상태
notPlayable = 플레이어를 받는 게임 노드가 없습니다. 서버에서 madang doctor를 실행하세요.
figures =
    .open_reports = 미처리 신고
    .players = 방에 있는 사람
    .accounts = 계정 (게스트 포함)
    .new_players = 새 플레이어
    .reports = 접수된 신고
    .rooms = 열린 방
    .running_matches = 진행 중인 게임
    .finished_matches = 끝난 게임
    .down_minutes = 중단된 시간 (분)
    .database_ms = 데이터베이스 응답 시간 (ms)
    .waiting_results = 순위 반영을 기다리는 결과
    .waiting_deliveries = 대기 중인 웹훅 전송
highest = 최고 { $value }
total = 합계 { $value }
notMeasured = 측정 안 됨
chartsNote = 한 칸은 { $step }이며, 선은 그동안의 최고값입니다. Madang { $version }.

## Reports

report = 신고
reportStatus =
    .open = 미처리
    .resolved = 처리됨
reasons =
    .abuse = 욕설·괴롭힘
    .cheating = 부정행위
    .spam = 도배·광고
    .other = 기타
noOpenReports = 기다리는 신고가 없습니다.
noReports = 신고가 없습니다.
lastLine = 마지막 채팅
reporter = 신고자
reporterSays = 신고 내용
reportsOf = { $name } 님에 대한 모든 신고
evidence = 증거
heldBack = 게임이 진행 중입니다. 비밀 채널의 채팅이 있다면 게임이 끝난 뒤에 나타납니다.
noChat = 채팅이 없습니다.
anonymous = 익명
outcome = 처리 결과
outcomeHint = 운영진만 볼 수 있습니다.
resolvedBy = 처리자
resolve = 처리 완료
changeOutcome = 처리 결과 바꾸기
dismiss = 기각
dismissed = 기각됨
resolved = 신고를 처리했습니다: { $outcome }

## Sanctions

sanctionStatus =
    .active = 적용 중
    .ended = 끝남
    .all = 전체
sanction =
    .mute = 발언 금지
    .ban = 이용 정지
sanctionTitle =
    .mute = { $name } 님 발언 금지
    .ban = { $name } 님 이용 정지
sanctioned =
    .mute = 발언 금지됨
    .ban = 이용 정지됨
sanctionEffect =
    .mute = 채팅과 음성이 바로 막힙니다. 게임과 투표는 계속할 수 있습니다.
    .ban = 방과 게임에서 바로 나가게 되고, 다시 들어올 수 없습니다.
howLong = 기간
forGood = 영구
reason = 사유
reasonHint = 당사자에게 보입니다.
noSanctions = 제재가 없습니다.
lift = 해제
liftQuestion = { $name } 님의 이 제재를 해제할까요?
liftWarning = 바로 끝납니다. 다른 제재는 그대로 남습니다.
lifted = 해제했습니다.

## Players

search = 검색
searchHint = 닉네임, 아이디 또는 ID
noPlayers = 찾은 사람이 없습니다.
account = 계정
accountKinds =
    .guest = 게스트
    .registered = 가입함
    .verified = 인증됨
knownAs = 아이디·ID
username = 아이디
externalId = 사이트의 회원 ID
joined = 가입
place = 현재
places =
    .waiting = 방에서 대기 중
    .playing = 게임 중
    .watching = 관전 중

## Rooms

roomStatus =
    .waiting = 대기 중
    .playing = 게임 중
noRooms = 열린 방이 없습니다.
seats = 자리
host = 방장
noSecrets = 역할과 비밀 채널은 게임이 끝날 때까지 운영진에게도 보이지 않습니다.
abort = 게임 중단
abortQuestion = { $name } 방의 게임을 중단할까요?
abortWarning = 승패 없이 끝나고, 모두 방에 남습니다.
aborted = 게임을 중단했습니다.
abortPending = 게임 노드가 응답하는 대로 게임이 중단됩니다.
closeRoom = 방 닫기
closeQuestion = { $name } 방을 닫을까요?
closeWarning = 모두 방에서 나가게 되고, 진행 중인 게임은 중단됩니다.
roomClosed = 방을 닫았습니다.

## Matches

matchStatus =
    .rated = 순위 반영
    .unrated = 순위 미반영
    .abandoned = 중단됨
    .struck = 무효
noMatches = 끝난 게임이 없습니다.
ended = 끝난 때
length = 걸린 시간
replay = 다시 보기
watch = 보기
role = 역할
result = 결과
won = 승리
leftEarly = 도중에 나감
rating = 점수
chat = 채팅
ownMatch = 직접 참가한 게임이므로 다른 운영진만 무효로 할 수 있습니다.
strike =
    .label = 무효 처리
    .question = 이 게임을 무효로 할까요?
    .warning = 점수, 시즌, 트로피에 반영되지 않습니다. 순위를 다시 계산하므로 몇 분이 걸릴 수 있습니다. 되돌릴 수 있습니다.
    .done = 게임을 무효로 했습니다.
unstrike =
    .label = 무효 취소
    .question = 이 게임을 다시 반영할까요?
    .warning = 순위를 다시 계산하므로 몇 분이 걸릴 수 있습니다.
    .done = 게임을 다시 반영했습니다.

## Seasons

newSeason = 새 시즌
noSeasons = 아직 시즌이 없습니다.
starts = 시작
startsHint = 내 시간대 기준입니다. 지난 시각이면 그 뒤의 게임도 반영됩니다.
ends = 종료
settingsThatCount = 반영할 설정
anyRated = 순위에 반영되는 모든 설정
ownSettings = 리그 전용 설정
settingsJson = 설정 (JSON)
settingsHint = 방을 원하는 대로 만든 뒤, 콘솔의 방 페이지에서 설정을 복사하세요.
notJson = 설정이 JSON 형식이 아닙니다.
scoring = 집계 방식
scorings =
    .rating = 점수제
    .points = 승점제
pointsFor =
    .win = 승리
    .loss = 패배
    .leave = 이탈
roomsThatCount = 반영할 방
seasonRooms =
    .public = 공개 방과 사이트가 만든 방
    .all = 모든 방
    .reserved = 사이트가 만든 방만
points = 승점
played = 경기 수
wins = 승리
endNow = 지금 끝내기
endQuestion = { $name } 시즌을 지금 끝낼까요?
endWarning = 이미 시작한 게임은 반영됩니다. 그 뒤 순위가 확정되며 다시 열 수 없습니다.
seasonEnded = 시즌을 끝냈습니다.
deleteSeasonWarning = 순위와 트로피가 영구히 사라집니다. 게임 기록은 남습니다.

## Webhooks

newWebhook = 새 웹훅
noWebhooks = 아직 웹훅이 없습니다. 웹훅은 여기서 일어난 일을 사이트나 Discord 채널에 알립니다.
address = 주소
events = 이벤트
event = 이벤트
format = 형식
formats =
    .json = JSON
    .discord = Discord
reservedOnly = 사이트가 만든 방만
deleteWebhookWarning = 대기 중인 전송은 취소됩니다.
deliveries = 전송 내역
noDeliveries = 아직 보낸 것이 없습니다.
deliveryStatus =
    .pending = 대기 중
    .delivered = 전송됨
    .failed = 실패
attempts = 시도
nextAttempt = 다음 시도

## Keys and staff

newKey = 새 키
noKeys = 아직 키가 없습니다. 키가 있으면 사이트의 백엔드가 서버 API를 쓸 수 있습니다.
keyNameHint = 용도를 적으세요. 감사 기록에 표시됩니다.
scopes = 권한 범위
scopeHints =
    .sessions = 사이트의 어느 회원으로든 로그인
    .players = 플레이어 찾기
    .rooms = 모든 방 보기, 만들기, 닫기
    .matches = 끝난 게임 보기
    .seasons = 시즌 관리
    .webhooks = 웹훅 관리
    .keys = 키 만들기와 폐기
    .audit = 감사 기록 보기
    .reports = 신고 보기와 처리
    .sanctions = 발언 금지와 이용 정지
    .staff = 권한 주기와 거두기
    .stats = 차트 보기
    .strikes = 게임 무효 처리
revoke = 폐기
revokeQuestion = { $name } 키를 폐기할까요?
revokeWarning = 이 키를 쓰는 곳은 바로 동작을 멈춥니다.
revoked = 폐기했습니다.
addStaff = 운영진 추가
giveRights = 권한 주기
rights = 권한
rightsOf = { $name } 님의 권한
replacesRights = 이미 가진 권한이 있다면 이것으로 바뀝니다.
playerId = 플레이어 ID
playerIdHint = 본인이 /console에서 볼 수 있습니다. 플레이어 메뉴에서 찾아도 됩니다.
appointed = { $name } 님의 권한을 저장했습니다.
remove = 제외
removeQuestion = { $name } 님을 운영진에서 제외할까요?
removeWarning = 모든 권한을 바로 잃습니다. 이미 만든 키는 계속 동작합니다.
removed = 제외했습니다.

## The audit log

noEntries = 아직 기록이 없습니다.
act = 작업
target = 대상
details = 내용
acts =
    .key-created = 키 생성
    .key-revoked = 키 폐기
    .signing_key-rotated = 서명 키 교체
    .player-created = 플레이어 생성
    .player-banned = 이용 정지
    .player-unbanned = 이용 정지 해제
    .player-muted = 발언 금지
    .player-unmuted = 발언 금지 해제
    .player-deleted = 플레이어 삭제
    .player-password_reset = 비밀번호 재설정
    .report-resolved = 신고 처리
    .staff-appointed = 권한 부여
    .staff-dismissed = 권한 회수
    .room-created = 방 생성
    .room-changed = 방 수정
    .room-closed = 방 닫기
    .match-started = 게임 시작
    .match-aborted = 게임 중단
    .match-abandoned = 게임 포기 처리
    .match-struck = 게임 무효 처리
    .match-unstruck = 게임 무효 취소
    .season-created = 시즌 생성
    .season-changed = 시즌 수정
    .season-ended = 시즌 종료
    .season-deleted = 시즌 삭제
    .webhook-created = 웹훅 생성
    .webhook-deleted = 웹훅 삭제

errors =
    .missing_scope = 그 작업을 할 권한이 없습니다.
    .key_required = 더 이상 운영진이 아닙니다.
    .own_case = 본인에 관한 일이므로 다른 운영진에게 맡기세요.
    .outranked = 내게 없는 권한을 가진 운영진입니다.
    .limit_reached = 더 만들 수 없습니다. 먼저 하나를 지우세요.
    .address_refused = 서버가 그 주소로는 보내지 않습니다.
    .rebuild_in_progress = 다른 변경 때문에 순위를 다시 계산하고 있습니다. 끝난 뒤 다시 시도하세요.
    .report_not_found = 없는 신고입니다. 보관 기한이 지났을 수 있습니다.
    .sanction_not_found = 없는 제재입니다.
    .staff_not_found = 운영진이 아닌 플레이어입니다.
    .key_not_found = 이미 폐기된 키입니다.
    .webhook_not_found = 삭제된 웹훅입니다.
