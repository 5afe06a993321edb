import type { GameId } from "../api/types";
import { games } from "../games/registry";
import { Regulars } from "../setup/chips";
import { useOptionsForm } from "../setup/form";
import { sameName } from "../setup/names";
import { openClubTable } from "../setup/opening";
import { gameTitles } from "../strings/notices";
import { t } from "../strings/shell";
import { namingFirms } from "../strings/team-entries";
import { Button, Form, IconButton, TextField } from "../ui/controls";
import { useDraft } from "../ui/draft";
import { Actions, Page, Stage } from "../ui/page";
import { go } from "../ui/router";
import { Avatar } from "../ui/seat";

const namingPlayers = { heading: t.players, hint: t.playersHint, field: t.playerName, range: t.seatRange };

export function NewTable({ game }: { game: GameId }) {
  const [named, setNamed, discardNamed] = useDraft<string[]>(`new:${game}:players`, []);
  const [typed, setTyped, discardTyped] = useDraft(`new:${game}:player`, "");
  const { seats, roles, setup } = games[game];
  const full = named.length >= seats[1];
  // A name that was typed but not yet added is meant too.
  const players = typed.trim() && !full ? [...named, typed.trim()] : named;
  const form = useOptionsForm({ game, setup: setup(), draftKey: `new:${game}`, players, start: "usual" });
  const naming = form.options?.teams ? namingFirms : namingPlayers;
  const add = () => {
    setNamed(players);
    discardTyped();
  };
  const seatRegular = (name: string) => {
    setNamed((last) => [...last, name]);
    if (sameName(name, typed)) discardTyped();
  };
  const open = async () => {
    // Where seats have roles, those serve for names until somebody gives one.
    const seated = players.length || !roles ? players : roles;
    const table = await form.submit?.((options) => openClubTable(game, seated, options));
    if (!table) return;
    discardNamed();
    discardTyped();
    go(`/t/${table.code}`, true);
  };
  return (
    <Page title={gameTitles[game]} subtitle={naming.range(...seats)}>
      <Stage>
        <Regulars
          seated={named}
          full={full}
          onSeat={seatRegular}
          onUnseat={(name) => setNamed((last) => last.filter((other) => other !== name))}
        />
        <h2 class="label">{naming.heading}</h2>
        {!named.length && <p class="muted">{naming.hint}</p>}
        <ol class="rows">
          {named.map((name, seat) => (
            <li key={`${seat} ${name}`}>
              <span class="who">
                <Avatar
                  seat={{
                    seat,
                    name,
                    claimed: false,
                    online: false,
                    left: false,
                    requested: false,
                    members: [],
                    computer: null,
                  }}
                />
                <bdi translate={false}>{name}</bdi>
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
        {!full && (
          <Form onSubmit={add}>
            <TextField label={naming.field} value={typed} onInput={setTyped} maxLength={40}>
              <Button icon="plus">{t.add}</Button>
            </TextField>
          </Form>
        )}
        {form.fields}
      </Stage>
      <Actions>
        <Button kind="primary" disabled={!form.submit} onClick={open}>
          {t.openTheTable}
        </Button>
      </Actions>
    </Page>
  );
}
