import "uplot/dist/uPlot.min.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { SEAT_COLOURS } from "../ui/seat";

const HEIGHT = 190;
/** Lines differ by their dashes as well as their colours. */
const DASHES = [[], [9, 4], [2, 4], [12, 4, 2, 4], [5, 5], [16, 3]];

const dashOf = (line: number) => DASHES[line % DASHES.length] ?? [];

export interface Line {
  name: string;
  /** Which of the seats' colours. */
  colour: number;
  /** One for each step. The line runs on through a null. */
  values: (number | null)[];
}

interface LineChartProps {
  steps: number[];
  lines: Line[];
  format: (value: number) => string;
  /** The chart in words, for screen readers. */
  summary: string;
}

export function LineChart({ steps, lines, format, summary }: LineChartProps) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current as HTMLDivElement;
    const colour = (name: string) => () => getComputedStyle(box).getPropertyValue(name);
    const series = lines.map((line, at) => ({
      stroke: colour(`--seat-${line.colour % SEAT_COLOURS}`),
      dash: dashOf(at).map((length) => length * devicePixelRatio),
      width: 2.5,
      spanGaps: true,
      points: { show: false },
    }));
    const valueAxis: uPlot.Axis = {
      stroke: colour("--muted"),
      grid: { stroke: colour("--line"), width: 1 },
      ticks: { show: false },
      size: 54,
      values: (_, values) => values.map((value) => format(value)),
    };
    const chart = new uPlot(
      {
        width: box.clientWidth,
        height: HEIGHT,
        padding: [10, 4, 10, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: { x: { time: false } },
        axes: [{ show: false }, valueAxis],
        series: [{}, ...series],
      },
      [steps, ...lines.map((line) => line.values)],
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
  }, [JSON.stringify([steps, lines])]);
  return <div ref={frame} class="chart" role="img" aria-label={summary} />;
}

export function Legend({ lines }: { lines: Line[] }) {
  return (
    <ul class="legend">
      {lines.map(({ name, colour }, at) => (
        <li key={name} class={`seat-${colour % SEAT_COLOURS}`}>
          <svg viewBox="0 0 32 4" aria-hidden="true">
            <path d="M0 2h32" stroke-dasharray={dashOf(at).join(" ")} />
          </svg>
          <bdi translate={false}>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}
