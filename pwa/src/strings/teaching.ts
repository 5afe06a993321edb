import { t } from "@lingui/core/macro";

export const teachingWords = {
  inShort: t`The game in short`,
  aim: t`The aim`,
  turn: t`A turn`,
  end: t`How it ends`,
  tip: t`Tip`,
  tips: t`First-time tips`,
  tipsHint: t`One line at the top, the first time that this phone meets each decision`,
};
