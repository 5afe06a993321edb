export interface Band<Ballot> {
  low: number;
  high: number;
  ballots: Ballot[];
}

/** A row for each amount, lowest first. Beyond `most` rows the thinnest neighbours share one, but nothing stays apart. */
export function bandsOf<Ballot extends { amount: number }>(ballots: Ballot[], most: number): Band<Ballot>[] {
  const amounts = [...new Set(ballots.map(({ amount }) => amount))].sort((one, other) => one - other);
  const band = (low: number, high: number) => ({
    low,
    high,
    ballots: ballots.filter(({ amount }) => amount >= low && amount <= high),
  });
  const bands = amounts.map((amount) => band(amount, amount));
  while (bands.length > most) {
    const pairs = bands.slice(1).map((upper, at) => band(bands[at]?.low ?? 0, upper.high));
    const sizes = pairs.map((pair) => (pair.low ? pair.ballots.length : Number.POSITIVE_INFINITY));
    const at = sizes.indexOf(Math.min(...sizes));
    bands.splice(at, 2, ...pairs.slice(at, at + 1));
  }
  return bands;
}
