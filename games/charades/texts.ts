// The Korean and the Spanish are model-translated.

export const about = {
  name: { en: "Charades", ko: "몸으로 말해요", es: "Mímica" },
  description: {
    en: "Act the word out with your microphone off. The others race to guess it.",
    ko: "마이크 없이 몸으로만 제시어를 표현하세요. 먼저 맞히는 사람이 득점합니다.",
    es: "Representa la palabra sin micrófono. Los demás compiten por adivinarla.",
  },
  help: {
    en: "Each of you is the actor in turn. Only the actor sees the word. Their camera stays on, but they can't speak or chat.\nThe others type their guesses, in any of the game's languages, or call them out. The actor taps the name of whoever says it first.\nA right guess gives a point to the guesser and one to the actor. The most points win.\nAn actor may also hold up four picture signs. That is how bots play, and anyone without a camera.",
    ko: "돌아가며 한 명씩 출제자가 됩니다. 제시어는 출제자만 봅니다. 카메라는 켜져 있지만 말과 채팅은 할 수 없습니다.\n나머지는 답을 입력하거나 소리 내어 말합니다. 말로 맞힌 사람이 있으면 출제자가 그 이름을 누릅니다.\n정답이 나오면 맞힌 사람과 출제자가 1점씩 얻습니다. 점수가 가장 높은 사람이 이깁니다.\n출제자는 그림 힌트를 네 개까지 낼 수 있습니다. 봇과 카메라가 없는 사람은 이렇게 표현합니다.",
    es: "Cada uno actúa por turnos. Solo quien actúa ve la palabra. Su cámara sigue encendida, pero no puede hablar ni escribir.\nLos demás escriben sus respuestas o las dicen en voz alta. Quien actúa toca el nombre del primero que la diga.\nUn acierto da un punto a quien acierta y otro a quien actúa. Gana quien tenga más puntos.\nQuien actúa también puede mostrar cuatro dibujos. Así juegan los bots y quien no tenga cámara.",
  },
};

export const labels = {
  rounds: { en: "Turns for each player", ko: "한 사람당 출제 횟수", es: "Turnos por jugador" },
  seconds: { en: "Seconds to act", ko: "표현 시간(초)", es: "Segundos para actuar" },
  words: { en: "Your own words", ko: "직접 넣을 제시어", es: "Tus propias palabras" },
};

export const texts = {
  title: {
    en: "{name} acts · {turn} of {turns}",
    ko: "{name} 님 차례 · {turn}/{turns}",
    es: "Actúa {name} · {turn} de {turns}",
  },
  yourWord: {
    en: "Act this out. Nobody can hear you.",
    ko: "몸으로 표현하세요. 목소리는 들리지 않습니다.",
    es: "Representa esto. Nadie puede oírte.",
  },
  start: { en: "Start acting", ko: "시작하기", es: "Empezar" },
  preparing: {
    en: "{name} is reading the word.",
    ko: "{name} 님이 제시어를 보고 있습니다.",
    es: "{name} está leyendo la palabra.",
  },
  watch: {
    en: "What is {name} acting?",
    ko: "{name} 님은 무엇을 표현하고 있을까요?",
    es: "¿Qué representa {name}?",
  },
  guess: { en: "Your guess", ko: "정답", es: "Tu respuesta" },
  send: { en: "Guess", ko: "맞히기", es: "Adivinar" },
  guesses: { en: "Wrong guesses", ko: "오답", es: "Respuestas fallidas" },
  award: { en: "Who said it?", ko: "누가 말로 맞혔나요?", es: "¿Quién la ha dicho?" },
  signs: { en: "Hold up a sign", ko: "그림 힌트 내기", es: "Mostrar un dibujo" },
  pass: { en: "Give up", ko: "포기하기", es: "Rendirse" },
  solved: { en: "{name} got it!", ko: "{name} 님 정답!", es: "¡{name} ha acertado!" },
  unsolved: { en: "Nobody got it.", ko: "아무도 맞히지 못했습니다.", es: "Nadie ha acertado." },
  scores: { en: "Points", ko: "점수", es: "Puntos" },
  acted: {
    en: "{name} acted “{word}”.",
    ko: "{name} 님의 제시어: “{word}”.",
    es: "{name} representó «{word}».",
  },
};

export const refusals = {
  not_the_actor: {
    en: "Only the actor can do that.",
    ko: "출제자만 할 수 있습니다.",
    es: "Solo puede hacerlo quien actúa.",
  },
  actor_cannot_guess: {
    en: "The actor can't guess.",
    ko: "출제자는 맞힐 수 없습니다.",
    es: "Quien actúa no puede adivinar.",
  },
  too_many_guesses: {
    en: "You have no guesses left for this word.",
    ko: "이번 제시어의 기회를 모두 썼습니다.",
    es: "No te quedan intentos para esta palabra.",
  },
  too_many_signs: {
    en: "You have no signs left.",
    ko: "그림 힌트를 모두 썼습니다.",
    es: "No te quedan dibujos.",
  },
  invalid_target: {
    en: "Choose another player who is still here.",
    ko: "남아 있는 다른 사람을 고르세요.",
    es: "Elige a otro jugador que siga aquí.",
  },
};
