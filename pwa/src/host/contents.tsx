import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { list } from "../strings/format";
import { h, moment } from "../strings/host";
import { askFirst } from "../ui/ask-first";
import { TextField } from "../ui/controls";
import { ShareLink } from "../ui/share-link";
import { openSheet } from "../ui/sheet";
import { act, fetchFile, useHost } from "./calls";
import { Row } from "./row";

const CONTENTS_MS = 20_000;
const TYPING_MS = 300;

/** Counts the restores that have finished, after each of which the lists are read again. */
export const restores = signal(0);

function deedsFor(path: string, name: string, recovering: string, deleting: string, refresh: () => void) {
  async function recover() {
    const link = await act<Schemas["HostLink"]>("POST", `${path}/recovery`);
    if (!link) return;
    openSheet(
      h.doTo(h.recover, name),
      <div class="stack">
        <p>{recovering}</p>
        <ShareLink label={h.link} url={link.url} qr={link.qr} />
      </div>,
    );
  }
  async function remove() {
    if (await askFirst({ title: h.deleteWhat(name), text: deleting, yes: h.delete })) {
      await act("DELETE", path);
      refresh();
    }
  }
  return { [h.recover]: recover, [h.export]: () => fetchFile(`${path}/export`), [h.delete]: remove };
}

function Tally({ shown, all, none }: { shown: number; all: number; none: string }) {
  if (all && shown === all) return null;
  return <p class="muted small">{all ? h.latestOf(shown, all) : none}</p>;
}

export function Contents() {
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { data, refresh } = useHost<Schemas["Hosted"]>(`/contents?q=${encodeURIComponent(query)}`, CONTENTS_MS);
  useEffect(() => void (restores.value && refresh()), [restores.value]);
  if (!data) return null;
  return (
    <section class="card stack">
      <TextField label={h.find} value={typed} onInput={setTyped} maxLength={100} />
      <h2>{h.tables}</h2>
      <ul class="rows host-list">
        {data.tables.map((table) => (
          <Row
            key={table.code}
            name={table.code}
            title={`${table.code} · ${table.game}`}
            detail={[list(table.names), h.statuses[table.status], moment(table.used_ms)]}
            deeds={deedsFor(`/tables/${table.code}`, table.code, h.recoverTable, h.deleteTable, refresh)}
          />
        ))}
      </ul>
      <Tally shown={data.tables.length} all={data.table_count} none={h.noTables} />
      <h2>{h.clubs}</h2>
      <ul class="rows host-list">
        {data.clubs.map((club) => {
          const name = club.name ?? h.unnamedClub;
          return (
            <Row
              key={club.id}
              name={name}
              title={name}
              detail={[list(club.names), h.results(club.results), moment(club.used_ms)]}
              deeds={deedsFor(`/clubs/${club.id}`, name, h.recoverClub, h.deleteClub, refresh)}
            />
          );
        })}
      </ul>
      <Tally shown={data.clubs.length} all={data.club_count} none={h.noClubs} />
    </section>
  );
}
