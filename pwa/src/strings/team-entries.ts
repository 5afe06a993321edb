import { t } from "@lingui/core/macro";
import type { Wording } from "../api/types";

export const firmsHeading = t`Firms, clockwise`;

/** With teams, set-up asks for firms where it would ask for players. */
export const namingFirms = {
  heading: firmsHeading,
  hint: t`Name them now, or in the lobby. People join by scanning the code.`,
  field: t`Firm’s name`,
  range: (fewest: number, most: number) => t`${fewest}–${most} firms`,
};

/** For the journal, which tells of the teams before any game's words have loaded. */
export const teamEntries: Wording<"member-joined" | "member-moved" | "member-left" | "teams-spread"> = {
  "member-joined": ({ name, firm }) => t`${name} joins ${firm}`,
  "member-moved": ({ name, firm }) => t`${name} moves to ${firm}`,
  "member-left": ({ name, firm }) => t`${name} leaves ${firm}`,
  "teams-spread": () => t`The Clerk evens out the firms`,
};
