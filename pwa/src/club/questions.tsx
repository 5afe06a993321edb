import type { Schemas } from "../api/types";
import { CLUB, refreshClub } from "../session/club";
import { ask } from "../session/commands";
import { clubWords } from "../strings/club";
import { day } from "../strings/format";
import { Button, Form, TextField } from "../ui/controls";
import { useDraft } from "../ui/draft";
import { announce } from "../ui/messages";
import { Actions, Stage } from "../ui/page";
import { closeAfter, openSheet } from "../ui/sheet";
import { whileBusy } from "../ui/tap-guard";
import { ClubFrame, Empty, Name } from "./pieces";
import type { Place } from "./place";
import { changeClub, readAgain, Unread, useReading } from "./reading";

type Question = Schemas["BookQuestion"];

const words = clubWords.questions;
const QUESTIONS = `${CLUB}/questions`;
const LONGEST_LABEL = 24;

async function answer(question: Question, keep: Schemas["BookAnswerInput"]["keep"], label?: string) {
  const reply = await changeClub("POST", `${QUESTIONS}/${question.id}`, { keep, case: label });
  const outcome = keep !== "book" ? words.written : question.in_book ? words.kept : words.leftOut;
  if (reply !== undefined) announce(outcome(label ?? question.case));
  return reply;
}

async function addAll(questions: Question[]) {
  for (const { id } of questions) if ((await ask("POST", `${QUESTIONS}/${id}`, { keep: "game" })) === undefined) break;
  readAgain();
  await refreshClub();
}

function KeepBoth({ question }: { question: Question }) {
  const [label, setLabel] = useDraft(`second label ${question.id}`, question.second_label);
  return (
    <Form onSubmit={() => closeAfter(answer(question, "both", label.trim()))}>
      <p>{words.bothHint(question.case)}</p>
      <TextField label={words.secondLabel} value={label} onInput={setLabel} maxLength={LONGEST_LABEL} />
      <Button kind="primary" disabled={!label.trim()}>
        {words.both}
      </Button>
    </Form>
  );
}

interface SideProps {
  question: Question;
  keep: "book" | "game";
  source: string;
  verdict: Question["in_book"];
  deed: string;
}

function Side({ question, keep, source, verdict, deed }: SideProps) {
  return (
    <div class="club-side">
      <p class="label">{source}</p>
      <p class={verdict ? "figure" : "muted"}>{verdict ? words.award(verdict.award) : words.notInBook}</p>
      {verdict && verdict.appeal_cost !== null && <small>{words.appealCost(verdict.appeal_cost)}</small>}
      {verdict?.level && <small class="muted">{words.courts[verdict.level]}</small>}
      <Button label={words.about(deed, question.case)} onClick={() => answer(question, keep)}>
        {deed}
      </Button>
    </div>
  );
}

function QuestionCard({ question }: { question: Question }) {
  const { in_book, learned, title } = question;
  const keepBoth = () => openSheet(words.both, <KeepBoth question={question} />);
  return (
    <article class="card stack">
      <header>
        <h2>{words.caseName(question.case)}</h2>
        {title && (
          <p>
            <Name>{title}</Name>
          </p>
        )}
        <small class="muted">
          <Name>{question.book_name ?? words.unnamedBook}</Name> · {day(question.at_ms)}
        </small>
      </header>
      <div class="row">
        <Side
          question={question}
          keep="book"
          source={words.inBook}
          verdict={in_book}
          deed={in_book ? words.keepBook : words.leaveOut}
        />
        <Side
          question={question}
          keep="game"
          source={words.atTable}
          verdict={learned}
          deed={in_book ? words.useGame : words.addCase}
        />
      </div>
      {in_book && (
        <Button kind="quiet" label={words.about(words.both, question.case)} onClick={keepBoth}>
          {words.both}
        </Button>
      )}
    </article>
  );
}

function QuestionList({ questions }: { questions: Question[] }) {
  if (!questions.length) return <Empty icon="check" title={words.emptyTitle} text={words.empty} />;
  // Two games may disagree about a new case, and then the later must not overwrite the earlier unseen.
  const rivals = (one: Question) => questions.filter((other) => other.book === one.book && other.case === one.case);
  const undisputed = questions.filter((question) => !question.in_book && rivals(question).length === 1);
  return (
    <>
      <Stage>
        <p class="muted small">{words.hint}</p>
        {questions.map((question) => (
          <QuestionCard key={question.id} question={question} />
        ))}
      </Stage>
      {undisputed.length > 1 && (
        <Actions>
          <Button kind="primary" onClick={() => whileBusy(addAll(undisputed))}>
            {words.addAll(undisputed.length)}
          </Button>
        </Actions>
      )}
    </>
  );
}

/** Figures that a table learned, and that only a keeper may put in the club's Verdict Book. */
export function Questions({ place }: { place: Place }) {
  const reply = useReading<Schemas["BookQuestions"]>(QUESTIONS);
  return (
    <ClubFrame place={place} title={words.title}>
      {reply?.ok ? <QuestionList questions={reply.data.questions} /> : <Unread reply={reply} />}
    </ClubFrame>
  );
}
