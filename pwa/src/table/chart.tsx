import "uplot/dist/uPlot.min.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { shortMoney } from "../strings/format";
import { m } from "../strings/more";
import { SEAT_COLOURS } from "../ui/seat";

const HEIGHT = 190;
/** Lines differ by their dashes as well as their colours. */
const DASHES = [[], [9, 4], [2, 4], [12, 4, 2, 4], [5, 5]];

const dashOf = (seat: number) => DASHES[seat % DASHES.length] ?? [];

export function MoneyChart({ names, balances }: { names: string[]; balances: number[][] }) {
  const frame = useRef<HTMLDivElement>(null);
  const lines = names.map((_, seat) => [0, ...balances.map((cash) => cash[seat] ?? 0)]);
  useLayoutEffect(() => {
    const box = frame.current as HTMLDivElement;
    const colour = (name: string) => () => getComputedStyle(box).getPropertyValue(name);
    const line = (seat: number) => ({
      stroke: colour(`--seat-${seat % SEAT_COLOURS}`),
      dash: dashOf(seat).map((length) => length * devicePixelRatio),
      width: 2.5,
      points: { show: false },
    });
    const moneyAxis: uPlot.Axis = {
      stroke: colour("--muted"),
      grid: { stroke: colour("--line"), width: 1 },
      ticks: { show: false },
      size: 54,
      values: (_, amounts) => amounts.map((amount) => shortMoney(amount)),
    };
    const chart = new uPlot(
      {
        width: box.clientWidth,
        height: HEIGHT,
        padding: [10, 4, 10, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: { x: { time: false } },
        axes: [{ show: false }, moneyAxis],
        series: [{}, ...names.map((_, seat) => line(seat))],
      },
      [[0, ...balances.map((_, step) => step + 1)], ...lines],
      box,
    );
    const resizing = new ResizeObserver(() => chart.setSize({ width: box.clientWidth, height: HEIGHT }));
    resizing.observe(box);
    const theme = matchMedia("(prefers-color-scheme: dark)");
    theme.onchange = () => chart.redraw();
    return () => {
      theme.onchange = null;
      resizing.disconnect();
      chart.destroy();
    };
  }, [JSON.stringify(lines)]);
  const summary = m.chartSummary(lines.map((cash, seat) => [names[seat] ?? "", Math.max(...cash), cash.at(-1) ?? 0]));
  return (
    <>
      <div ref={frame} class="chart" role="img" aria-label={summary} />
      <ul class="legend">
        {names.map((name, seat) => (
          <li key={name} class={`seat-${seat % SEAT_COLOURS}`}>
            <svg viewBox="0 0 32 4" aria-hidden="true">
              <path d="M0 2h32" stroke-dasharray={dashOf(seat).join(" ")} />
            </svg>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}
