import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { change } from "../../session/commands";
import { liveTable, view } from "../../session/store";
import { phoneWords } from "../../strings/phones";
import { t } from "../../strings/shell";
import { teamWords } from "../../strings/teams";
import { askFirst, type Warning } from "../../ui/ask-first";
import { Button, Choice, Form, TextField } from "../../ui/controls";
import { closeAfter, openSheet } from "../../ui/sheet";
import { type Member, memberOf } from "./members";

function MemberSheet({ member }: { member: Member }) {
  const table: View = liveTable();
  const [name, setName] = useState(member.name);
  const { you, seats } = table;
  const [path, own] = [`members/${member.id}`, you.member === member.id];
  const amend = (changes: object) => closeAfter(change(table, path, changes, "PATCH"));
  const afterAsking = (warning: Warning, route: string, method: string) => async () =>
    (await askFirst(warning)) && closeAfter(change(table, route, undefined, method));
  const removal = own
    ? {
        title: `${teamWords.leave}?`,
        text: you.clerk ? phoneWords.clerkStays : teamWords.leaveText,
        yes: teamWords.leave,
      }
    : { title: teamWords.removeOne(member.name), text: teamWords.removeText, yes: teamWords.remove };
  const handOver = {
    title: phoneWords.makeClerk(member.name),
    text: phoneWords.handsOver(member.name),
    yes: teamWords.makeClerk,
  };
  return (
    <>
      <Form onSubmit={() => amend({ name })}>
        <TextField label={teamWords.name} value={name} onInput={setName} maxLength={40}>
          <Button kind="primary" disabled={!name.trim()}>
            {t.save}
          </Button>
        </TextField>
      </Form>
      {(you.clerk || table.status === "lobby") && (
        <div class="team-choice">
          <Choice
            label={teamWords.firm}
            options={seats
              .filter((seat) => !seat.left && !seat.computer)
              .map((seat) => [seat.seat, seat.name] as const)}
            value={seats.findIndex((seat) => seat.members.some(({ id }) => id === member.id))}
            onChange={(team) => amend({ team, name: name.trim() || undefined })}
          />
        </div>
      )}
      {you.clerk && table.state && "trial" in table.state && table.state.trial && (
        <p class="muted small">{teamWords.moveSitsOut}</p>
      )}
      <div class="row">
        {you.clerk && !own && member.claimed && (
          <Button onClick={afterAsking(handOver, `${path}/clerk`, "POST")}>{teamWords.makeClerk}</Button>
        )}
        <Button kind="danger" onClick={afterAsking(removal, path, "DELETE")}>
          {removal.yes}
        </Button>
      </div>
    </>
  );
}

export const openMember = (member: Member) =>
  openSheet(member.name, <MemberSheet member={member} />, {
    while: () => Boolean(view.value && memberOf(view.value, member.id)),
  });
