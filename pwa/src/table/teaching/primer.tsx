import "./teaching.css";
import type { Table, View } from "../../api/types";
import { teachingWords } from "../../strings/teaching";
import { Icon } from "../../ui/icons";
import { useGame } from "../games";

const PARTS = [
  ["aim", "trophy"],
  ["turn", "die"],
  ["end", "gavel"],
] as const;

/** The game on one screen, as this table has set it up. */
export function Primer({ table }: { table: View }) {
  const lessons = useGame(table.game).screens()?.lessons;
  if (!lessons) return null;
  const primer = lessons.primer((table as Table).options);
  return (
    <section class="primer card" aria-label={teachingWords.inShort}>
      {PARTS.map(([part, icon]) => (
        <div key={part}>
          <h2>
            <Icon name={icon} />
            {teachingWords[part]}
          </h2>
          {primer[part].map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </div>
      ))}
    </section>
  );
}
