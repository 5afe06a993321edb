import type { ComponentChildren } from "preact";
import { clubWords as words } from "../strings/club";
import { initial } from "../strings/format";
import { t } from "../strings/shell";
import { Button, Form, TextField } from "../ui/controls";
import { useDraft } from "../ui/draft";
import { Icon, type IconName } from "../ui/icons";
import { Page } from "../ui/page";
import { SEAT_COLOURS } from "../ui/seat";
import { closeAfter } from "../ui/sheet";
import type { Place } from "./place";
import { changeClub } from "./reading";

export const LONGEST_NAME = 60;

/** Something that a person typed. */
export const Name = ({ children }: { children: string }) => <bdi translate={false}>{children}</bdi>;

export const Face = ({ name, colour }: { name: string; colour: number }) => (
  <span class={`avatar seat-${colour % SEAT_COLOURS}`} aria-hidden="true" data-initial={initial(name)} />
);

/** The frame of a page inside a club. */
export function ClubFrame({ place, title, children }: { place: Place; title: string; children: ComponentChildren }) {
  const { name } = place.view;
  return (
    <Page title={title} subtitle={name && <Name>{name}</Name>} back={place.address}>
      {children}
    </Page>
  );
}

export function Crest(props: {
  icon: IconName;
  label: string;
  title: ComponentChildren;
  children?: ComponentChildren;
}) {
  return (
    <section class="outcome club-crest">
      <Icon name={props.icon} />
      <p class="label">{props.label}</p>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

export const ClubName = ({ name }: { name: string | null }) => <Name>{name ?? words.unnamed}</Name>;

export function Empty(props: { icon: IconName; title: string; text: string; children?: ComponentChildren }) {
  return (
    <section class="club-empty stack">
      <span class="emblem">
        <Icon name={props.icon} />
      </span>
      <h2>{props.title}</h2>
      <p class="muted">{props.text}</p>
      {props.children}
    </section>
  );
}

/** One line of a `club-list`, which is tapped as a whole. */
export function Line({ onClick, children }: { onClick: () => unknown; children: ComponentChildren }) {
  return (
    <li>
      <button type="button" class="club-line" onClick={onClick}>
        {children}
      </button>
    </li>
  );
}

interface RenamingProps {
  /** The route that takes the new `name`. */
  path: string;
  label: string;
  name: string | null;
  maxLength?: number;
  /** Whether an empty name is one. */
  optional?: boolean;
}

/** For a sheet, which it closes once the name is kept. */
export function Renaming({ path, label, name, maxLength = LONGEST_NAME, optional }: RenamingProps) {
  const [typed, setTyped] = useDraft(`name ${path}`, name ?? "");
  const tidy = typed.trim();
  return (
    <Form onSubmit={() => closeAfter(changeClub("PATCH", path, { name: tidy }))}>
      <TextField label={label} value={typed} onInput={setTyped} maxLength={maxLength}>
        <Button kind="primary" disabled={tidy === (name ?? "") || !(tidy || optional)}>
          {t.save}
        </Button>
      </TextField>
    </Form>
  );
}
