import { useErrorBoundary } from "preact/hooks";
import { gamePages, games } from "../games/registry";
import { Home } from "../screens/home";
import { NewTable } from "../screens/new-table";
import { Loading, lazy } from "../session/lazy";
import { Games } from "../table/games";
import { TablePage } from "../table/page";
import { path } from "../ui/router";
import { SheetHost } from "../ui/sheet";

const BigScreen = lazy(async () => (await import("../screens/big-screen")).BigScreen);
const Trust = lazy(async () => (await import("../screens/trust")).Trust);

function Page() {
  const [, screen = "", ...rest] = path.value.split("/");
  const code = (rest[0] ?? "").replace(/%20|\W/g, "").toUpperCase();
  const GamePage = gamePages[screen]?.Page;
  if (screen === "t" && code) return <TablePage key={code} code={code} />;
  if (screen === "new") return <NewTable key={rest[0]} game={rest[0] ?? ""} />;
  if (screen === "screen") return <BigScreen key={code} code={code} />;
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
    </Games.Provider>
  );
}
