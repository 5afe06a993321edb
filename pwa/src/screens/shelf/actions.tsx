import { refreshClub } from "../../session/club";
import type { ShareLink as Link, SetCover, ShelfSet } from "../../session/club-types";
import { ask } from "../../session/commands";
import { NameForm } from "../../setup/fields";
import { freeSetName, setPath } from "../../setup/sets";
import { shelfWords as words } from "../../strings/shelf";
import { Button } from "../../ui/controls";
import { announce } from "../../ui/messages";
import { go } from "../../ui/router";
import { ShareLink } from "../../ui/share-link";
import { closeAfter, openSheet } from "../../ui/sheet";

/** Changes the shelf, and says so once the list shows it. */
export async function rearrange<T>(method: string, path: string, body: unknown, done: string) {
  const reply = await closeAfter(ask<T>(method, path, body));
  await refreshClub();
  if (reply !== undefined) announce(done);
  return reply;
}

function Sharing({ id, link }: { id: string; link: Link }) {
  return (
    <>
      <p>{words.shareHint}</p>
      <ShareLink label={words.shareLink} url={link.url} qr={link.qr} />
      <Button kind="quiet" onClick={() => rearrange("DELETE", `${setPath(id)}/share`, undefined, words.notShared)}>
        {words.stopSharing}
      </Button>
    </>
  );
}

export function SetActions({ set, onRenamed }: { set: SetCover; onRenamed: (set: ShelfSet) => void }) {
  const { id, game, name } = set;
  const rename = async (typed: string) => {
    const renamed = await rearrange<ShelfSet>("PATCH", setPath(id), { name: typed }, words.renamed);
    if (renamed) onRenamed(renamed);
  };
  const naming = <NameForm draftKey={`set:${id}:name`} name={name} deed={words.rename} onName={rename} />;
  const copy = () =>
    rearrange("POST", `${setPath(id)}/copy`, { name: freeSetName(game, words.copyName(name)) }, words.copied);
  const share = async () => {
    const link = await ask<Link>("POST", `${setPath(id)}/share`);
    if (link) openSheet(name, <Sharing id={id} link={link} />);
  };
  return (
    <>
      <div class="menu-grid">
        <Button icon="cards" onClick={() => go(`/shelf/sets/${id}`)}>
          {words.edit}
        </Button>
        <Button icon="journal" onClick={() => openSheet(words.rename, naming)}>
          {words.rename}
        </Button>
        <Button icon="plus" onClick={copy}>
          {words.copy}
        </Button>
        <Button icon="phone" onClick={share}>
          {words.share}
        </Button>
      </div>
      <Button kind="danger" onClick={() => rearrange("DELETE", setPath(id), undefined, words.binned)}>
        {words.toBin}
      </Button>
    </>
  );
}
