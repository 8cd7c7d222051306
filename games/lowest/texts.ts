// The Korean and the Spanish are model-translated.

export const about = {
  name: { en: "Lowest", ko: "눈치 숫자", es: "El más bajo" },
  description: {
    en: "Pick a number in secret. The lowest that nobody else picked wins.",
    ko: "몰래 숫자를 고르세요. 혼자 낸 가장 작은 수가 이깁니다.",
    es: "Elige un número en secreto. Gana el más bajo que nadie más haya elegido.",
  },
  help: {
    en: "Everyone picks a number from 1 to 9, once. Say what you like about yours.\nA number that two players picked is out. The lowest one left wins.",
    ko: "모두 1부터 9까지 중 하나를 고릅니다. 한번 고르면 바꿀 수 없습니다. 무엇을 골랐는지는 마음대로 말해도 됩니다.\n둘 이상이 고른 숫자는 탈락합니다. 남은 숫자 중 가장 작은 수가 이깁니다.",
    es: "Cada uno elige un número del 1 al 9, y no puede cambiarlo. Di lo que quieras sobre el tuyo.\nUn número repetido queda fuera. Gana el más bajo de los que quedan.",
  },
};

export const time = { en: "Seconds to pick", ko: "고르는 시간(초)", es: "Segundos para elegir" };

export const texts = {
  pick: { en: "Pick a number", ko: "숫자를 고르세요", es: "Elige un número" },
  ready: { en: "Picked", ko: "선택 완료", es: "Ya eligió" },
  waiting: {
    en: "Yet to pick: {count}",
    ko: "아직 고르지 않은 사람: {count}명",
    es: "Faltan por elegir: {count}",
  },
  wins: { en: "Number {number} wins", ko: "숫자 {number} 승리", es: "Gana el {number}" },
  nobody: {
    en: "No number stood alone",
    ko: "혼자 낸 숫자가 없습니다",
    es: "Ningún número quedó solo",
  },
  shown: {
    en: "{name} picked {number}.",
    ko: "{name} 님의 숫자: {number}",
    es: "{name} eligió el {number}.",
  },
};
