import { useEffect, useState } from "preact/hooks";
import { games } from "../../games/registry";
import { useClub } from "../../session/club";
import type { SharedSet } from "../../session/club-types";
import { Loading } from "../../session/lazy";
import { isReadable, linesOf, summaryOf } from "../../setup/forms";
import { shown } from "../../setup/saving";
import { addSet, freeSetName } from "../../setup/sets";
import { gameTitles } from "../../strings/notices";
import { shelfWords as words } from "../../strings/shelf";
import { Button } from "../../ui/controls";
import { announce } from "../../ui/messages";
import { Actions, Page, Stage } from "../../ui/page";
import { go } from "../../ui/router";
import { whileBusy } from "../../ui/tap-guard";
import { Notice, useReading } from "./pieces";

function Offer({ set: { game, name, options, ready } }: { set: SharedSet }) {
  const setup = games[game].setup();
  if (!setup) return <Loading failed={setup === null} />;
  if (!isReadable(setup, options)) return <Notice text={words.unreadable} />;
  const take = async () => {
    if (!shown(await whileBusy(addSet(game, { name: freeSetName(game, name), options })))) return;
    go("/shelf", true);
    announce(words.shelved);
  };
  return (
    <Page title={words.sharedSet} subtitle={gameTitles[game]}>
      <Stage>
        <h2 class="headline">
          <bdi translate={false}>{name}</bdi>
        </h2>
        <p class="muted centred">
          {summaryOf(setup, options)} {!ready && <span class="tag brass">{words.unfinished}</span>}
        </p>
        {setup.own?.inUse(options) && (
          <details class="topic version">
            <summary>{words.whatItHolds}</summary>
            <ul>
              {linesOf(setup, options).map((line, place) => (
                <li key={place}>{line}</li>
              ))}
            </ul>
          </details>
        )}
      </Stage>
      <Actions>
        <Button kind="primary" onClick={take}>
          {words.takeCopy}
        </Button>
      </Actions>
    </Page>
  );
}

const codeInAddress = () => location.hash.replace(/[^\w-]/g, "");

export function SharedSetPage() {
  useClub();
  // A second link opened in the same tab differs only after the #.
  const [code, setCode] = useState(codeInAddress);
  useEffect(() => {
    const follow = () => setCode(codeInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [reply, readAgain] = useReading<SharedSet>(code ? `/shared-sets/${code}` : null);
  if (code && !reply) return <Loading />;
  if (reply?.ok) return <Offer set={reply.data} />;
  const dead = !reply || reply.problem.status === 404;
  return dead ? <Notice text={words.deadLink} /> : <Notice text={words.noAnswer} onRetry={readAgain} />;
}
