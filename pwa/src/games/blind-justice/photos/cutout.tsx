import { p } from "../../../strings/blind-justice-photos";
import type { Row } from "./checking";

/** Its size is given, so that nothing moves when it arrives. */
export function Cutout({ row: { cutout, case: label } }: { row: Row }) {
  const { url, width, height } = cutout;
  return <img class="bj-cutout" src={url} width={width} height={height} loading="lazy" alt={p.cutout(label)} />;
}
