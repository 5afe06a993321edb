import "./styles/base.css";
import "./styles/controls.css";
import "./styles/overlays.css";
import "./styles/table.css";
import "./styles/screens.css";
import "./styles/long-words.css";
import { render } from "preact";
import { App } from "./app/app";
import { moveInWhenPossible } from "./app/moving-in";
import { tooOld, whenEquipped } from "./old-browsers";
import { currentTable } from "./session/recent";
import { dropChoiceFromAddress } from "./ui/language";
import { go } from "./ui/router";
import { guardTaps } from "./ui/tap-guard";
import { surviveTranslation } from "./ui/translation";
import { keepOffline } from "./ui/upgrade";

dropChoiceFromAddress();
if (location.search === "?launch") {
  const code = currentTable();
  go(code ? `/t/${code}` : "/", true);
}

function start() {
  document.getElementById("too-old")?.remove();
  guardTaps();
  surviveTranslation(document.body);
  keepOffline();
  moveInWhenPossible();
  render(<App />, document.getElementById("app") as HTMLElement);
}

if (!tooOld()) whenEquipped(start);
