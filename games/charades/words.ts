// The Korean and the Spanish are model-translated.
import { isSameWord } from "@madang/sdk/rules";

export type Word = { en: string; ko: string; es: string };

/** The pictures that an actor may hold up, for want of a camera. Bots act and guess by them. */
export const SIGNS = [..."🐾🧍🏠🌳🌊🔥🧊🌙🎵🍴👋🦶👀👃👄💨🐌🔼🔄💥💤🧼🏆🔧😀😱"];
export const MAX_SIGNS = 4;

/** Each line has a word in English, Korean and Spanish, with other names for it, and then its signs. */
const LIST = `
elephant|코끼리|elefante|🐾👃🐌
monkey|원숭이|mono|🐾🌳😀
penguin|펭귄|pingüino|🐾🧊🌊
kangaroo|캥거루|canguro|🐾🦶🔼
snake|뱀|serpiente/culebra|🐾😱🐌
frog|개구리|rana|🐾🌊🔼
cat|고양이|gato|🐾🏠💤
dog|개/강아지|perro|🐾🏠👃
owl|부엉이/올빼미|búho|🐾🌙👀
shark|상어|tiburón|🐾🌊😱
chicken/hen|닭|gallina/pollo|🐾🍴🎵
butterfly|나비|mariposa|🐾🔼💨
crab|게/꽃게|cangrejo|🐾🌊👋
lion|사자|león|🐾👄😱
horse|말|caballo|🐾💨🏆
dragon|용|dragón|🐾🔥🔼
swimming/swim|수영|nadar/natación|🏆🌊👋
football/soccer|축구|fútbol|🏆🦶💥
basketball|농구|baloncesto/básquet|🏆👋🔼
boxing|권투/복싱|boxeo|🏆👋💥
skiing/ski|스키|esquiar/esquí|🏆🧊💨
bowling|볼링|bolos/boliche|🏆🔄💥
archery|양궁|tiro con arco|🏆👀💨
surfing/surf|서핑|surf|🏆🌊🦶
fishing|낚시|pescar/pesca|🌊🐌🍴
climbing|등산/클라이밍|escalar/escalada|🌳🔼👋
camping|캠핑/야영|acampar/camping|🌳🔥💤
ballet|발레|ballet|🎵🦶🔄
singing/sing|노래|cantar|🎵👄🧍
piano|피아노|piano|🎵👋🏠
drum/drums|드럼/북|tambor/batería|🎵💥👋
trumpet|트럼펫/나팔|trompeta|🎵👄💨
cooking/cook|요리|cocinar|🍴🔥🏠
ice cream|아이스크림|helado|🍴🧊👄
noodles/spaghetti|국수/라면|fideos/espaguetis|🍴🔄👄
popcorn|팝콘|palomitas|🍴💥👀
shower|샤워|ducha|🧼🌊🧍
toothbrush|칫솔/양치|cepillo de dientes|🧼👄🔧
washing machine|세탁기|lavadora|🧼🔄🏠
vacuum cleaner/vacuum|청소기|aspiradora|🧼💨🏠
sneeze/sneezing|재채기|estornudo/estornudar|👃💥🧍
snoring/snore|코골이|roncar/ronquido|💤👃🎵
yawn/yawning|하품|bostezo/bostezar|💤👄🧍
baby|아기|bebé|🧍💤😀
ghost|유령/귀신|fantasma|😱🌙🏠
zombie|좀비|zombi|😱🧍🐌
robot|로봇|robot|🔧🧍🐌
astronaut|우주 비행사/우주인|astronauta|🧍🌙🔼
firefighter/fireman|소방관|bombero|🧍🔥🌊
pirate|해적|pirata|🧍🌊👀
magician|마술사|mago|🧍👋👀
snowman|눈사람|muñeco de nieve|🧊🧍👃
hammer|망치|martillo|🔧💥👋
camera|카메라/사진기|cámara|🔧👀😀
umbrella|우산|paraguas|🔧🌊🔼
bicycle/bike|자전거|bicicleta/bici|🔧🦶🔄
helicopter|헬리콥터/헬기|helicóptero|🔧🔼🔄
roller coaster|롤러코스터|montaña rusa|😱💨🔄
volcano|화산|volcán|🔥💥🌳
fireworks|불꽃놀이|fuegos artificiales|🔥🌙💥`;

export const ENTRIES = LIST.trim()
  .split("\n")
  .map((line) => {
    const parts = line.split("|");
    const signs = [...(parts.pop() ?? "")].map((sign) => SIGNS.indexOf(sign));
    const [en = "", ko = "", es = ""] = parts.map((names) => names.split("/")[0]);
    return { word: { en, ko, es }, names: parts.flatMap((names) => names.split("/")), signs };
  });

/** The host's words, or without any the game's own. */
export function wordsOf(own: string[] | null): Word[] {
  return own?.map((word) => ({ en: word, ko: word, es: word })) ?? ENTRIES.map((it) => it.word);
}

export function signsOf(word: Word): number[] {
  return ENTRIES.find((it) => it.word.en === word.en)?.signs ?? [];
}

/** In any language, since one table may have several. */
export function isWord(text: string, word: Word): boolean {
  const names = ENTRIES.find((it) => it.word.en === word.en)?.names ?? [word.en];
  return names.some((name) => isSameWord(text, name));
}
