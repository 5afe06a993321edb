import { CLUB, home, useClub } from "../../session/club";
import type { Binned } from "../../session/club-types";
import { Loading } from "../../session/lazy";
import { gameTitles } from "../../strings/notices";
import { shelfWords as words } from "../../strings/shelf";
import { Button } from "../../ui/controls";
import { Page, Stage } from "../../ui/page";
import { rearrange } from "./actions";
import { Notice, useReading } from "./pieces";

function BinnedItem({ item, onRestored }: { item: Binned; onRestored: () => unknown }) {
  const name = item.name || words.untitledBook;
  const restore = async () => {
    await rearrange("POST", `${CLUB}/${item.kind}s/${encodeURIComponent(item.id)}/restore`, undefined, words.restored);
    onRestored();
  };
  return (
    <li>
      <span class="shelf-item">
        <b>
          <bdi translate={false}>{name}</bdi>
        </b>{" "}
        <small class="muted">
          {item.kind === "book" ? words.verdictBook : gameTitles[item.game]} · {words.keptUntil(item.until_ms)}
        </small>
      </span>
      <Button kind="quiet" label={words.restoreNamed(name)} onClick={restore}>
        {words.restore}
      </Button>
    </li>
  );
}

export function Bin() {
  const club = useClub();
  const [reply, readAgain] = useReading<{ items: Binned[] }>(club ? `${CLUB}/bin` : null);
  if (reply && !reply.ok) return <Notice text={words.noAnswer} onRetry={readAgain} />;
  const items = home.value && !club ? [] : reply?.data.items;
  return (
    <Page title={words.bin} back="/shelf">
      <Stage>
        <p class="muted">{words.binHint}</p>
        {!items && <Loading />}
        {items?.length === 0 && <p>{words.binEmpty}</p>}
        <div class="shelf-section">
          <ul class="rows">
            {items?.map((item) => (
              <BinnedItem key={item.id} item={item} onRestored={readAgain} />
            ))}
          </ul>
        </div>
      </Stage>
    </Page>
  );
}
