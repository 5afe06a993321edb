import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { t } from "../../../strings/shell";
import { Button, Choice, TextField } from "../../../ui/controls";
import { Icon } from "../../../ui/icons";
import { LONGEST_NAME } from "../shelf";
import { Columns, type Field, Select } from "./columns";
import { call, createAndOpen, refuse } from "./library";

const MOST_BYTES = 40 * 1024 * 1024;
const UNITS = ["dollars", "thousands", "millions"] as const;

export type Understood = Schemas["Preview"];

interface Answers {
  columns?: string;
  encoding?: string;
  units?: Partial<Record<Field, string>>;
}

function queryOf({ columns, encoding, units = {} }: Answers, more: Record<string, string>) {
  const unit = Object.entries(units).map(([field, chosen]) => `${field}:${chosen}`);
  const given = Object.entries({ columns, encoding, unit: unit.join(), ...more }).filter(([, value]) => value);
  return new URLSearchParams(given as string[][]);
}

export async function understand(file: Blob, answers: Answers = {}) {
  // A browser that is refused while it is still uploading reports only a broken connection.
  if (file.size > MOST_BYTES) return refuse(`${t.tooLarge} ${b.fileLimits}`);
  return call<Understood>("POST", `/verdict-books/preview?${queryOf(answers, { ask: "true" })}`, { body: file });
}

const fieldsOf = (preview: Understood) => (preview.file_columns ?? []).map((column) => column.field ?? "-");

function Notice({ text, asks }: { text: string; asks?: boolean }) {
  return (
    <p class={asks ? "bj-notice asks" : "bj-notice"} role={asks ? "alert" : undefined}>
      <Icon name={asks ? "help" : "alert"} /> {text}
    </p>
  );
}

function Found({ preview }: { preview: Understood }) {
  return (
    <>
      <h3 class="label">{b.firstCases}</h3>
      <ul class="bj-pairs">
        {preview.cases.map((entry) => (
          <li key={entry.case}>
            {[s.caseName(entry.case), entry.title].filter(Boolean).join(" · ")} <b>{b.award(entry.award)}</b>
          </li>
        ))}
      </ul>
      <p class="muted small">{b.dealable(preview.dealable.district ?? 0, preview.dealable.superior ?? 0)}</p>
    </>
  );
}

/** What was understood of a file or a pasted text, and the questions that it leaves. */
export function Preview(props: { file: Blob; name: string; first: Understood }) {
  const [{ preview, answers }, setRead] = useState({ preview: props.first, answers: {} as Answers });
  const [chosen, setChosen] = useState<string[]>(fieldsOf(preview));
  const [name, setName] = useState(props.name.slice(0, LONGEST_NAME));
  const answer = async (given: Answers) => {
    const next = await understand(props.file, { ...answers, ...given });
    if (!next) return;
    setRead({ preview: next, answers: { ...answers, ...given } });
    if (given.columns ? next.question?.code !== "bad-columns" : !regrouped) setChosen(fieldsOf(next));
  };

  const { question, file_columns: columns = [] } = preview;
  const regrouped = chosen.join() !== fieldsOf(preview).join();
  const asksUnit = question?.about === "unit" || preview.small_awards || Boolean(answers.units);
  const sums = new Map(columns.flatMap(({ field, unit }) => (asksUnit && field && unit ? [[field, unit]] : [])));
  const unitOf = (field: Field) => answers.units?.[field] ?? (sums.get(field) === "dollars" ? null : sums.get(field));
  const unitsOpen = [...sums.keys()].some((field) => !unitOf(field));
  const asksEncoding = preview.old_encoding || answers.encoding || question?.about === "encoding";
  const create = () => createAndOpen(`/verdict-books?${queryOf(answers, { name })}`, props.file);
  return (
    <>
      {question ? (
        <Notice asks text={question.about ? question.detail : `${question.detail} ${b.mendIt}`} />
      ) : (
        <p class="figure">{b.found(preview.count, preview.chance_cards)}</p>
      )}
      {preview.small_awards && <Notice asks text={b.smallAwards} />}
      {[...sums.keys()].map((field) => (
        <Choice
          key={field}
          label={b.unitOf(b.fields[field])}
          options={UNITS.map((unit) => [unit, b.units[unit]] as const)}
          value={unitOf(field) ?? ""}
          onChange={(unit) => answer({ units: { ...answers.units, [field]: unit } })}
        />
      ))}
      {preview.warnings.map((warning) => (
        <Notice key={warning} text={warning} />
      ))}
      {asksEncoding && (
        <div class="stack">
          <h3 class="label">{b.encoding}</h3>
          <Select
            label={b.encoding}
            options={[["", b.detectedEncoding], ...Object.entries(b.encodings)]}
            value={answers.encoding ?? ""}
            onChange={(encoding) => answer({ encoding })}
          />
        </div>
      )}
      {columns.length > 0 && <h3 class="label">{b.columns}</h3>}
      <Columns columns={columns} chosen={chosen} onChange={setChosen} />
      {!question && <Found preview={preview} />}
      {!question && <TextField label={b.bookName} value={name} onInput={setName} maxLength={LONGEST_NAME} />}
      <div class="bj-sheet-foot">
        {regrouped || question?.about === "columns" ? (
          <Button kind="primary" onClick={() => answer({ columns: chosen.join() })}>
            {b.useColumns}
          </Button>
        ) : (
          <Button kind="primary" disabled={Boolean(question) || unitsOpen} onClick={create}>
            {question ? b.importIt : b.importCases(preview.count)}
          </Button>
        )}
      </div>
    </>
  );
}
