// The Korean and the Spanish are model-translated.

export const about = {
  name: { en: "Liar", ko: "라이어 게임", es: "El impostor" },
  description: {
    en: "All but one of you know the word. Describe it, and find who is bluffing.",
    ko: "한 명만 제시어를 모릅니다. 돌아가며 설명하고 라이어를 찾으세요.",
    es: "Todos menos uno saben la palabra. Descríbela y descubre quién finge.",
  },
  help: {
    en: "Everyone is told the topic and the word, but the liar is told only the topic.\nEach of you describes the word in turn, aloud or by typing. Show that you know it, without giving it away. Bots understand only typed clues of one word, such as “round” or “cold”.\nThen talk, and vote in secret. If anyone else gets the most votes, or there is a tie, the liar wins.\nA liar who is caught has one guess at the word, and wins if it is right. Otherwise the others win.",
    ko: "모두에게 주제와 제시어를 알려 주지만, 라이어에게는 주제만 알려 줍니다.\n차례대로 말이나 글로 제시어를 설명합니다. 알고 있다는 것은 보여 주되, 들키지는 않게 하세요. 봇은 ‘둥글다’, ‘차갑다’처럼 글로 쓴 한 낱말만 알아듣습니다.\n설명이 끝나면 토론하고 비밀 투표를 합니다. 다른 사람이 최다 득표하거나 동점이면 라이어가 이깁니다.\n잡힌 라이어는 제시어를 한 번 맞혀 볼 수 있고, 맞히면 이깁니다. 틀리면 나머지가 이깁니다.",
    es: "Todos conocen el tema y la palabra, pero el impostor solo conoce el tema.\nPor turnos, cada uno describe la palabra, hablando o escribiendo. Demuestra que la sabes sin delatarla. Los bots solo entienden pistas escritas de una palabra, como «redondo» o «frío».\nDespués se debate y se vota en secreto. Si el más votado es otro, o hay empate, gana el impostor.\nSi lo descubren, tiene un intento para adivinar la palabra, y gana si acierta. Si no, ganan los demás.",
  },
};

export const topics = {
  any: { en: "Any", ko: "무작위", es: "Cualquiera" },
  food: { en: "Food", ko: "음식", es: "Comida" },
  animals: { en: "Animals", ko: "동물", es: "Animales" },
  places: { en: "Places", ko: "장소", es: "Lugares" },
  things: { en: "Things", ko: "물건", es: "Objetos" },
};

export const labels = {
  topic: { en: "Topic", ko: "주제", es: "Tema" },
  rounds: { en: "Rounds of clues", ko: "설명 횟수", es: "Rondas de pistas" },
  describe: { en: "Seconds to describe", ko: "설명 시간(초)", es: "Segundos para describir" },
  vote: {
    en: "Seconds to talk and vote",
    ko: "토론과 투표 시간(초)",
    es: "Segundos para debatir y votar",
  },
  words: { en: "Your own words", ko: "직접 넣을 제시어", es: "Tus propias palabras" },
};

export const titles = {
  reveal: { en: "Look at your card", ko: "카드를 확인하세요", es: "Mira tu carta" },
  describe: { en: "{name} describes", ko: "{name} 님의 설명", es: "Describe {name}" },
  vote: { en: "Who is the liar?", ko: "라이어는 누구일까요?", es: "¿Quién es el impostor?" },
  guess: { en: "{name} is caught", ko: "{name} 님이 잡혔습니다", es: "Han descubierto a {name}" },
  ended: about.name,
};

export const endings = {
  escaped: {
    en: "{name} was the liar, and got away.",
    ko: "라이어 {name} 님이 빠져나갔습니다.",
    es: "{name} era el impostor, y se ha librado.",
  },
  tied: {
    en: "The vote named nobody. {name} was the liar.",
    ko: "투표로 아무도 지목되지 않았습니다. 라이어는 {name} 님이었습니다.",
    es: "La votación no señaló a nadie. {name} era el impostor.",
  },
  guessed: {
    en: "{name} was caught, but guessed the word.",
    ko: "{name} 님은 잡혔지만 제시어를 맞혔습니다.",
    es: "Descubrieron a {name}, pero adivinó la palabra.",
  },
  missed: {
    en: "{name} was caught, and did not guess the word.",
    ko: "{name} 님은 잡혔고 제시어도 맞히지 못했습니다.",
    es: "Descubrieron a {name}, y no adivinó la palabra.",
  },
  left: {
    en: "{name} was the liar, and left.",
    ko: "라이어 {name} 님이 나갔습니다.",
    es: "{name} era el impostor, y se ha ido.",
  },
};

export const texts = {
  topic: { en: "Topic: {topic}", ko: "주제: {topic}", es: "Tema: {topic}" },
  ownWords: { en: "The host's words", ko: "방장이 넣은 제시어", es: "Palabras del anfitrión" },
  youLie: { en: "You are the liar", ko: "당신이 라이어입니다", es: "Eres el impostor" },
  bluff: {
    en: "Listen to the others, and act as if you knew.",
    ko: "다른 사람의 설명을 잘 듣고 아는 척하세요.",
    es: "Escucha a los demás y finge que la sabes.",
  },
  keep: {
    en: "One of you has not seen this word.",
    ko: "한 명은 이 제시어를 보지 못했습니다.",
    es: "Alguien no ha visto esta palabra.",
  },
  hidden: {
    en: "The word is hidden from spectators",
    ko: "관전자에게는 제시어가 보이지 않습니다",
    es: "Los espectadores no ven la palabra",
  },
  ready: { en: "Ready", ko: "준비 완료", es: "Listo" },
  yourTurn: {
    en: "Your turn. Say a clue, or type one.",
    ko: "내 차례입니다. 말이나 글로 설명하세요.",
    es: "Te toca. Di una pista o escríbela.",
  },
  listen: {
    en: "Only {name} can be heard now.",
    ko: "지금은 {name} 님의 목소리만 들립니다.",
    es: "Ahora solo se oye a {name}.",
  },
  discuss: {
    en: "Talk it over, and vote in secret.",
    ko: "토론하고 비밀 투표를 하세요.",
    es: "Toca debatir y votar en secreto.",
  },
  clue: { en: "Your clue", ko: "설명", es: "Tu pista" },
  send: { en: "Send", ko: "보내기", es: "Enviar" },
  done: { en: "I have said it", ko: "말로 했어요", es: "Ya la he dicho" },
  clues: { en: "Clues", ko: "설명", es: "Pistas" },
  voted: { en: "Voted", ko: "투표함", es: "Ya votó" },
  votes: { en: "Votes: {count}", ko: "{count}표", es: "Votos: {count}" },
  liar: { en: "Liar", ko: "라이어", es: "Impostor" },
  lastChance: {
    en: "Guess the word, and you still win.",
    ko: "제시어를 맞히면 역전승입니다.",
    es: "Si adivinas la palabra, aún ganas.",
  },
  guessing: {
    en: "The liar has one guess. Don't help!",
    ko: "라이어에게 한 번의 기회가 있습니다. 도와주지 마세요!",
    es: "El impostor tiene un intento. ¡No le ayudes!",
  },
  guess: { en: "Your guess", ko: "제시어", es: "Tu respuesta" },
};

export const lines = {
  described: { en: "{name}: “{text}”", ko: "{name}: “{text}”", es: "{name}: «{text}»" },
  spoke: {
    en: "{name} gave a clue aloud.",
    ko: "{name} 님이 말로 설명했습니다.",
    es: "{name} dio una pista en voz alta.",
  },
  voted: {
    en: "{name} voted for {target}.",
    ko: "{name} 님이 {target} 님에게 투표했습니다.",
    es: "{name} votó a {target}.",
  },
  guessed: {
    en: "{name} guessed “{text}”.",
    ko: "{name} 님의 답: “{text}”",
    es: "{name} respondió «{text}».",
  },
  revealed: {
    en: "The liar was {name}, and the word was “{word}”.",
    ko: "라이어: {name} 님, 제시어: “{word}”",
    es: "El impostor era {name}, y la palabra era «{word}».",
  },
};

export const refusals = {
  not_your_turn: { en: "It is not your turn.", ko: "내 차례가 아닙니다.", es: "No es tu turno." },
  says_the_word: {
    en: "That is the word itself.",
    ko: "제시어를 그대로 쓸 수는 없습니다.",
    es: "Esa es la palabra secreta.",
  },
  invalid_target: {
    en: "Vote for another player who is still here.",
    ko: "남아 있는 다른 사람에게 투표하세요.",
    es: "Vota a otro jugador que siga aquí.",
  },
};
