import "./styles/base.css";
import "./styles/controls.css";
import "./styles/table.css";
import "./styles/screens.css";
import { render } from "preact";
import { App } from "./app/app";
import { currentTable } from "./app/recent";
import { go } from "./app/router";
import { keepOffline } from "./app/upgrade";
import { guardTaps } from "./ui/tap-guard";

if (location.search === "?launch") {
  const code = currentTable();
  go(code ? `/t/${code}` : "/", true);
}
guardTaps();
keepOffline();
render(<App />, document.getElementById("app") as HTMLElement);
