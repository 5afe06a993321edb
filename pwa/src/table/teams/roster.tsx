import type { View } from "../../api/types";
import { ask, change } from "../../session/commands";
import { liveTable } from "../../session/store";
import { t } from "../../strings/shell";
import { teamWords } from "../../strings/teams";
import { askFirst } from "../../ui/ask-first";
import { Button } from "../../ui/controls";
import { Who } from "../../ui/seat";
import { closeAfter, openSheet } from "../../ui/sheet";
import { useGame } from "../games";
import { TeamJoin } from "./join";
import { openMember } from "./member-sheet";
import { type Member, membersOf } from "./members";

function Name({ table, member }: { table: View; member: Member }) {
  const own = member.id === table.you.member;
  const absence = member.claimed ? !member.online && t.presence.offline : t.presence.none;
  const note = own ? t.you : member.sits_out ? teamWords.sitsOut : absence;
  return (
    <>
      <bdi translate={false}>{member.name}</bdi> {note && <small class="muted">{note}</small>}
    </>
  );
}

/** One firm's people. The Clerk can tap any of them, and the others themselves. */
export function Team({ table, seat }: { table: View; seat: View["seats"][number] }) {
  if (!seat.members.length) return <p class="team muted small">{teamWords.nobodyYet}</p>;
  return (
    <ul class="team" aria-label={teamWords.membersOf(seat.name)}>
      {seat.members.map((member) => (
        <li key={member.id}>
          {table.you.clerk || member.id === table.you.member ? (
            <button type="button" onClick={() => openMember(member)}>
              <Name table={table} member={member} />
            </button>
          ) : (
            <span>
              <Name table={table} member={member} />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

export const confirmRemoval = ({ seat, name, members }: View["seats"][number]) =>
  askFirst({
    title: teamWords.removeOne(name),
    text: teamWords.removeFirmText(members.length),
    yes: teamWords.remove,
    while: () => liveTable().seats[seat]?.name === name,
  });

function JoinSheet() {
  const { code, seats }: View = liveTable();
  const join = (name: string, team?: number) => closeAfter(ask("POST", `/tables/${code}/seats`, { name, team }));
  return <TeamJoin seats={seats} onJoin={join} />;
}

export function TeamTools({ table }: { table: View }) {
  const { you, seats, status, locked } = table;
  const settingUp = you.clerk && status === "lobby";
  const sizes = seats.filter((seat) => !seat.computer).map((seat) => seat.members.length);
  const name = teamWords.firmNames.find((unused) => !seats.some((seat) => seat.name === unused));
  const full = seats.length >= useGame(table.game).seats[1];
  return (
    <>
      <div class="row">
        {settingUp && (
          <>
            <Button icon="plus" repeat disabled={full} onClick={() => change(table, "players", { name })}>
              {teamWords.addFirm}
            </Button>
            <Button disabled={Math.max(...sizes) - Math.min(...sizes) < 2} onClick={() => change(table, "spread")}>
              {teamWords.spread}
            </Button>
          </>
        )}
        {you.seat === null && (you.clerk || !locked) && (
          <Button disabled={!seats.length} onClick={() => openSheet(teamWords.joinFirm, <JoinSheet />)}>
            {teamWords.joinFirm}
          </Button>
        )}
      </div>
      <p class="muted small">
        {settingUp && seats.length < 2 ? teamWords.noFirms : teamWords.people(membersOf(table).length)}
      </p>
    </>
  );
}

/** For the big screen before the start, where everyone looks for their name. */
export function Gathering({ table }: { table: View }) {
  return (
    <div class="teams-gathering">
      {table.seats.map((seat) => (
        <section key={seat.seat} class="card">
          <Who table={table} seat={seat.seat} />
          <ul aria-label={teamWords.membersOf(seat.name)}>
            {seat.members.map(({ id, name }) => (
              <li key={id}>
                <bdi translate={false}>{name}</bdi>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
