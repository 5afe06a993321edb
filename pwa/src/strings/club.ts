import { count, day, list, money, number, sentences } from "./format";

export const monthAndYear = new Intl.DateTimeFormat(undefined, { month: "long", year: "numeric" }).format;

const dayAndMonth = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" }).format;
const dayInShort = (ms: number) => (new Date(ms).getFullYear() === new Date().getFullYear() ? dayAndMonth : day)(ms);

export const clubWords = sentences({
  title: "Your club",
  followedTitle: "The club you follow",
  unnamed: "A club without a name",
  roles: { keeper: "Keeper", reader: "Reader" },
  since: (ms: number) => `Sitting since ${monthAndYear(ms)}`,
  nameIt: "Name the club",
  rename: "Rename",
  clubName: "Club’s name",
  tryAgain: "Try again",
  noAnswer: "The server didn’t answer. Check the Wi-Fi.",
  history: "Standings",
  historyAbout: "Ratings, rivalries and records",
  results: "Results",
  games: (amount: number) => (amount ? count(amount, "game") : "No games yet"),
  shelf: "Shelf",
  shelfAbout: "Decks, options and books",
  readerAbout: "You can read this club’s results. Only its keepers can change them.",
  setsOnShelf: "On the shelf",
  keeping: "Keeping it safe",
  onlyHere: "The club lives on this server, and this phone’s cookie is its key. Add a second phone, or save a copy.",

  none: {
    title: "No club yet",
    about: "A club keeps your regulars, results, decks and Verdict Books. It starts by itself with your first table.",
    openTable: "Open a table",
    start: "Start a club now",
    shutOutTitle: "This phone was shut out",
    shutOut: "A keeper took this phone off the club’s list. If that was a mistake, ask them for a new link.",
    notFollowing: "This phone follows no club",
    notFollowingAbout: "A keeper can show you a reader’s link.",
    lost: "Lost the only keeper’s phone? The server’s host can make a link with this command:",
    recover: "courtclerk recover --club",
    understood: "Understood",
    needsCookies: "A club needs cookies, which this browser blocks.",
  },

  file: {
    save: "Save to a file",
    open: "Open a club’s file",
    opened: "The club is open",
    added: "Added to your club",
    addTitle: "Add this file to your club?",
    addText: (name: string) =>
      `The games, regulars and shelf in ${name} join yours, for good. What you have already isn’t added twice.`,
    add: "Add it",
    tooLarge: (name: string, megabytes: number) =>
      `${name} is too large. A club’s file is ${number(megabytes)} MB at most.`,
  },

  parting: {
    title: "Leave or delete",
    leave: "Leave the club",
    leaveTitle: "Leave the club?",
    leaveText: "The club carries on without this phone. To come back, you need a keeper’s link.",
    unfollow: "Stop following",
    unfollowTitle: "Stop following this club?",
    unfollowText: "To read it again, you need a reader’s link.",
    left: "This phone has left the club",
    delete: "Delete the club",
    deleteTitle: "Delete the club for good?",
    deleteText: (games: number, regulars: number, sets: number) =>
      `Its ${list([count(games, "result"), count(regulars, "regular"), count(sets, "set")])} go, for every phone. ` +
      "Its Verdict Books then open only from their links. Only a saved file can bring it back.",
    deleted: "The club is deleted",
  },

  regulars: {
    title: "Regulars",
    many: (amount: number) => (amount ? count(amount, "regular") : "Nobody yet"),
    emptyTitle: "No regulars yet",
    empty: "Everyone who is named at your tables appears here, ready to be picked next time.",
    hint: "Tap a regular to rename them, or to merge two names for one person.",
    search: "Find a regular",
    noMatch: "No regular has that in their name.",
    about: (played: number, lastMs: number) =>
      `${played ? count(played, "game") : "No results"} · last here ${dayInShort(lastMs)}`,
    name: "Name",
    renameHint: "The name changes in past results too.",
    samePerson: "Merge with another regular",
    whoIs: (name: string) => `Who is ${name}?`,
    mergeHint: "The name that you pick is the one that stays.",
    mergeTitle: (name: string, into: string) => `Are ${name} and ${into} one person?`,
    mergeText: (name: string, into: string) =>
      `${name}’s games become ${into}’s, and the ratings are worked out again. They can’t be parted afterwards.`,
    merge: "Merge them",
    merged: (name: string, into: string) => `${name} is now ${into}`,
    remove: "Remove from the regulars",
    removeTitle: (name: string) => `Remove ${name}?`,
    removeText: (name: string) =>
      `${name} leaves the standings for good, and the others’ ratings are worked out again. Past results keep the name.`,
    removeYes: "Remove",
  },

  phones: {
    title: "Phones",
    about: "Add one, or shut one out",
    groups: { keeper: "Keepers", reader: "Readers" },
    noReaders: "None yet. A reader sees the standings and results, but no deck, book or table.",
    add: { keeper: "Add a keeper", reader: "Add a reader" },
    can: {
      keeper: "A keeper opens the club’s tables, and can change or delete everything in it.",
      reader: "A reader sees the standings and results, but no deck, book or table.",
    },
    lasts: {
      keeper: "Scan this with the other phone. It works once, for a day.",
      reader: "Any number of phones can scan this, for a week.",
    },
    link: { keeper: "Keeper’s link", reader: "Reader’s link" },
    orType: "Or open Your club there, tap “Join with a code” and type:",
    joined: (names: string[]) => `${list(names)} joined`,
    unnamed: "A phone",
    thisOne: "This phone",
    seen: (joinedMs: number, seenMs: number) =>
      day(joinedMs) === day(seenMs) ? `Joined ${day(joinedMs)}` : `Joined ${day(joinedMs)} · seen ${day(seenMs)}`,
    name: "Phone’s name",
    openLinks: (amount: number) => `${count(amount, "link")} can still add a phone.`,
    endLinks: "End all links",
    linksEnded: "The links no longer work",
    shutOut: "Shut this phone out",
    shutOutTitle: (name: string) => `Shut out ${name}?`,
    shutOutText: "It can no longer see or change the club, and is told why. The links that it made stop working.",
    couldReturn: "A reader’s link that still works would let it back in, so end the links too.",
    shutOutYes: "Shut it out",
    wasShutOut: (name: string) => `${name} is shut out`,
  },

  join: {
    title: "Join a club",
    withCode: "Join with a code",
    hint: "A keeper finds the code under Phones, in their club.",
    code: "Club code",
    look: "Continue",
    invited: { keeper: "You are invited to keep", reader: "You are invited to follow" },
    as: { keeper: "Become a keeper", reader: "Follow the club" },
    phoneName: "Name this phone (optional)",
    already: "This phone is in that club already.",
    goThere: "Go to the club",
    replaces: "A phone follows one club at a time, so this one takes the place of the other.",
    hasOwn: (games: number, sets: number, books: number) => {
      const held = [games && count(games, "result"), sets && count(sets, "set"), books && count(books, "Verdict Book")];
      const named = list(held.filter((part) => typeof part === "string"));
      return `This phone keeps a club of its own${named && `, with ${named}`}. A phone can keep only one.`;
    },
    merge: "Merge the two clubs",
    mergeTitle: "Merge the two clubs?",
    mergeText:
      "Results and shelves are put together, and regulars with one name become one person. " +
      "The keepers of each club keep both. They can’t be parted afterwards.",
    mergeYes: "Merge them",
    leaveOwn: "Leave mine behind",
    leaveTitle: "Leave your own club behind?",
    leaveText: "This phone loses its results and its shelf. Unless another phone keeps it, save it to a file first.",
    leaveYes: "Leave it and join",
    saveOwn: "Save mine to a file",
    welcome: { keeper: "This phone now keeps the club", reader: "This phone now follows the club" },
  },

  questions: {
    title: "Book or table?",
    waiting: (amount: number) => `${count(amount, "figure")} to decide`,
    hint: "Your Verdict Book stays as it is until you decide.",
    emptyTitle: "Nothing to decide",
    empty: "If a table ever reads out a figure that differs from your Verdict Book’s, you are asked here.",
    caseName: (label: string) => `Case ${label}`,
    courts: { district: "District Court", superior: "Superior Court" },
    unnamedBook: "Verdict Book",
    inBook: "In the book",
    atTable: "At the table",
    notInBook: "No such case",
    award: (amount: number) => (amount ? money(amount) : "For the defense"),
    appealCost: (amount: number) => `Appeal Cost ${money(amount)}`,
    keepBook: "Keep the book’s",
    useGame: "Use the table’s",
    leaveOut: "Leave it out",
    addCase: "Add it",
    both: "Keep both",
    about: (deed: string, label: string) => `${deed}: case ${label}`,
    bothHint: (label: string) => `Case ${label} stays as it is. The table’s figures become a case of their own.`,
    secondLabel: "The new case’s number",
    addAll: (amount: number) => `Add ${count(amount, "new case")}`,
    kept: (label: string) => `Case ${label} stays as it was`,
    leftOut: (label: string) => `Case ${label} is left out`,
    written: (label: string) => `Case ${label} is in the book`,
  },
});
