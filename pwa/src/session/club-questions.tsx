import { homeWords } from "../strings/home";
import { Strip } from "../ui/page";
import { Link } from "../ui/router";
import { club } from "./club";

/** Tells a keeper that a game has learned a figure that differs from the book's. */
export function ClubQuestions() {
  const questions = club.value?.questions;
  if (!questions) return null;
  return (
    <Strip text={homeWords.questions(questions)}>
      <Link to="/club/questions" class="button plain">
        {homeWords.decide}
      </Link>
    </Strip>
  );
}
