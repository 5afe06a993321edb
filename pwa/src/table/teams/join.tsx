import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { t } from "../../strings/shell";
import { teamWords } from "../../strings/teams";
import { Button, Choice, Form, TextField } from "../../ui/controls";
import { membersOf } from "./members";

interface Props {
  seats: View["seats"];
  /** Without a firm, the server picks one. */
  onJoin: (name: string, team?: number) => unknown;
}

export function TeamJoin({ seats, onJoin }: Props) {
  const [name, setName] = useState("");
  // By its name, since the Clerk can still reorder the firms.
  const [chosen, setChosen] = useState<string | null>(null);
  const firms = seats.filter((seat) => !seat.left && !seat.computer);
  const firm = firms.find((seat) => seat.name === chosen);
  const expected = membersOf({ seats }).filter((member) => !member.claimed);
  const choices = firms.map((seat) => [seat.name, teamWords.firmOfSize(seat.name, seat.members.length)] as const);
  return (
    <>
      <Form onSubmit={() => name.trim() && onJoin(name, firm?.seat)}>
        <TextField label={t.yourName} value={name} onInput={setName} maxLength={40}>
          <Button kind="primary" disabled={!name.trim() || !firms.length}>
            {t.join}
          </Button>
        </TextField>
        <div class="team-choice team-any">
          {firms.length ? (
            <Choice<string | null>
              label={teamWords.firm}
              options={[[null, teamWords.anyFirm], ...choices]}
              value={firm?.name ?? null}
              onChange={setChosen}
            />
          ) : (
            <p class="card">{teamWords.noFirmsYet}</p>
          )}
        </div>
      </Form>
      {expected.length > 0 && (
        <>
          <h2 class="label">{teamWords.backAgain}</h2>
          <div class="row">
            {/* Those who are back stay, or the names would move under a finger while everyone joins at once. */}
            {membersOf({ seats })
              .sort((one, other) => one.name.localeCompare(other.name))
              .map((member) => (
                <Button key={member.name} disabled={member.claimed} onClick={() => onJoin(member.name)}>
                  {t.iAm(member.name)}
                </Button>
              ))}
          </div>
        </>
      )}
    </>
  );
}
