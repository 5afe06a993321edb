/** The lowest and highest values, as `limits.json` gives them. A test holds that file to the rules. */
export type Span = number[];

export const valuesIn = ([low = 0, high = 0]: Span, step = 1) =>
  Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);

export const within = ([low = 0, high = 0]: Span, value: number) => low <= value && value <= high;
