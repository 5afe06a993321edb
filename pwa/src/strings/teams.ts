import { plural, t } from "@lingui/core/macro";
import { number } from "./format";

export const teamWords = {
  firmNames: [t`Ashby & Co`, t`Birch & Co`, t`Crane & Co`, t`Drake & Co`],
  addFirm: t`Add a firm`,
  noFirms: t`Add two to four firms. Then everyone scans the code and gives a name.`,
  noFirmsYet: t`The Clerk is still setting up the firms.`,
  people: (amount: number) => plural(amount, { one: "# person", other: "# people" }),
  nobodyYet: t`Nobody yet`,
  membersOf: (firm: string) => t`People in ${firm}`,
  firm: t`Firm`,
  anyFirm: t`Any firm`,
  firmOfSize: (firm: string, size: number) => `${firm} (${number(size)})`,
  backAgain: t`Were you already playing?`,
  joinFirm: t`Join a firm`,
  spread: t`Even out`,
  name: t`Name`,
  sitsOut: t`Next case`,
  makeClerk: t`Make Clerk`,
  remove: t`Remove`,
  leave: t`Leave the table`,
  removeOne: (name: string) => t`Remove ${name}?`,
  removeText: t`Their phone leaves the table. They can scan the code and join again, unless the table is locked.`,
  leaveText: t`You can join again, unless the table is locked.`,
  removeFirmText: (size: number) =>
    plural(size, { one: "Its # person will have to join again.", other: "Its # people will have to join again." }),
  moveSitsOut: t`A case is open. Whoever moves into or out of the attorney’s firm sits it out.`,
};
