import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameId, Table, View } from "../api/types";
import { ask } from "../session/commands";
import { liveTable, nameOf } from "../session/store";
import { t } from "../strings/shell";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icons";
import { closeSheet } from "../ui/sheet";
import { goesRound, handTo, playsHere } from "./holder";
import { openQuestion, type QuestionOptions } from "./question";

export { sharesPhone } from "./holder";

/**
 * Shows `content` with a seat's own view, behind a cover. On a phone that goes round, it first waits until that player
 * has it, even if they own it. It closes with its question. Commands sent from there must name the `seat`.
 */
export function passPhone<G extends GameId>(
  table: View & { game: G },
  seat: number,
  content: (theirs: Table<G>) => ComponentChildren,
  options: Pick<QuestionOptions<G>, "while"> = {},
) {
  const name = nameOf(table, seat);
  const own = seat === table.you.seat;
  function Handover() {
    const [theirs, setTheirs] = useState(own && !goesRound(table) ? (table as Table<G>) : undefined);
    const look = async () => {
      const seen = own ? liveTable<G>() : await ask<Table<G>>("POST", `/tables/${table.code}/seats/${seat}/look`);
      setTheirs(seen);
    };
    if (theirs) return <Holding theirs={own ? liveTable<G>() : theirs} />;
    return (
      <div class="handover stack">
        <Icon name="phone" />
        <h3>{t.passTo(name)}</h3>
        <p class="muted">{own ? t.passHintOwn : t.passHint}</p>
        <Button kind="primary" icon="eye" onClick={look}>
          {t.iAm(name)}
        </Button>
      </div>
    );
  }
  function Holding({ theirs }: { theirs: Table<G> }) {
    // While drawing, so that `content` already knows who holds the phone.
    useState(() => handTo(seat));
    return (
      <>
        {content(theirs)}
        <Button kind="quiet" icon="lock" onClick={closeSheet}>
          {t.hideCards}
        </Button>
      </>
    );
  }
  const stands = options.while ?? ((now: View) => now.prompt === table.prompt);
  handTo(null);
  openQuestion<G>(table, name, <Handover />, { cover: true, while: (now) => playsHere(now, seat) && stands(now) });
}
