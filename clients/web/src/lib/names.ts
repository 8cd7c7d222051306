interface Named {
  nickname: string | null;
  /** The nickname without its number, so that a list can be numbered again. */
  unnumbered?: string;
}

/** As near as a browser comes to the server's comparison: no case, width or invisible characters. */
function fold(name: string): string {
  const visible = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.toLowerCase().toUpperCase().replaceAll("I\u0307", "I").replace(/\s+/g, " ").trim();
}

/**
 * Numbers those who share a nickname in their order, as the bots do: `Sam #1`, `Sam #2`. A number
 * that would make another's nickname is passed over.
 */
export function numberNamesakes<T extends Named>(people: readonly T[]): T[] {
  const names = people.map((it) => fold(it.unnumbered ?? it.nickname ?? ""));
  const lastNumbers = new Map<string, number>();
  return people.map((person, index) => {
    const name = names[index] ?? "";
    const unnumbered = person.unnumbered ?? person.nickname;
    if (!name || names.indexOf(name) === names.lastIndexOf(name)) {
      return person.unnumbered ? { ...person, nickname: unnumbered } : person;
    }
    let number = (lastNumbers.get(name) ?? 0) + 1;
    while (names.includes(`${name} #${number}`)) number += 1;
    lastNumbers.set(name, number);
    return { ...person, unnumbered, nickname: `${unnumbered} #${number}` };
  });
}

/** Names in one string. A right-to-left one is isolated, so that it does not swap with the next. */
export function listNames(names: readonly (string | undefined)[]): string {
  const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
  return names.map((it = "") => (rightToLeft.test(it) ? `\u2068${it}\u2069` : it)).join(", ");
}
