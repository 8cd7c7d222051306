name = 지뢰찾기
solo = 지뢰찾기
soloTagline = 잔디밭의 지뢰를 빠르게 찾아 순위표에 이름을 올리세요.
battle = 지뢰찾기 대전
battleTagline = 최대 여덟 명이 같은 판에서 겨룹니다. 먼저 다 여는 사람이 승리!
