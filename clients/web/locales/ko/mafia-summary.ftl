title = 이번 판의 직업
needCameras = 히든 미션에는 카메라가 필요한데, { $count }명이 카메라를 켜지 않았습니다.
missionsOff = 미션 끄기
