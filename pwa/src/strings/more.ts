import { money, sentences } from "./format";

/** For the screens that are fetched on demand. */
export const m = sentences({
  invite: "Invite",
  playersAndPhones: "Players and phones",
  story: "Journal and story",
  bigScreen: "Big screen",
  sounds: "Sound and vibration",
  push: "Notify me when I’m away",
  pushNeedsInstall: "On an iPhone, add the app to the Home Screen to get notifications.",
  install: "Install the app",
  lock: "Lock the table",
  movePhone: "Move to another phone",
  addTeammate: "Add a teammate",
  exportTable: "Save the table to a file",
  exportTells: "If it holds anything hidden, the table is told.",
  finish: "End the game now",
  deleteTable: "Delete the table",
  deleteExplained: (code: string) =>
    `This can’t be undone. To delete the game and its journal for everyone, type ${code}.`,
  rename: "Rename",
  takeThisSeat: "Play this seat myself",
  makeClerk: "Make Clerk",
  freeSeat: "Free the seat",
  goHome: "Going home",
  rejoinHow: (code: string) => `On the other phone, join table ${code}, tap “I have a rejoin code”, and type:`,
  screenHow: (address: string, code: string) => `On the TV or tablet, open ${address}/screen/${code} and type:`,
  codeLife: "It works once, for 15 minutes.",
  showHere: "Use this device as the big screen",
  screenCode: "Screen code",
  screenCodeHint: "Any phone at the table has one, under Menu, then Big screen.",

  moneyOverTime: "Money over time",
  chartSummary: (rows: [string, number, number][]) =>
    rows.map(([name, most, now]) => `${name}: at most ${money(most)}, now ${money(now)}`).join(". "),
  ledger: "Download the ledger (CSV)",
  noPayments: "No payments yet.",
  undone: "Undone",
  onlyYou: "Only you see this",
  enteredByClerk: "entered by the Clerk",
  earlier: "Show earlier",

  trustTitle: "Set up HTTPS",
  trustWhy:
    "HTTPS lets this phone install Court Clerk, open it offline and get notifications. It takes two minutes, once.",
  trustSafe:
    "The certificate was made by your host’s computer. It can vouch only for private addresses and local names, never for a site on the internet.",
  trustOff: "This server has no certificate of its own. Its host can start it with:",
  trustCommand: "courtclerk serve --https",
  trustDone: "This phone already has HTTPS.",
  phoneKind: "Your phone",
  phones: { iphone: "iPhone", android: "Android" },
  getCertificate: "Download the certificate",
  trustSteps: {
    iphone: [
      "In Safari, download the certificate and tap Allow.",
      "Open Settings, tap Profile Downloaded, then Install.",
      "In Settings, open General, About, Certificate Trust Settings, and switch on Court Clerk.",
      "Come back here. Then tap Share, and Add to Home Screen.",
    ],
    android: [
      "Download the certificate.",
      "In Settings, search for “CA certificate”, and choose to install one.",
      "Pick courtclerk-ca.crt from your downloads.",
      "Come back here. Then choose Install in the browser’s menu.",
    ],
  },
  openSecurely: "Open with HTTPS",
  playWithout: "Just play",
  playWithoutHint: "Every game works without it.",
});
