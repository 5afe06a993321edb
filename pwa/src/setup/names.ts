export const LONGEST_NAME = 60;

/** The server matches names whatever their case, spacing and apostrophes. */
const reading = (name: string) => name.normalize("NFKC").replace(/’/g, "'").trim().replace(/\s+/g, " ").toLowerCase();

export const sameName = (one: string, other: string) => reading(one) === reading(other);

/** Those that come more than `most` times, each once. Blanks don't count. */
export function repeated(names: string[], most = 1): string[] {
  const earlier = (name: string, place: number) => names.slice(0, place).filter((other) => sameName(other, name));
  return names.filter((name, place) => name.trim() && earlier(name, place).length === most);
}

/** By whole characters, so that no emoji is left in halves that the server would refuse. */
export const shortened = (name: string, most = LONGEST_NAME) => [...name].slice(0, most).join("");

/** The name, with a number after it if it is taken. */
export function freeName(name: string, taken: string[]): string {
  let free = shortened(name);
  for (let nth = 2; taken.includes(free); nth++) free = `${shortened(name, LONGEST_NAME - 4)} ${nth}`;
  return free;
}
