import { useState } from "preact/hooks";
import type { GameId, Schemas } from "../api/types";
import { gameIds, games } from "../games/registry";
import { ask } from "../session/commands";
import { gameTitles } from "../strings/notices";
import { t } from "../strings/shell";
import { useOptions } from "../table/options";
import { Button, Form, IconButton, TextField } from "../ui/controls";
import { Actions, Page, Stage } from "../ui/page";
import { go } from "../ui/router";
import { Avatar } from "../ui/seat";
import { Home } from "./home";

function Setup({ game }: { game: GameId }) {
  const [named, setNamed] = useState<string[]>([]);
  const [typed, setTyped] = useState("");
  const { seats, roles } = games[game];
  // A name that was typed but not yet added is meant too.
  const players = typed.trim() ? [...named, typed.trim()] : named;
  const { form, options, ready } = useOptions(game, players);
  const add = () => {
    setNamed(players);
    setTyped("");
  };
  const open = async () => {
    // Where seats have roles, those serve for names until somebody gives one.
    const seated = players.length || !roles ? players : roles;
    const table = await ask<Schemas["Admission"]>("POST", "/tables", { game, players: seated, options });
    if (table) go(`/t/${table.code}`, true);
  };
  return (
    <Page title={gameTitles[game]} subtitle={t.seatRange(...seats)}>
      <Stage>
        <h2 class="label">{t.players}</h2>
        {!named.length && <p class="muted">{t.playersHint}</p>}
        <ol class="rows">
          {named.map((name, seat) => (
            <li key={`${seat} ${name}`}>
              <span class="who">
                <Avatar seat={{ seat, name, claimed: false, online: false, left: false, requested: false }} />
                <bdi>{name}</bdi>
              </span>
              {roles && <span class="tag brass">{roles[seat]}</span>}
              <span class="tools">
                <IconButton
                  icon="close"
                  label={t.remove(name)}
                  onClick={() => setNamed(named.filter((_, other) => other !== seat))}
                />
              </span>
            </li>
          ))}
        </ol>
        {named.length < seats[1] && (
          <Form onSubmit={add}>
            <TextField label={t.playerName} value={typed} onInput={setTyped} maxLength={40}>
              <Button icon="plus">{t.add}</Button>
            </TextField>
          </Form>
        )}
        {form}
      </Stage>
      <Actions>
        <Button kind="primary" disabled={!ready} onClick={open}>
          {t.openTheTable}
        </Button>
      </Actions>
    </Page>
  );
}

export function NewTable({ game }: { game: string }) {
  const known = gameIds.find((id) => id === game);
  return known ? <Setup game={known} /> : <Home />;
}
