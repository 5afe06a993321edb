import { language } from "../strings/language";
import { t } from "../strings/shell";
import { Button } from "./controls";
import { languageNames, switchLanguage } from "./language";
import { openSheet } from "./sheet";

const Languages = () => (
  <>
    {Object.entries(languageNames).map(([code, name]) => (
      <Button key={code} kind={code === language ? "primary" : "plain"} onClick={() => switchLanguage(code)}>
        <span lang={code} translate={false}>
          {name}
        </span>
      </Button>
    ))}
    <p class="muted small">{t.languageHint}</p>
  </>
);

/** With a globe, for someone who can't read the word beside it. */
export const LanguageSwitch = () => (
  <Button kind="quiet" icon="globe" onClick={() => openSheet(t.language, <Languages />)}>
    {t.language}
  </Button>
);
