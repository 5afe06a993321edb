import { useState } from "preact/hooks";
import { cookiesBlocked, dropToken } from "../api/admissions";
import type { GameId, Schemas } from "../api/types";
import { ask } from "../session/commands";
import { Loading } from "../session/lazy";
import { farewell } from "../session/store";
import { gameTitles } from "../strings/notices";
import { seatWords } from "../strings/seats";
import { t } from "../strings/shell";
import { Button, Form, TextField } from "../ui/controls";
import { LanguageSwitch } from "../ui/language-switch";
import { Actions, Page, Stage, Strip } from "../ui/page";
import { Avatar } from "../ui/seat";
import { closeAfter, openSheet } from "../ui/sheet";
import { useGames } from "./games";
import { isVacant } from "./holder";
import { useLobby } from "./invite";
import { QueueStrips } from "./queue-strips";
import { TeamJoin } from "./teams";

const REFRESH_MS = 2500;

interface JoinProps {
  code: string;
  onJoined: () => void;
}

export async function rejoin(code: string, rejoinCode: string, expect: "seat" | "screen" = "seat") {
  return ask("POST", `/tables/${code}/rejoin`, { rejoin_code: rejoinCode, expect });
}

/** With `screen` it takes a big screen's code, and otherwise a seat's. */
export function RejoinForm({ code, onJoined, label, screen }: JoinProps & { label?: string; screen?: boolean }) {
  const [typed, setTyped] = useState("");
  return (
    <Form onSubmit={async () => (await closeAfter(rejoin(code, typed, screen ? "screen" : "seat"))) && onJoined()}>
      <TextField code label={label ?? t.rejoinCode} value={typed} onInput={setTyped} maxLength={12}>
        <Button kind="primary" disabled={!typed.trim()}>
          {t.join}
        </Button>
      </TextField>
    </Form>
  );
}

export function Join({ code, onJoined, known }: JoinProps & { known: Schemas["Lobby"] | null | undefined }) {
  const games = useGames();
  const reply = useLobby(code, REFRESH_MS, known);
  const [name, setName] = useState("");
  if (!reply?.ok) {
    return <Page title={t.joinTable}>{reply ? <Stage>{reply.problem.detail}</Stage> : <Loading />}</Page>;
  }
  const { seats, status, locked, teams } = reply.data;
  const game = reply.data.game as GameId;
  const free = locked ? [] : seats.filter((seat) => isVacant(seat) && !seat.left);
  const hasRoom = !teams && !locked && status === "lobby" && seats.length < games[game].seats[1];
  // Fetched while the guest reads the names.
  games[game].screens();
  const claim = async (chosen: string, team?: number) => {
    // Any token that this tab holds is a big screen's, which can't take a seat.
    dropToken(code);
    if (await ask("POST", `/tables/${code}/seats`, { name: chosen, team })) onJoined();
  };
  return (
    <Page title={gameTitles[game]} subtitle={code}>
      {farewell.value && <Strip warning text={farewell.value} />}
      {cookiesBlocked.value && <Strip text={seatWords.cookiesBlocked} />}
      <QueueStrips code={code} />
      <Stage>
        <h2 class="headline">{t.whoAreYou}</h2>
        {teams && !locked && <TeamJoin seats={seats} onJoin={claim} />}
        {/* Taken seats stay, or the list would move under a finger while everyone joins at once. */}
        {(teams ? [] : seats.filter((seat) => !seat.computer)).map((seat) => (
          <button
            key={seat.name}
            type="button"
            class="tile"
            disabled={!free.includes(seat)}
            aria-label={t.iAm(seat.name)}
            onClick={() => claim(seat.name)}
          >
            <Avatar seat={seat} />
            <b>{t.iAm(seat.name)}</b>
          </button>
        ))}
        {hasRoom && (
          <Form onSubmit={() => claim(name)}>
            <TextField label={t.yourName} value={name} onInput={setName} maxLength={40}>
              <Button kind="primary" disabled={!name.trim()}>
                {t.takeSeat}
              </Button>
            </TextField>
          </Form>
        )}
        {(teams ? locked : !hasRoom && !free.length) && <p class="card">{locked ? t.locked : t.noFreeSeat}</p>}
        <LanguageSwitch />
      </Stage>
      <Actions>
        <Button kind="quiet" onClick={() => openSheet(t.rejoinCode, <RejoinForm code={code} onJoined={onJoined} />)}>
          {t.haveRejoinCode}
        </Button>
      </Actions>
    </Page>
  );
}
