import { useEffect, useState } from "preact/hooks";
import { gameIds, gamePages, games } from "../games/registry";
import { home, useClub } from "../session/club";
import { ClubQuestions } from "../session/club-questions";
import type { Setup } from "../session/club-types";
import { lazy } from "../session/lazy";
import { EVENING_MS, type RecentTable, recentTables } from "../session/recent";
import { computerWords } from "../strings/computers";
import { day, list } from "../strings/format";
import { homeWords } from "../strings/home";
import { gameTitles } from "../strings/notices";
import { t } from "../strings/shell";
import { Button, FileButton, Form, TextField } from "../ui/controls";
import { Icon } from "../ui/icons";
import { LanguageSwitch } from "../ui/language-switch";
import { complaint } from "../ui/messages";
import { HttpsHint, Stage, Strip, UpgradeOffer } from "../ui/page";
import { go, Link } from "../ui/router";
import { openSheet } from "../ui/sheet";
import { whileBusy } from "../ui/tap-guard";
import { type Face, TileFace } from "./tile";

const MOST_TO_RESUME = 2;

const Practice = lazy(async () => (await import("./practice")).Practice);

export function Tile({ to, ...face }: Face & { to: string }) {
  return (
    <Link to={to} class="tile">
      <TileFace {...face} />
    </Link>
  );
}

/** Runs one of the ways to open a table. They are fetched when they are wanted, since a guest needs none. */
function opening(run: (ways: typeof import("./opening")) => Promise<void>) {
  return whileBusy(import("./opening").then(run)).catch(() => (complaint.value = t.noAnswer));
}

function Again({ last: { game, players, at_ms } }: { last: Setup }) {
  const lines = [`${gameTitles[game]} · ${day(at_ms)}`, list(players)];
  return (
    <button type="button" class="tile" onClick={() => opening((ways) => ways.openLastGameAgain())}>
      <TileFace icon="redo" title={homeWords.again(Date.now() - at_ms)} lines={lines} />
    </button>
  );
}

function PageLink({ to, icon, title }: Omit<Face, "lines"> & { to: string }) {
  return (
    <Link to={to} class="button plain">
      <Icon name={icon} />
      <span>{title}</span>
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

export function Home() {
  useEffect(() => {
    document.title = t.appName;
    // Fetched now, so that a tap on a game opens its form at once.
    if (navigator.onLine) import("./new-table").catch(() => {});
  }, []);
  const last = useClub()?.setups[0];
  const recent = recentTables();
  // A table that was given up for another soon makes way.
  const unfinished = recent
    .filter(({ status, at }, place) => status !== "finished" && (place === 0 || Date.now() - at < EVENING_MS))
    .slice(0, MOST_TO_RESUME);
  const others = recent.filter((table) => !unfinished.includes(table));
  return (
    <div class="page">
      <header class="hero">
        <img src="/icons/icon.svg" alt="" width="72" height="72" />
        <h1>{t.appName}</h1>
        <p>{t.tagline}</p>
      </header>
      <main>
        <UpgradeOffer />
        {home.value?.shut_out && (
          <Strip text={homeWords.shutOut}>
            <Link to="/club" class="button plain">
              {homeWords.getBackIn}
            </Link>
          </Strip>
        )}
        <ClubQuestions />
        <Stage>
          {unfinished.length > 0 && <h2 class="label">{t.currentTable}</h2>}
          {unfinished.map((table) => (
            <Recent key={table.code} table={table} />
          ))}
          <CodeForm to="/t" />
          <h2 class="label">{t.openTable}</h2>
          {last && <Again last={last} />}
          {gameIds.map((id) => (
            <Tile key={id} to={`/new/${id}`} icon={games[id].icon} title={gameTitles[id]} lines={[t.blurbs[id]]} />
          ))}
          <button type="button" class="tile" onClick={() => openSheet(computerWords.practise, <Practice />)}>
            <TileFace icon="robot" title={computerWords.practise} lines={[computerWords.practiseBlurb]} />
          </button>
          {others.length > 0 && <h2 class="label">{t.recentTables}</h2>}
          {others.map((table) => (
            <Recent key={table.code} table={table} />
          ))}
          <h2 class="label">{t.withoutTable}</h2>
          <div class="row roomy">
            {Object.entries(gamePages).map(([address, { title, icon }]) => (
              <PageLink key={address} to={`/${address}`} icon={icon} title={title} />
            ))}
            <PageLink to="/shelf" icon="cards" title={homeWords.shelf} />
            <PageLink to="/club" icon="trophy" title={homeWords.club} />
            {home.value?.followed && <PageLink to="/club/followed" icon="eye" title={homeWords.followed} />}
          </div>
          <FileButton accept=".json,application/json" onFile={(file) => opening((ways) => ways.openSavedTable(file))}>
            {t.importTable}
          </FileButton>
          <LanguageSwitch />
          <HttpsHint />
          <p class="muted small">{t.unofficial}</p>
        </Stage>
      </main>
    </div>
  );
}
