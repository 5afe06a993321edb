import "../cards.css";
import "../table.css";
import "../trial.css";
import { effect, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { ask } from "../../../session/commands";
import { d } from "../../../strings/doolittle-waite";
import { s } from "../../../strings/doolittle-waite-setup";
import { t } from "../../../strings/shell";
import { Button, IconButton } from "../../../ui/controls";
import { Icon } from "../../../ui/icons";
import { Actions, Page, Stage, Strip } from "../../../ui/page";
import { closeAfter, closeSheet, openSheet } from "../../../ui/sheet";
import { recall, remember } from "../../../ui/storage";
import { Hand } from "../cards";
import { CaseFigures, inDoubt, Party, Reckoning, Roll, Stamp, Totals } from "../claim";
import limits from "../limits.json";
import type { Card, CaseCard } from "../model";
import { CasePad, HandEditor } from "../picker";

type Reply = Schemas["DoolittleWaiteTrialReply"];

interface Setup {
  card: CaseCard;
  /** The Defendant's, then each Plaintiff's. */
  hands: Card[][];
}

const ROUTE = "/doolittle-waite/trial";

const STORED_AS = "doolittle-waite:calculator";

// Outside the page, because the sheets that edit it are too.
const setup = signal(recall<Setup>(STORED_AS, { card: { merit: 9, damages: 800_000 }, hands: [[], []] }));
effect(() => void remember(STORED_AS, setup.value));

const setHands = (hands: Card[][]) => (setup.value = { ...setup.value, hands });
const holderOf = (place: number) => (place ? s.plaintiff(place) : d.defendant);

function bodyOf({ card, hands: [defendant, ...plaintiffs] }: Setup, total: number | null) {
  return { ...card, defendant, plaintiffs, total };
}

function EditHand({ place }: { place: number }) {
  const { hands } = setup.value;
  const change = (cards: Card[]) => {
    setHands(hands.map((hand, other) => (other === place ? cards : hand)));
    if (cards.length === limits.hand) closeSheet();
  };
  return <HandEditor side={place ? "plaintiff" : "defendant"} cards={hands[place] ?? []} onChange={change} />;
}

function editCase() {
  const done = (card: CaseCard) => {
    setup.value = { ...setup.value, card };
    void closeAfter(Promise.resolve(true));
  };
  openSheet(d.caseCard, <CasePad onDone={done} draft={`${STORED_AS}:case`} />);
}

function handAt(place: number) {
  const run = () => openSheet(holderOf(place), <EditHand place={place} />);
  return (
    <Hand cards={setup.value.hands[place] ?? []} action={{ label: d.enterFor(holderOf(place)), icon: "plus", run }} />
  );
}

/** The odds of these cards, or why they can't be had. The server works them out, and they hold for any total. */
function useOdds(asked: Setup): Reply | string | undefined {
  const [answer, setAnswer] = useState<{ asked: Setup; odds: Reply | string }>();
  useEffect(() => {
    void request<Reply>("POST", ROUTE, { body: bodyOf(asked, null) }).then((reply) => {
      if (setup.peek() === asked) setAnswer({ asked, odds: reply.ok ? reply.data : s.noOdds });
    });
  }, [asked]);
  return answer?.asked === asked ? answer.odds : undefined;
}

export function CalculatorPage(_: { path: string[] }) {
  const asked = setup.value;
  const { card, hands } = asked;
  const odds = useOdds(asked);
  const [rolled, setRolled] = useState<{ asked: Setup; reply: Reply }>();
  const trial = rolled?.asked === asked ? rolled.reply : undefined;
  const claims = (trial ?? (typeof odds === "object" ? odds : undefined))?.plaintiffs;
  const roll = async (total: number | null) => {
    const reply = await ask<Reply>("POST", ROUTE, bodyOf(asked, total));
    if (!reply) return;
    setRolled({ asked, reply });
    scrollTo(0, 0);
  };
  return (
    <Page title={t.pages.trial} subtitle={s.calculatorHint}>
      {typeof odds === "string" && (
        <Strip warning text={odds}>
          <Button onClick={() => setHands(hands)}>{s.tryAgain}</Button>
        </Strip>
      )}
      <Stage>
        {trial && (
          <Roll
            title={d.verdict}
            total={trial.total}
            dice={trial.dice}
            mattered={trial.plaintiffs.some(inDoubt)}
            fresh
          />
        )}
        <div class="dw-docket">
          <button type="button" onClick={editCase}>
            <span class="unseen">{s.changeCase}: </span>
            <CaseFigures card={card} />
            <Icon name="next" />
          </button>
        </div>
        <ul class="dw-parties">
          <Party class="dw-defending" who={<b>{d.defendant}</b>} note={null} hand={handAt(0)} />
          {hands.slice(1).map((_, index) => {
            const [place, claim] = [index + 1, claims?.[index]];
            const remove = () => setHands(hands.filter((_, other) => other !== place));
            return (
              <Party
                key={place}
                who={<b>{holderOf(place)}</b>}
                note={claim && (trial ? <Stamp {...claim} /> : d.atStake(claim.stake))}
                hand={
                  <>
                    {hands.length > 2 && !trial && (
                      <IconButton icon="close" label={t.remove(holderOf(place))} onClick={remove} />
                    )}
                    {handAt(place)}
                  </>
                }
              >
                {claim ? (
                  <Reckoning merit={card.merit} prospect={claim} total={trial?.total ?? null} />
                ) : (
                  <div class="dw-reckoning" />
                )}
              </Party>
            );
          })}
        </ul>
        <div class="row">
          {hands.some((hand) => hand.length) && (
            <Button onClick={() => setHands(hands.map(() => []))}>{s.clear}</Button>
          )}
          {hands.length <= limits.plaintiffs && (
            <Button onClick={() => setHands([...hands, []])}>{s.addPlaintiff}</Button>
          )}
        </div>
      </Stage>
      <Actions>
        {trial ? <Button onClick={() => setRolled(undefined)}>{s.again}</Button> : <Totals onRoll={roll} />}
      </Actions>
    </Page>
  );
}
