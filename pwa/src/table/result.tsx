import { useEffect, useState } from "preact/hooks";
import type { Table, View } from "../api/types";
import { club, refreshClub } from "../session/club";
import { ClubQuestions } from "../session/club-questions";
import { lazy } from "../session/lazy";
import { homeWords } from "../strings/home";
import { t } from "../strings/shell";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icons";
import { Stage } from "../ui/page";
import { Link } from "../ui/router";
import { ReasonsButton } from "./computers";
import type { GameScreens } from "./contract";
import { Dock } from "./dock";
import { MoneyStory } from "./on-demand";
import { outcomeOf } from "./wording";

const NextGame = lazy(async () => (await import("./options")).NextGame);

/** The club hears of a game's end a moment after the table does. */
const CLUB_LOOKS_MS = [0, 1500, 5000, 15_000];

export function Outcome({ table }: { table: View }) {
  return (
    <section class="outcome">
      <Icon name={table.winners.length ? "trophy" : "gavel"} />
      <p class="label">{t.adjourned}</p>
      <h2>{outcomeOf(table)}</h2>
    </section>
  );
}

export function Result({ table, screens }: { table: Table; screens: GameScreens }) {
  const [again, setAgain] = useState(false);
  useEffect(() => {
    const looks = table.you.clerk || club.peek() ? CLUB_LOOKS_MS.map((ms) => setTimeout(refreshClub, ms)) : [];
    return () => looks.forEach(clearTimeout);
  }, []);
  if (again && table.you.clerk) return <NextGame table={table} onBack={() => setAgain(false)} />;
  return (
    <>
      <ClubQuestions />
      <Stage>
        <Outcome table={table} />
        <screens.Summary table={table} />
        <ReasonsButton table={table} />
        <MoneyStory />
        {club.value && (
          <Link to="/club/history" class="button quiet">
            <Icon name="trophy" />
            <span>{homeWords.history}</span>
          </Link>
        )}
      </Stage>
      <Dock>
        {table.you.clerk && (
          <Button kind={table.next_table ? "quiet" : "primary"} icon="redo" onClick={() => setAgain(true)}>
            {t.playAgain}
          </Button>
        )}
      </Dock>
    </>
  );
}
