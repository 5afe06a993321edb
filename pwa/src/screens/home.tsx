import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { gameIds, gamePages, games } from "../games/registry";
import { ask } from "../session/commands";
import { currentTable, type RecentTable, recentTables } from "../session/recent";
import { day, list } from "../strings/format";
import { gameTitles } from "../strings/notices";
import { t } from "../strings/shell";
import { Button, FileButton, Form, TextField } from "../ui/controls";
import { Icon, type IconName } from "../ui/icons";
import { HttpsHint, Stage, UpgradeOffer } from "../ui/page";
import { go, Link } from "../ui/router";

function Tile(props: { to: string; icon: IconName; title: string; lines: string[] }) {
  return (
    <Link to={props.to} class="tile">
      <span class="emblem">
        <Icon name={props.icon} />
      </span>
      <span>
        <b>{props.title}</b>
        {props.lines.map((line) => (
          <small key={line} class="muted">
            {line}
          </small>
        ))}
      </span>
      <Icon name="next" />
    </Link>
  );
}

function Recent({ table: { code, game, names, status, at } }: { table: RecentTable }) {
  const lines = [list(names), `${code} · ${t.status[status]} · ${day(at)}`];
  return <Tile to={`/t/${code}`} icon={games[game].icon} title={gameTitles[game]} lines={lines} />;
}

export function CodeForm({ to }: { to: string }) {
  const [code, setCode] = useState("");
  const tidy = code.replace(/[^a-z\d]/gi, "").toUpperCase();
  return (
    <Form onSubmit={() => go(`${to}/${tidy}`)}>
      <TextField code label={t.tableCode} value={code} onInput={setCode} maxLength={16}>
        <Button kind="primary" disabled={!tidy}>
          {t.join}
        </Button>
      </TextField>
    </Form>
  );
}

async function importTable(file: File) {
  const table = await ask<Schemas["Admission"]>("POST", "/tables/import", file);
  if (table) go(`/t/${table.code}`);
}

export function Home() {
  useEffect(() => {
    document.title = t.appName;
  }, []);
  const recent = recentTables();
  const current = recent.find((table) => table.code === currentTable() && table.status !== "finished");
  const others = recent.filter((table) => table !== current);
  return (
    <div class="page">
      <header class="hero">
        <img src="/icons/icon.svg" alt="" width="72" height="72" />
        <h1>{t.appName}</h1>
        <p>{t.tagline}</p>
      </header>
      <main>
        <UpgradeOffer />
        <Stage>
          {current && <h2 class="label">{t.currentTable}</h2>}
          {current && <Recent table={current} />}
          <h2 class="label">{t.openTable}</h2>
          {gameIds.map((id) => (
            <Tile key={id} to={`/new/${id}`} icon={games[id].icon} title={gameTitles[id]} lines={[t.blurbs[id]]} />
          ))}
          <CodeForm to="/t" />
          {others.length > 0 && <h2 class="label">{t.recentTables}</h2>}
          {others.map((table) => (
            <Recent key={table.code} table={table} />
          ))}
          <h2 class="label">{t.withoutTable}</h2>
          <div class="row roomy">
            {Object.entries(gamePages).map(([address, { title, icon }]) => (
              <Link key={address} to={`/${address}`} class="button plain">
                <Icon name={icon} />
                <span>{title}</span>
              </Link>
            ))}
          </div>
          <FileButton accept=".json,application/json" onFile={importTable}>
            {t.importTable}
          </FileButton>
          <HttpsHint />
          <p class="muted small">{t.unofficial}</p>
        </Stage>
      </main>
    </div>
  );
}
