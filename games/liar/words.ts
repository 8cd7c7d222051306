// The Korean and the Spanish are model-translated.
import { isSameWord } from "@madang/sdk/rules";

export type Word = { en: string; ko: string; es: string };
export type Topic = keyof typeof LISTS;

/** What a bot can say of a word. A screen shows these in its player's language. */
export const TRAITS: Word[] = `
big|크다|grande
small|작다|pequeño
long|길다|largo
round|둥글다|redondo
soft|부드럽다|blando
hard|단단하다|duro
hot|뜨겁다|caliente
cold|차갑다|frío
sweet|달다|dulce
salty|짜다|salado
wet|물기가 있다|mojado
loud|시끄럽다|ruidoso
quiet|조용하다|silencioso
fast|빠르다|rápido
slow|느리다|lento
high|높다|alto
bright|밝다|luminoso
dark|어둡다|oscuro
red|빨갛다|rojo
yellow|노랗다|amarillo
green|초록색|verde
white|하얗다|blanco
crowded|붐빈다|concurrido
outdoors|바깥|al aire libre
everyday|흔하다|cotidiano
expensive|비싸다|caro
dangerous|위험하다|peligroso
fun|재미있다|divertido`
  .trim()
  .split("\n")
  .map((line) => entryOf(line).word);

/** Each line has a word in English, Korean and Spanish, and then its traits. */
const LISTS = {
  food: `
apple|사과|manzana|red round sweet hard
banana|바나나|plátano|yellow long sweet soft
watermelon|수박|sandía|big green wet round
lemon|레몬|limón|yellow small wet bright
pizza|피자|pizza|round hot salty red
noodles|국수|fideos|long hot wet soft
rice|밥|arroz|white everyday hot small
bread|빵|pan|soft everyday white long
egg|달걀|huevo|white yellow round everyday
cheese|치즈|queso|yellow salty soft expensive
chocolate|초콜릿|chocolate|dark sweet hard small
ice cream|아이스크림|helado|cold sweet soft fun
popcorn|팝콘|palomitas|white loud salty fun
coffee|커피|café|dark hot wet everyday
cake|케이크|tarta|sweet round soft expensive
cucumber|오이|pepino|green long wet cold`,
  animals: `
elephant|코끼리|elefante|big slow loud long
giraffe|기린|jirafa|high yellow long quiet
lion|사자|león|dangerous loud yellow fast
rabbit|토끼|conejo|soft white fast small
turtle|거북|tortuga|slow hard green wet
penguin|펭귄|pingüino|cold wet white fun
shark|상어|tiburón|dangerous wet fast big
snake|뱀|serpiente|long dangerous quiet cold
frog|개구리|rana|green wet loud small
bee|벌|abeja|yellow small crowded sweet
owl|부엉이|búho|dark high quiet round
cat|고양이|gato|soft quiet everyday small
dog|개|perro|loud everyday fun fast
horse|말|caballo|fast big expensive outdoors
sheep|양|oveja|white soft crowded outdoors
crab|게|cangrejo|hard red salty wet`,
  places: `
beach|해변|playa|hot wet salty outdoors
library|도서관|biblioteca|quiet big everyday slow
hospital|병원|hospital|white expensive bright crowded
airport|공항|aeropuerto|big loud crowded fast
cinema|영화관|cine|dark loud fun soft
school|학교|escuela|everyday crowded loud long
desert|사막|desierto|hot yellow big dangerous
forest|숲|bosque|green quiet outdoors dark
cave|동굴|cueva|dark cold wet hard
market|시장|mercado|crowded loud everyday outdoors
stadium|경기장|estadio|round loud big green
swimming pool|수영장|piscina|wet fun cold crowded
kitchen|부엌|cocina|hot everyday small dangerous
volcano|화산|volcán|hot high red dangerous
museum|박물관|museo|quiet expensive slow big
playground|놀이터|parque infantil|fun outdoors loud small`,
  things: `
umbrella|우산|paraguas|wet round outdoors long
pillow|베개|almohada|soft white quiet everyday
mirror|거울|espejo|bright hard everyday quiet
candle|양초|vela|hot bright small white
scissors|가위|tijeras|dangerous hard small everyday
piano|피아노|piano|big loud expensive white
bicycle|자전거|bicicleta|fast outdoors round fun
balloon|풍선|globo|round high fun soft
ladder|사다리|escalera|high long dangerous hard
fridge|냉장고|nevera|cold big white everyday
soap|비누|jabón|wet small white everyday
ring|반지|anillo|round expensive small bright
drum|북|tambor|loud round fun big
alarm clock|자명종|despertador|loud small everyday round
tent|텐트|tienda de campaña|outdoors fun dark soft
hammer|망치|martillo|hard loud dangerous long`,
};

export const TOPICS = Object.keys(LISTS) as Topic[];

function entryOf(line: string) {
  const [en = "", ko = "", es = "", traits = ""] = line.split("|");
  return { word: { en, ko, es }, traits: traits.split(" ") };
}

const entries = (topic: Topic) => LISTS[topic].trim().split("\n").map(entryOf);
const TRAITS_BY_WORD = new Map(TOPICS.flatMap(entries).map((it) => [it.word.en, it.traits]));

/** A topic's words, or without one the host's. */
export function wordsOf(topic: Topic | null, own: string[] | null): Word[] {
  if (topic) return entries(topic).map((it) => it.word);
  return (own ?? []).map((word) => ({ en: word, ko: word, es: word }));
}

export function traitsOf(word: Word): string[] {
  return TRAITS_BY_WORD.get(word.en) ?? [];
}

/** In any language, since one table may have several. */
export function isWord(text: string, word: Word): boolean {
  return Object.values(word).some((it) => isSameWord(text, it));
}
