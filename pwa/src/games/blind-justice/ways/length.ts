/** Pleading, deciding and the odd appeal. With the jury's minute it is what tests/bench/blind_justice_pace.py assumes. */
const AROUND_THE_JURY_MINUTES = 1.75;
const USUAL_CASE_MINUTES = AROUND_THE_JURY_MINUTES + 1;

/** That benchmark's medians on the app's board, by the number of firms. */
const BOARD_MINUTES: Record<number, number> = { 2: 68, 3: 95, 4: 114 };
/** The part of such a game that is spent on jury cases. */
const CASES_SHARE = 0.85;

interface Length {
  trials_each?: number | null;
  jury_seconds?: number;
  minutes?: number | null;
}

/** How long a short game should take or, without `trials_each`, one on the app's board. To five minutes. */
export function minutesFor({ trials_each, jury_seconds = 60, minutes: period }: Length, firms: number): number {
  const aCase = AROUND_THE_JURY_MINUTES + jury_seconds / 60;
  const minutes = trials_each
    ? firms * trials_each * aCase
    : (BOARD_MINUTES[firms] ?? 0) * (1 + CASES_SHARE * (aCase / USUAL_CASE_MINUTES - 1));
  return Math.min(5 * Math.max(1, Math.round(minutes / 5)), period ?? Infinity);
}
