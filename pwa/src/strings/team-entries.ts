type Sentence = (data: Record<string, unknown>) => string;

export const firmsHeading = "Firms, clockwise";

/** For the journal, which tells of the teams before any game's words have loaded. */
export const teamEntries: Record<string, Sentence> = {
  "member-joined": ({ name, firm }) => `${name} joins ${firm}`,
  "member-moved": ({ name, firm }) => `${name} moves to ${firm}`,
  "member-left": ({ name, firm }) => `${name} leaves ${firm}`,
  "teams-spread": () => "The Clerk evens out the firms",
};
