/** Cases' labels: when two are the same, which comes next, and which are missing. */

export const folded = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
export const partsOf = (text: string) => folded(text).match(/\d+|\p{L}+/gu) ?? [];

/** `#7`, `007` and `7` are one case. */
export const keyOf = (label: string) =>
  partsOf(label.replace(/^\s*(case|number|num|nr|no)\b(?=.*\w)/i, ""))
    .map((part) => part.replace(/^0+(?=\d)/, ""))
    .join("-");

const collator = new Intl.Collator("en", { numeric: true });

/** As a book lists them: 2 before 10, and numbers before letters. */
export const byLabel = (one: { case: string }, other: { case: string }) => collator.compare(one.case, other.case);

/** `D-7` is number 7 of the series `D-`. */
function numbered(label: string) {
  const [, series, digits] = /^(\D*)(\d{1,9})$/.exec(label) ?? [];
  return series === undefined ? null : { series, number: Number(digits) };
}

/** The label that many further on in its series. After `7a` comes `8`. */
export function stepped(label: string, by: number): string {
  const [, series = label, digits = "0"] = /^(\D*)(\d{1,9})/.exec(label) ?? [];
  return `${series}${Math.max(1, Number(digits) + by)}`;
}

export interface Gap {
  first: string;
  last: string;
  size: number;
}

/** The numbers that are missing between the lowest and the highest of each series. */
export function gapsIn(labels: string[]): Gap[] {
  const all = new Map<string, { series: string; numbers: number[] }>();
  for (const { series, number } of labels.flatMap((label) => numbered(label) ?? [])) {
    const known = all.get(keyOf(series)) ?? { series, numbers: [] };
    known.numbers.push(number);
    all.set(keyOf(series), known);
  }
  return [...all.values()].flatMap(({ series, numbers }) =>
    numbers
      .sort((one, other) => one - other)
      .flatMap((number, index) => {
        const before = numbers[index - 1] ?? number;
        const size = number - before - 1;
        return size > 0 ? { first: `${series}${before + 1}`, last: `${series}${number - 1}`, size } : [];
      }),
  );
}

export const missingIn = (gaps: Gap[]) => gaps.reduce((sum, gap) => sum + gap.size, 0);
