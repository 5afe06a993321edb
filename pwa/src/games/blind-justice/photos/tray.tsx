import type { ComponentChildren } from "preact";
import { Loading } from "../../../session/lazy";
import { p } from "../../../strings/blind-justice-photos";
import { Button, IconButton } from "../../../ui/controls";
import { Icon } from "../../../ui/icons";
import { Actions, Page, Stage, Strip } from "../../../ui/page";
import { Link } from "../../../ui/router";
import { call } from "../books/library";
import { tokenOf } from "../shelf";
import { type Cover, type Outgoing, outbox, pagePath, post, sendAgain, usePages, withdraw } from "./pages";

const CAMERA = "M3 7h4l2-3h6l2 3h4v13H3zM12 9a4 4 0 1 0 .01 0";
const GALLERY = "M3 4h18v16H3zM3 17l5-6 4 5 3-3 6 6M16 8v.1";

/** A file input, because plain http allows no camera of our own. */
function PhotoButton({ book, camera }: { book: string; camera?: boolean }) {
  const pick = (event: Event) => {
    const input = event.target as HTMLInputElement;
    post(book, [...(input.files ?? [])]);
    input.value = "";
  };
  // Android offers its camera only for `image/*` alone, and a computer's `image/*` may leave HEIC out.
  const kind = camera
    ? { accept: "image/*", capture: "environment" as const }
    : { accept: "image/*,.heic,.heif", multiple: true };
  return (
    <label class={camera ? "button primary" : "button plain"}>
      <Icon path={camera ? CAMERA : GALLERY} />
      <span>{camera ? p.takePhoto : p.choosePhotos}</span>
      <input type="file" class="unseen" {...kind} onChange={pick} />
    </label>
  );
}

function Slip({ name, onRemove, children }: { name: string; onRemove?: () => unknown; children: ComponentChildren }) {
  return (
    <li class="tile bj-slip">
      <div>
        <b>{name}</b>
        {children}
      </div>
      {onRemove && <IconButton icon="close" label={p.remove(name)} onClick={onRemove} />}
    </li>
  );
}

function Failure({ text }: { text: string }) {
  return (
    <small class="bad" role="alert">
      <Icon name="alert" /> {text}
    </small>
  );
}

function Unsent({ photo: { key, file, sending, failure } }: { photo: Outgoing }) {
  return (
    <Slip name={file.name} {...(!sending && { onRemove: () => withdraw(key) })}>
      {failure ? <Failure text={failure.detail} /> : <small class="muted">{sending ? p.sending : p.toSend}</small>}
      {sending && <progress aria-label={p.sending} />}
      {failure?.mayPass && <Button onClick={() => sendAgain(key)}>{p.sendAgain}</Button>}
    </Slip>
  );
}

function Sent({ book, page, place, refresh }: { book: string; page: Cover; place: number; refresh: () => void }) {
  if (page.first_case && page.last_case) {
    return (
      <li>
        <Link to={`/books/${book}/photos/${page.id}`} class="tile">
          <span>
            <b>{p.cases(page.first_case, page.last_case)}</b>
            <small class="muted">{p.found(page.count, page.doubtful)}</small>
          </span>
          <span class="tag brass bj-go">{p.checkIt}</span>
          <Icon name="next" />
        </Link>
      </li>
    );
  }
  const remove = () => call("DELETE", pagePath(book, page.id), { token: tokenOf(book) }).then(refresh);
  return (
    <Slip name={p.photo(place)} onRemove={remove}>
      {page.failure ? (
        <Failure text={page.failure} />
      ) : (
        <>
          <small class="muted">{page.percent ? p.reading : p.queued}</small>
          <progress aria-label={p.reading} max={100} value={page.percent} />
        </>
      )}
    </Slip>
  );
}

function Advice() {
  return (
    <section class="card stack bj-advice">
      <Icon path={CAMERA} />
      <p>{p.intro}</p>
      <ul class="stack">
        {p.tips.map((tip) => (
          <li key={tip}>
            <Icon name="check" /> {tip}
          </li>
        ))}
      </ul>
      <p class="muted small">{p.spoiler}</p>
    </section>
  );
}

function Way({ when, command }: { when: string; command: string }) {
  return (
    <p class="bj-way small">
      {when}
      <code translate={false}>{command}</code>
    </p>
  );
}

function TurnedOff({ book }: { book: string }) {
  return (
    <>
      <Stage>
        <section class="card stack bj-advice">
          <Icon path={CAMERA} />
          <h2>{p.off}</h2>
          <p>{p.offHow}</p>
          <Way when={p.offUv} command="uv tool install 'courtclerk[photos] @ git+ADDRESS'" />
          <Way when={p.offMake} command="make photos" />
          <Way
            when={p.offContainer}
            command={"docker compose build --build-arg 'EXTRAS=[photos]'\ndocker compose up -d"}
          />
          <p class="muted small">{p.offSize}</p>
        </section>
        <p class="centred">{p.offInstead}</p>
      </Stage>
      <Actions>
        <Link to={`/books/${book}`} class="button primary">
          {p.toBook}
        </Link>
      </Actions>
    </>
  );
}

/** The photos that are on their way, being read, or waiting to be checked. */
export function Tray({ id }: { id: string }) {
  const { pages, trouble, refresh } = usePages(id);
  const unsent = outbox.value.filter((photo) => photo.book === id);
  const isOff = trouble?.status === 501;
  return (
    <Page title={p.title} back={`/books/${id}`}>
      {isOff ? <TurnedOff book={id} /> : trouble ? <Strip warning text={trouble.detail} /> : !pages && <Loading />}
      {pages && !isOff && (
        <>
          <Stage>
            {pages.length + unsent.length ? (
              <ul class="stack" aria-label={p.pages}>
                {pages.map((page, index) => (
                  <Sent key={page.id} book={id} page={page} place={index + 1} refresh={refresh} />
                ))}
                {unsent.map((photo) => (
                  <Unsent key={photo.key} photo={photo} />
                ))}
              </ul>
            ) : (
              <Advice />
            )}
            <p class="muted small centred">{p.kept}</p>
          </Stage>
          <Actions>
            <div class="row">
              <PhotoButton book={id} />
              <PhotoButton book={id} camera />
            </div>
          </Actions>
        </>
      )}
    </Page>
  );
}
