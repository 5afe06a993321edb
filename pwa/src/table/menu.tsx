import { useState } from "preact/hooks";
import type { Table, View } from "../api/types";
import { ask, change } from "../session/commands";
import { forgetTable } from "../session/recent";
import { muted, setMuted } from "../session/sounds";
import { liveTable } from "../session/store";
import { m } from "../strings/more";
import { t } from "../strings/shell";
import { askFirst } from "../ui/ask-first";
import { Button, Form, TextField, Toggle } from "../ui/controls";
import { Icon } from "../ui/icons";
import { LanguageSwitch } from "../ui/language-switch";
import { HttpsHint } from "../ui/page";
import { go } from "../ui/router";
import { closeAfter, openSheet } from "../ui/sheet";
import { installOffer } from "../ui/upgrade";
import { useGame } from "./games";
import { Invite } from "./invite";
import { openStory } from "./on-demand";
import { PhoneSwitches } from "./phone-switches";
import { Players, showCode } from "./players";
import { stillAsked } from "./question";

/** Nothing brings a deleted table back, so a tap alone isn't enough. */
function Delete({ code }: { code: string }) {
  const [typed, setTyped] = useState("");
  const remove = async () => {
    if ((await ask("DELETE", `/tables/${code}`)) === undefined) return;
    forgetTable(code);
    go("/");
  };
  return (
    <Form onSubmit={remove}>
      <p>{m.deleteExplained(code)}</p>
      <TextField code label={t.tableCode} value={typed} onInput={setTyped} maxLength={12} />
      <Button kind="danger" disabled={typed.replace(/\s/g, "").toUpperCase() !== code}>
        {m.deleteTable}
      </Button>
    </Form>
  );
}

function ClerkItems({ table }: { table: View }) {
  const finish = async () => {
    const sure = await askFirst({ ...m.finishWarning, while: stillAsked(table, () => true) });
    if (sure) await closeAfter(change(liveTable(), "finish"));
  };
  return (
    <>
      <Toggle label={m.lock} value={table.locked} onChange={(locked) => change(table, "lock", { locked })} />
      <a class="button plain" href={`/api/v1/tables/${table.code}/export`} download>
        <Icon name="download" />
        <span>
          {m.exportTable}
          <small class="muted">{m.exportTells}</small>
        </span>
      </a>
      <div class="row">
        {table.status === "playing" && (
          <Button kind="danger" onClick={finish}>
            {m.finish}
          </Button>
        )}
        <Button kind="danger" onClick={() => openSheet(m.deleteTable, <Delete code={table.code} />)}>
          {m.deleteTable}
        </Button>
      </div>
    </>
  );
}

export function Menu() {
  const table: View = liveTable();
  const game = useGame(table.game);
  const GameItems = table.state && game.screens()?.Menu;
  return (
    <>
      {GameItems && <GameItems table={table as Table} />}
      <div class="menu-grid">
        <Button icon="journal" onClick={openStory}>
          {m.story}
        </Button>
        <Button icon="people" onClick={() => openSheet(m.playersAndPhones, <Players />)}>
          {m.playersAndPhones}
        </Button>
        <Button icon="phone" onClick={() => openSheet(m.invite, <Invite code={table.code} />)}>
          {m.invite}
        </Button>
        <Button icon="screen" onClick={() => showCode(table, "display")}>
          {m.bigScreen}
        </Button>
      </div>
      <Toggle label={m.sounds} value={!muted.value} onChange={(on) => setMuted(!on)} />
      <PhoneSwitches table={table} />
      {table.you.clerk && <ClerkItems table={table} />}
      {installOffer.value && (
        <Button icon="download" onClick={() => installOffer.value?.prompt()}>
          {m.install}
        </Button>
      )}
      <div class="row">
        <LanguageSwitch />
        <Button kind="quiet" icon="home" onClick={() => go("/")}>
          {t.home}
        </Button>
      </div>
      <HttpsHint />
    </>
  );
}
