import "./club.css";
import { useEffect } from "preact/hooks";
import type { Schemas } from "../api/types";
import { home, refreshClub } from "../session/club";
import { clubWords as words } from "../strings/club";
import { Page } from "../ui/page";
import { History } from "./history";
import { Hub } from "./hub";
import { Join } from "./join";
import { NoClub } from "./no-club";
import { Phones } from "./phones";
import { asGame, belongsAs, DOORS, type Place, type Role } from "./place";
import { Questions } from "./questions";
import { Unread, useReading } from "./reading";
import { Regulars } from "./regulars";
import { Results } from "./results";

const titleFor = (role: Role) => (role === "keeper" ? words.title : words.followedTitle);

function Inside({ role, path }: { role: Role; path: string[] }) {
  const [page, game, pageNumber] = path;
  const reply = useReading<Schemas["ClubView"]>(DOORS[role].api, path.join("/"));
  if (!reply?.ok) {
    return (
      <Page title={titleFor(role)}>
        <Unread reply={reply} />
      </Page>
    );
  }
  const place: Place = { ...DOORS[role], keeper: role === "keeper", view: reply.data };
  if (page === "history") return <History place={place} game={asGame(game)} />;
  if (page === "results") return <Results place={place} game={asGame(game)} page={Number(pageNumber)} />;
  if (place.keeper && page === "regulars") return <Regulars place={place} />;
  if (place.keeper && page === "phones") return <Phones place={place} />;
  if (place.keeper && page === "questions") return <Questions place={place} />;
  return <Hub place={place} title={titleFor(role)} />;
}

/** Every page under /club. `path` is the rest of its address. */
export function ClubPage({ path }: { path: string[] }) {
  useEffect(() => void refreshClub(), []);
  if (path[0] === "join") return <Join />;
  const role = path[0] === "followed" ? "reader" : "keeper";
  if (belongsAs(role)) return <Inside key={role} role={role} path={role === "keeper" ? path : path.slice(1)} />;
  return <Page title={titleFor(role)}>{home.value ? <NoClub role={role} /> : <Unread reply={undefined} />}</Page>;
}
