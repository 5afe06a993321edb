import { insist } from "../api/client";
import { download } from "../api/downloads";
import { CLUB, club, clubSettled, refreshClub } from "../session/club";
import { clubWords } from "../strings/club";
import { askFirst } from "../ui/ask-first";
import { Button, FileButton } from "../ui/controls";
import { announce, complaint } from "../ui/messages";
import { whileBusy } from "../ui/tap-guard";
import { changeOfClub } from "./reading";

const words = clubWords.file;
const MOST_MEGABYTES = 48;

/** A button that saves what the server has at `path`. */
export function Download({ path, children }: { path: string; children: string }) {
  const save = async () => {
    complaint.value = null;
    const problem = await whileBusy(download(`/api/v1${path}`)).catch(() => ({ detail: clubWords.noAnswer }));
    complaint.value = problem?.detail ?? null;
  };
  return (
    <Button icon="download" onClick={save}>
      {children}
    </Button>
  );
}

export const SaveFile = ({ label = words.save }) => <Download path={`${CLUB}/export`}>{label}</Download>;

async function open(file: File) {
  complaint.value = file.size > MOST_MEGABYTES * 2 ** 20 ? words.tooLarge(file.name, MOST_MEGABYTES) : null;
  if (complaint.value) return;
  await whileBusy(clubSettled().then(refreshClub));
  const own = club.peek();
  const mixes = Boolean(own && (own.name || own.results || own.sets.length || own.books.length));
  if (mixes && !(await askFirst({ title: words.addTitle, text: words.addText(file.name), yes: words.add }))) return;
  const reply = await whileBusy(insist("POST", `/clubs/import?merge=${Boolean(own)}`, file));
  if (!reply.ok) {
    complaint.value = reply.problem.detail;
    return;
  }
  await changeOfClub();
  announce(mixes ? words.added : words.opened);
}

export const OpenFile = () => (
  <FileButton accept=".json,application/json" onFile={open}>
    {words.open}
  </FileButton>
);
