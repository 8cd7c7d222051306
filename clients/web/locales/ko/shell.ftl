help = 게임 방법
game = 게임
noGames = 이 서버의 게임은 이 페이지에서 할 수 없습니다.
unplayable = 이 페이지에서는 할 수 없는 게임입니다: { $game }
language = 언어
modelTranslated = AI 모델 번역
