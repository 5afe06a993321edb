import { useErrorBoundary } from "preact/hooks";
import { passphraseWanted } from "../api/passphrase";
import { gameIds, gamePages, games } from "../games/registry";
import { Home } from "../screens/home";
import { Loading, lazy } from "../session/lazy";
import { Games } from "../table/games";
import { TablePage } from "../table/page";
import { path } from "../ui/router";
import { SheetHost } from "../ui/sheet";

const BigScreen = lazy(async () => (await import("../screens/big-screen")).BigScreen);
const NewTable = lazy(async () => (await import("../screens/new-table")).NewTable);
const ShelfPage = lazy(async () => (await import("../screens/shelf")).ShelfPage);
const ClubPage = lazy(async () => (await import("../club")).ClubPage);
const HostPage = lazy(async () => (await import("../host/page")).HostPage);
const Onward = lazy(async () => (await import("../host/onward")).Onward);
const PassphraseQuestion = lazy(async () => (await import("../host/passphrase")).PassphraseQuestion);
const Trust = lazy(async () => (await import("../screens/trust")).Trust);

function Page() {
  const [, screen = "", ...rest] = path.value.split("/");
  const code = (rest[0] ?? "").replace(/%20|\W/g, "").toUpperCase();
  const GamePage = gamePages[screen]?.Page;
  const game = gameIds.find((id) => id === rest[0]);
  if (screen === "t" && code) return <TablePage key={code} code={code} />;
  if (screen === "new" && game) return <NewTable key={game} game={game} />;
  if (screen === "shelf") return <ShelfPage path={rest} />;
  if (screen === "screen") return <BigScreen key={code} code={code} />;
  if (screen === "club") return <ClubPage path={rest} />;
  if (screen === "host") return <HostPage />;
  if (screen === "go") return <Onward />;
  if (screen === "trust") return <Trust code={code} />;
  return GamePage ? <GamePage path={rest} /> : <Home />;
}

export function App() {
  const [fault] = useErrorBoundary((error) => reportError(error));
  if (fault) return <Loading failed />;
  return (
    <Games.Provider value={games}>
      <Page />
      <SheetHost />
      {passphraseWanted.value && <PassphraseQuestion />}
    </Games.Provider>
  );
}
