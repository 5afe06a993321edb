import { plural, t } from "@lingui/core/macro";
import { dates, day, list, money } from "./format";

export const monthAndYear = dates({ month: "long", year: "numeric" });

const dayAndMonth = dates({ month: "short", day: "numeric" });
const dayInShort = (ms: number) => (new Date(ms).getFullYear() === new Date().getFullYear() ? dayAndMonth : day)(ms);

export const clubWords = {
  title: t`Your club`,
  followedTitle: t`The club you follow`,
  unnamed: t`A club without a name`,
  roles: { keeper: t`Keeper`, reader: t`Reader` },
  since: (ms: number) => t`Sitting since ${{ date: monthAndYear(ms) }}`,
  nameIt: t`Name the club`,
  rename: t`Rename`,
  clubName: t`Club’s name`,
  tryAgain: t`Try again`,
  noAnswer: t`The server didn’t answer. Check the Wi-Fi.`,
  history: t`Standings`,
  historyAbout: t`Ratings, rivalries and records`,
  results: t`Results`,
  games: (amount: number) => (amount ? plural(amount, { one: "# game", other: "# games" }) : t`No games yet`),
  shelf: t`Shelf`,
  shelfAbout: t`Decks, options and books`,
  readerAbout: t`You can read this club’s results. Only its keepers can change them.`,
  setsOnShelf: t`On the shelf`,
  keeping: t`Keeping it safe`,
  onlyHere: t`The club lives on this server, and this phone’s cookie is its key. Add a second phone, or save a copy.`,

  none: {
    title: t`No club yet`,
    about: t`A club keeps your regulars, results, decks and Verdict Books. It starts by itself with your first table.`,
    openTable: t`Open a table`,
    start: t`Start a club now`,
    shutOutTitle: t`This phone was shut out`,
    shutOut: t`A keeper took this phone off the club’s list. If that was a mistake, ask them for a new link.`,
    notFollowing: t`This phone follows no club`,
    notFollowingAbout: t`A keeper can show you a reader’s link.`,
    lost: t`Lost the only keeper’s phone? The server’s host can make a link with this command:`,
    recover: "courtclerk recover --club",
    understood: t`Understood`,
    needsCookies: t`A club needs cookies, which this browser blocks.`,
  },

  file: {
    save: t`Save to a file`,
    open: t`Open a club’s file`,
    opened: t`The club is open`,
    added: t`Added to your club`,
    addTitle: t`Add this file to your club?`,
    addText: (name: string) =>
      t`The games, regulars and shelf in ${name} join yours, for good. What you have already isn’t added twice.`,
    add: t`Add it`,
    tooLarge: (name: string, megabytes: number) => t`${name} is too large. A club’s file is ${megabytes} MB at most.`,
  },

  parting: {
    title: t`Leave or delete`,
    leave: t`Leave the club`,
    leaveTitle: t`Leave the club?`,
    leaveText: t`The club carries on without this phone. To come back, you need a keeper’s link.`,
    unfollow: t`Stop following`,
    unfollowTitle: t`Stop following this club?`,
    unfollowText: t`To read it again, you need a reader’s link.`,
    left: t`This phone has left the club`,
    delete: t`Delete the club`,
    deleteTitle: t`Delete the club for good?`,
    deleteText: (games: number, regulars: number, sets: number) => {
      const contents = list([
        plural(games, { one: "# result", other: "# results" }),
        plural(regulars, { one: "# regular", other: "# regulars" }),
        plural(sets, { one: "# set", other: "# sets" }),
      ]);
      return t`Its ${contents} go, for every phone. Its Verdict Books then open only from their links. Only a saved file can bring it back.`;
    },
    deleted: t`The club is deleted`,
  },

  regulars: {
    title: t`Regulars`,
    many: (amount: number) => (amount ? plural(amount, { one: "# regular", other: "# regulars" }) : t`Nobody yet`),
    emptyTitle: t`No regulars yet`,
    empty: t`Everyone who is named at your tables appears here, ready to be picked next time.`,
    hint: t`Tap a regular to rename them, or to merge two names for one person.`,
    search: t`Find a regular`,
    noMatch: t`No regular has that in their name.`,
    about: (played: number, lastMs: number) =>
      played
        ? plural(played, {
            one: `# game · last here ${{ date: dayInShort(lastMs) }}`,
            other: `# games · last here ${{ date: dayInShort(lastMs) }}`,
          })
        : t`No results · last here ${{ date: dayInShort(lastMs) }}`,
    name: t`Name`,
    renameHint: t`The name changes in past results too.`,
    samePerson: t`Merge with another regular`,
    whoIs: (name: string) => t`Who is ${name}?`,
    mergeHint: t`The name that you pick is the one that stays.`,
    mergeTitle: (name: string, into: string) => t`Are ${name} and ${into} one person?`,
    mergeText: (name: string, into: string) =>
      t`${name}’s games become ${into}’s, and the ratings are worked out again. They can’t be parted afterwards.`,
    merge: t`Merge them`,
    merged: (name: string, into: string) => t`${name} is now ${into}`,
    remove: t`Remove from the regulars`,
    removeTitle: (name: string) => t`Remove ${name}?`,
    removeText: (name: string) =>
      t`${name} leaves the standings for good, and the others’ ratings are worked out again. Past results keep the name.`,
    removeYes: t`Remove`,
  },

  phones: {
    title: t`Phones`,
    about: t`Add one, or shut one out`,
    groups: { keeper: t`Keepers`, reader: t`Readers` },
    noReaders: t`None yet. A reader sees the standings and results, but no deck, book or table.`,
    add: { keeper: t`Add a keeper`, reader: t`Add a reader` },
    can: {
      keeper: t`A keeper opens the club’s tables, and can change or delete everything in it.`,
      reader: t`A reader sees the standings and results, but no deck, book or table.`,
    },
    lasts: {
      keeper: t`Scan this with the other phone. It works once, for a day.`,
      reader: t`Any number of phones can scan this, for a week.`,
    },
    link: { keeper: t`Keeper’s link`, reader: t`Reader’s link` },
    orType: t`Or open Your club there, tap “Join with a code” and type:`,
    joined: (names: string[]) =>
      plural(
        { count: names.length },
        { one: `${{ names: list(names) }} joined`, other: `${{ names: list(names) }} joined` },
      ),
    unnamed: t`A phone`,
    thisOne: t`This phone`,
    seen: (joinedMs: number, seenMs: number) => {
      const [joined, seen] = [day(joinedMs), day(seenMs)];
      return joined === seen ? t`Joined ${joined}` : t`Joined ${joined} · seen ${seen}`;
    },
    name: t`Phone’s name`,
    openLinks: (amount: number) =>
      plural(amount, { one: "# link can still add a phone.", other: "# links can still add a phone." }),
    endLinks: t`End all links`,
    linksEnded: t`The links no longer work`,
    shutOut: t`Shut this phone out`,
    shutOutTitle: (name: string) => t`Shut out ${name}?`,
    shutOutText: t`It can no longer see or change the club, and is told why. The links that it made stop working.`,
    couldReturn: t`A reader’s link that still works would let it back in, so end the links too.`,
    shutOutYes: t`Shut it out`,
    wasShutOut: (name: string) => t`${name} is shut out`,
  },

  join: {
    title: t`Join a club`,
    withCode: t`Join with a code`,
    hint: t`A keeper finds the code under Phones, in their club.`,
    code: t`Club code`,
    look: t`Continue`,
    invited: { keeper: t`You are invited to keep`, reader: t`You are invited to follow` },
    as: { keeper: t`Become a keeper`, reader: t`Follow the club` },
    phoneName: t`Name this phone (optional)`,
    already: t`This phone is in that club already.`,
    goThere: t`Go to the club`,
    replaces: t`A phone follows one club at a time, so this one takes the place of the other.`,
    hasOwn: (games: number, sets: number, books: number) => {
      const held = [
        games && plural(games, { one: "# result", other: "# results" }),
        sets && plural(sets, { one: "# set", other: "# sets" }),
        books && plural(books, { one: "# Verdict Book", other: "# Verdict Books" }),
      ];
      const contents = list(held.filter((part) => typeof part === "string"));
      return contents
        ? t`This phone keeps a club of its own, with ${contents}. A phone can keep only one.`
        : t`This phone keeps a club of its own. A phone can keep only one.`;
    },
    merge: t`Merge the two clubs`,
    mergeTitle: t`Merge the two clubs?`,
    mergeText: t`Results and shelves are put together, and regulars with one name become one person. The keepers of each club keep both. They can’t be parted afterwards.`,
    mergeYes: t`Merge them`,
    leaveOwn: t`Leave mine behind`,
    leaveTitle: t`Leave your own club behind?`,
    leaveText: t`This phone loses its results and its shelf. Unless another phone keeps it, save it to a file first.`,
    leaveYes: t`Leave it and join`,
    saveOwn: t`Save mine to a file`,
    welcome: { keeper: t`This phone now keeps the club`, reader: t`This phone now follows the club` },
  },

  questions: {
    title: t`Book or table?`,
    waiting: (amount: number) => plural(amount, { one: "# figure to decide", other: "# figures to decide" }),
    hint: t`Your Verdict Book stays as it is until you decide.`,
    emptyTitle: t`Nothing to decide`,
    empty: t`If a table ever reads out a figure that differs from your Verdict Book’s, you are asked here.`,
    caseName: (label: string) => t`Case ${label}`,
    courts: { district: t`District Court`, superior: t`Superior Court` },
    unnamedBook: t`Verdict Book`,
    inBook: t`In the book`,
    atTable: t`At the table`,
    notInBook: t`No such case`,
    award: (amount: number) => (amount ? money(amount) : t`For the defense`),
    appealCost: (amount: number) => t`Appeal Cost ${{ amount: money(amount) }}`,
    keepBook: t`Keep the book’s`,
    useGame: t`Use the table’s`,
    leaveOut: t`Leave it out`,
    addCase: t`Add it`,
    both: t`Keep both`,
    about: (deed: string, label: string) => t`${deed}: case ${label}`,
    bothHint: (label: string) => t`Case ${label} stays as it is. The table’s figures become a case of their own.`,
    secondLabel: t`The new case’s number`,
    addAll: (amount: number) => plural(amount, { one: "Add # new case", other: "Add # new cases" }),
    kept: (label: string) => t`Case ${label} stays as it was`,
    leftOut: (label: string) => t`Case ${label} is left out`,
    written: (label: string) => t`Case ${label} is in the book`,
  },
};
