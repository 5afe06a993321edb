import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { cookiesBlocked, heldToken } from "../api/admissions";
import { fetchDownloads } from "../api/downloads";
import type { Table, View } from "../api/types";
import { useAlerts } from "../session/alerts";
import { useAwake } from "../session/awake";
import { takeCarried } from "../session/carried";
import { Loading, lazy } from "../session/lazy";
import { flushQueue } from "../session/queue";
import { currentTable, forgetTable } from "../session/recent";
import { link, liveTable, openTable, view } from "../session/store";
import { followTable } from "../session/stream";
import { isolate } from "../strings/format";
import { gameTitles } from "../strings/notices";
import { seatWords } from "../strings/seats";
import { t } from "../strings/shell";
import { teachingWords } from "../strings/teaching";
import { IconButton } from "../ui/controls";
import { complaint } from "../ui/messages";
import { Page, Stage } from "../ui/page";
import { closeSheet, openSheet } from "../ui/sheet";
import { PeriodLeft } from "./countdown";
import { useGame } from "./games";
import { Join, rejoin } from "./join";
import { Lobby } from "./lobby";
import { Result } from "./result";
import { shortNameOf } from "./short-name";
import { followToNextTable, Strips } from "./strips";
import { Primer } from "./teaching/primer";
import { TipsSwitch, useTip } from "./teaching/tip";
import { ownMember } from "./teams";
import { useNarrator } from "./wording";

const PREFETCH_AFTER_MS = 2000;

const Menu = lazy(async () => (await import("./menu")).Menu);
const prefetch = () => Promise.allSettled([import("./menu"), import("./story")]);

function Help() {
  const table = liveTable();
  const screens = useGame(table.game).screens();
  if (!screens) return <Loading failed={screens === null} />;
  return (
    <>
      {table.state ? (
        <>
          <screens.Help table={table} />
          <details class="topic">
            <summary>{teachingWords.inShort}</summary>
            <Primer table={table} />
          </details>
        </>
      ) : (
        <Primer table={table} />
      )}
      <TipsSwitch />
    </>
  );
}

function Game({ table }: { table: Table }) {
  const screens = useGame(table.game).screens();
  if (!screens) return <Loading failed={screens === null} />;
  return table.status === "finished" ? <Result table={table} screens={screens} /> : <screens.Play table={table} />;
}

function Seated({ table }: { table: View }) {
  const { code, you, status } = table;
  const live = link.value === "live";
  const narrate = useNarrator(table);
  const tip = useTip(table);
  useAlerts(table);
  useAwake(status !== "finished");
  useEffect(() => void flushQueue(code), [live]);
  useEffect(() => {
    if (you.seat === null || !("PushManager" in window)) return;
    import("../session/push").then(
      ({ sharePush }) => sharePush(code),
      () => {},
    );
  }, [you.seat]);
  useEffect(
    () => (cookiesBlocked.value ? fetchDownloads(() => (complaint.value = t.noAnswer)) : undefined),
    [cookiesBlocked.value],
  );
  useEffect(() => {
    // On plain http nothing can be fetched once the Wi-Fi drops, so the menu and the journal come now.
    const timer = setTimeout(prefetch, PREFETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => void scrollTo(0, 0), [status]);

  // Only when it happens in front of us: an old table's story must stay open to read.
  const nextOnArrival = useRef(table.next_table);
  useEffect(() => {
    if (table.next_table && table.next_table !== nextOnArrival.current && !you.clerk) void followToNextTable(table);
  }, [table.next_table]);

  const names = [ownMember(table)?.name ?? "", shortNameOf(table, you.seat)];
  const subtitle = (
    <>
      {[code, ...names.map(isolate), you.clerk && t.clerk].filter(Boolean).join(" · ")}
      <PeriodLeft table={table} />
    </>
  );
  const tools = (
    <>
      <IconButton icon="help" label={t.rulesHelp} onClick={() => openSheet(t.rulesHelp, <Help />)} />
      <IconButton icon="menu" label={t.menu} onClick={() => openSheet(t.menu, <Menu />)} />
    </>
  );
  return (
    <Page title={gameTitles[table.game]} subtitle={subtitle} tip={tip} back={null} tools={tools}>
      <Strips table={table} />
      {table.state ? <Game table={table as Table} /> : <Lobby table={table} />}
      <p class="unseen" role="status">
        {narrate(table.latest)}
      </p>
    </Page>
  );
}

export function TablePage({ code }: { code: string }) {
  const [admissions, setAdmissions] = useState(0);
  const admitted = () => setAdmissions((count) => count + 1);
  const [carried] = useState(() => takeCarried(code));
  // With no sign of a place here or at an earlier table, the names needn't wait for the server to say so.
  const [newcomer] = useState(() => !currentTable() && !heldToken(`/tables/${code}`) && !location.hash);
  useLayoutEffect(() => {
    openTable(code, true);
    if (carried?.lobby !== null) return followTable(code);
    link.value = "gone";
  }, [admissions]);

  useEffect(() => {
    const redeemLink = async () => {
      const rejoinCode = /^#rejoin=(\w+)/.exec(location.hash)?.[1];
      if (!rejoinCode) return;
      history.replaceState(history.state, "", location.pathname);
      if (await rejoin(code, rejoinCode)) admitted();
    };
    void redeemLink();
    addEventListener("hashchange", redeemLink);
    return () => removeEventListener("hashchange", redeemLink);
  }, []);

  const shutOut = link.value === "outside" || link.value === "gone";
  useLayoutEffect(() => {
    if (!shutOut) return;
    closeSheet();
    forgetTable(code);
  }, [shutOut]);

  // A device that has been the big screen may still take a seat.
  const outside = link.value === "outside" || view.value?.you.display;
  if (outside || (newcomer && carried?.lobby && !view.value && !shutOut)) {
    return <Join code={code} onJoined={admitted} known={admissions || view.value ? null : carried?.lobby} />;
  }
  if (view.value?.code === code && !shutOut) return <Seated table={view.value} />;
  const trouble = { gone: view.value ? seatWords.tableDeleted : t.noSuchTable, stale: t.noAnswer }[
    link.value as string
  ];
  return <Page title={t.appName}>{trouble ? <Stage>{trouble}</Stage> : <Loading />}</Page>;
}
