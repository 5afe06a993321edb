import "./shelf.css";
import { gameIds } from "../../games/registry";
import { Bin } from "./bin";
import { NewSet, ShelvedSet } from "./editor";
import { Shelf } from "./list";
import { SharedSetPage } from "./shared";

export function ShelfPage({ path: [part, id = ""] }: { path: string[] }) {
  const game = gameIds.find((known) => known === id);
  if (part === "bin") return <Bin />;
  if (part === "shared") return <SharedSetPage />;
  if (part === "new" && game) return <NewSet key={game} game={game} />;
  return part === "sets" ? <ShelvedSet key={id} id={id} /> : <Shelf />;
}
