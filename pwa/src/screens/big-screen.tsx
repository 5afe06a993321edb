import "../styles/big-screen.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { request, undecided } from "../api/client";
import type { Schemas, Table, View } from "../api/types";
import { games } from "../games/registry";
import { useAlerts } from "../session/alerts";
import { useAwake } from "../session/awake";
import { Loading } from "../session/lazy";
import { link, openTable, view } from "../session/store";
import { followTable, useOwnPlace } from "../session/stream";
import { m } from "../strings/more";
import { gameTitles } from "../strings/notices";
import { phoneWords } from "../strings/phones";
import { t } from "../strings/shell";
import { ComputerLine } from "../table/computers";
import { PeriodLeft } from "../table/countdown";
import { Invite } from "../table/invite";
import { RejoinForm } from "../table/join";
import { Outcome } from "../table/result";
import { Primer } from "../table/teaching/primer";
import { Gathering, hasTeams } from "../table/teams";
import { useNarrator } from "../table/wording";
import { Icon } from "../ui/icons";
import { Page, Stage, Strip, UpgradeOffer } from "../ui/page";
import { go, Link } from "../ui/router";
import { Who } from "../ui/seat";
import { recall, remember } from "../ui/storage";
import { useFitToScreen } from "./big-screen-fit";
import { CodeForm } from "./home";

const RETRY_MS = 2000;

const tokenKey = (code: string) => `display:${code}`;

function Scene({ table }: { table: View }) {
  const screens = games[table.game].screens();
  if (!table.state) {
    return (
      <div class="gathering">
        <Invite code={table.code} />
        {hasTeams(table) ? (
          <Gathering table={table} />
        ) : (
          <ol class={table.seats.length > 5 ? "crowded" : ""}>
            {table.seats.map(({ seat }) => (
              <li key={seat}>
                <Who table={table} seat={seat} />
              </li>
            ))}
          </ol>
        )}
      </div>
    );
  }
  if (!screens) return <Loading failed={screens === null} />;
  if (table.status === "playing") return <screens.Display table={table as Table} />;
  return (
    <div class="closing">
      <Outcome table={table} />
      <div class="stack">
        <screens.Summary table={table as Table} />
      </div>
    </div>
  );
}

function Board({ table, token }: { table: View; token: string }) {
  const narrate = useNarrator(table);
  useAlerts(table);
  useAwake(true);
  const board = useRef<HTMLDivElement>(null);
  useFitToScreen(board);
  const hasPlace = useOwnPlace(table.code);
  useLayoutEffect(() => {
    document.title = `${gameTitles[table.game]} · ${m.bigScreen}`;
    document.documentElement.classList.add("across-the-room");
    return () => document.documentElement.classList.remove("across-the-room");
  }, []);
  useEffect(() => {
    if (!table.next_table) return;
    // Without the app's header, which would put a display's token in the cookie that may hold this phone's seat.
    const headers = { Authorization: `Bearer ${token}` };
    void fetch(`/api/v1/tables/${table.code}/follow`, { method: "POST", headers }).then(async (response) => {
      const next: Schemas["Admission"] = await response.json();
      if (response.ok && remember(tokenKey(next.code), next.token)) go(`/screen/${next.code}`, true);
    });
  }, [table.next_table]);
  return (
    <div class="big-screen" ref={board} data-game={table.game} data-status={table.status}>
      <header>
        {hasPlace && (
          <Link to={`/t/${table.code}`} class="icon-button" label={phoneWords.backToPlace}>
            <Icon name="back" />
          </Link>
        )}
        <h1>
          {gameTitles[table.game]}
          <PeriodLeft table={table} />
        </h1>
        {table.state && <p class="code">{table.code}</p>}
        {table.state && <img src={`/api/v1/tables/${table.code}/qr.svg`} alt={t.qrCode} />}
      </header>
      <main>
        <UpgradeOffer />
        {link.value === "stale" && <Strip warning text={t.stale} />}
        <Scene table={table} />
        {!table.state && <Primer table={table} />}
      </main>
      <footer>
        <ComputerLine table={table} />
        <p role="status">{narrate(table.latest)}</p>
      </footer>
    </div>
  );
}

/** Always on a display's own token, so that no secret reaches it even when it is opened on a player's phone. */
function Watch({ code }: { code: string }) {
  const [token, setToken] = useState(recall(tokenKey(code), ""));
  const [needsCode, setNeedsCode] = useState(false);
  const [tries, setTries] = useState(0);
  const keep = (next: string) => {
    remember(tokenKey(code), next || null);
    setToken(next);
  };
  useLayoutEffect(() => {
    openTable(code, false);
    if (token) return followTable(code, token);
    void request<Schemas["DisplayToken"]>("POST", `/tables/${code}/displays`).then((reply) => {
      if (reply.ok) keep(reply.data.token);
      else if (undecided(reply)) setTimeout(() => setTries(tries + 1), RETRY_MS);
      else if (reply.problem.status === 404) link.value = "gone";
      else setNeedsCode(true);
    });
  }, [token, tries]);
  useEffect(() => void (link.value === "outside" && keep("")), [link.value]);

  if (view.value?.code === code && view.value.you.display && link.value !== "gone") {
    return <Board table={view.value} token={token} />;
  }
  return (
    <Page title={m.bigScreen} subtitle={code}>
      <Stage>
        {link.value === "gone" ? (
          t.noSuchTable
        ) : needsCode && !token ? (
          <>
            <p>{m.screenCodeHint}</p>
            <RejoinForm screen code={code} label={m.screenCode} onJoined={() => setTries(tries + 1)} />
          </>
        ) : (
          <Loading />
        )}
      </Stage>
    </Page>
  );
}

export function BigScreen({ code }: { code: string }) {
  if (code) return <Watch code={code} />;
  return (
    <Page title={m.bigScreen}>
      <Stage>
        <CodeForm to="/screen" />
      </Stage>
    </Page>
  );
}
