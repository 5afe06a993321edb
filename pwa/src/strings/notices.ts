import { t } from "@lingui/core/macro";

/** Apart from the rest, because the service worker shows these too. */
export const noticeText = {
  turn: t`It’s your turn`,
  jury: t`You’re on the jury`,
  offer: t`You have an offer to answer`,
  vote: t`Time to choose your card`,
  sued: t`You’ve been sued`,
  reminder: t`The table is waiting for you`,
  result: t`The game is over`,
};

export const gameTitles = {
  "blind-justice": "Blind Justice",
  "doolittle-waite": "Doolittle & Waite",
  jaccuse: "J’Accuse!",
  "witch-trial": "Lawyer Up: Witch Trial",
};
