import { useEffect } from "preact/hooks";
import type { Schemas } from "../api/types";
import { h, moment, size } from "../strings/host";
import { askFirst } from "../ui/ask-first";
import { Button, FileButton } from "../ui/controls";
import { act, fetchFile, useHost } from "./calls";
import { restores } from "./contents";
import { Row } from "./row";

const BACKUPS_MS = 2000;

const occasionOf = (name: string) => Object.entries(h.occasions).find(([start]) => name.startsWith(start))?.[1] ?? name;

export function Backups() {
  const { data, refresh } = useHost<Schemas["HostBackups"]>("/backups", BACKUPS_MS);
  const job = data?.job;
  useEffect(() => {
    if (job?.kind === "restore" && job.status === "done") restores.value++;
  }, [job?.kind, job?.status]);
  if (!data) return null;
  const send = (method: string, path: string, body?: File) => act(method, `/backups${path}`, body).then(refresh);
  return (
    <section class="card stack">
      <h2>{h.backups}</h2>
      <p class="muted small">{h.backupsHint}</p>
      <div class="row">
        <Button icon="download" disabled={job?.status === "working"} onClick={() => send("POST", "")}>
          {h.backUpNow}
        </Button>
        <FileButton accept="" onFile={(file) => send("POST", "/import", file)}>
          {h.addBackup}
        </FileButton>
      </div>
      {job && (
        <p role="status" class={job.status === "failed" ? "bad" : "good"}>
          {h.jobs[job.kind][job.status]} {job.detail}
        </p>
      )}
      {data.backups.length === 0 && <p class="muted">{h.noBackups}</p>}
      <ul class="rows host-list">
        {data.backups.map(({ name, made_ms, size: bytes }) => {
          const [path, when] = [`/${encodeURIComponent(name)}`, moment(made_ms)];
          const restore = { title: h.restoreWhat(when), text: h.restoreWarning, yes: h.restore };
          const remove = { title: h.deleteWhat(name), text: h.deleteBackup, yes: h.delete };
          return (
            <Row
              key={name}
              name={name}
              title={when}
              detail={[occasionOf(name), size(bytes)]}
              deeds={{
                [h.download]: () => fetchFile(`/backups${path}`),
                [h.restore]: async () => (await askFirst(restore)) && send("POST", `${path}/restore`),
                [h.delete]: async () => (await askFirst(remove)) && send("DELETE", path),
              }}
            />
          );
        })}
      </ul>
    </section>
  );
}
