import type { ComponentProps } from "preact";
import { Icon } from "../../../ui/icons";
import { Scene } from "../scene";
import { Board } from "./board";
import { Docket, hasNews, Interval } from "./interval";

/** The scene, with the app's board or a short game's docket in place of the courthouse. A TV has its board beside it. */
export function Courtroom({ tv = false, ...props }: ComponentProps<typeof Scene> & { tv?: boolean }) {
  const { table } = props;
  const { board, short_game, trial, phase } = table.state;
  if (board && !tv && (phase === "move" || phase === "pleading")) {
    // One element in both phases, so that a pawn is seen to walk to its Jury space.
    return (
      <>
        <section class={`bj-bench bj-tabletop ${trial ? "bj-aside" : hasNews(table) ? "bj-with-news" : ""}`}>
          <Board table={table} board={board} />
          {!trial && <Interval table={table} />}
        </section>
        {trial && <Scene {...props} />}
      </>
    );
  }
  if (trial || !(board || short_game)) return <Scene {...props} />;
  return (
    <section class="bj-bench">
      <Interval table={table}>
        {short_game ? (
          <Docket table={table} game={short_game} />
        ) : (
          <span class="bj-gavel">
            <Icon name={board?.open_space ? "briefcase" : "die"} />
          </span>
        )}
      </Interval>
    </section>
  );
}
