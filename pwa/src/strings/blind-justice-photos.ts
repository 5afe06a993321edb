import { plural, t } from "@lingui/core/macro";
import { money } from "./format";

const figure = (award: number) => (award ? money(award) : t`No award`);

export const p = {
  title: t`Photograph pages`,
  intro: t`Take one page at a time, and check what was read. Nothing enters the book until you confirm it.`,
  tips: [
    t`Press the page flat, and let it fill the picture.`,
    t`Have every case number and figure in view.`,
    t`Sideways is fine, and so is a little shadow.`,
  ],
  spoiler: t`Checking shows you the verdicts.`,
  kept: t`Photos stay on your Court Clerk server, and are deleted once confirmed or a day old.`,
  takePhoto: t`Take a photo`,
  choosePhotos: t`Gallery`,

  off: t`This server can’t read photos yet`,
  offHow: t`Whoever hosts it can turn that on with one of these, and then start it again.`,
  offUv: t`If it was installed with uv, using the same ADDRESS as then:`,
  offMake: t`If it is started with make, in its folder:`,
  offContainer: t`If it runs in a container, in its folder:`,
  offSize: t`It takes about 400 MB of disk, and 1 GB of memory while a page is read.`,
  offInstead: t`Meanwhile you can type or paste the figures.`,
  toBook: t`Back to the book`,

  pages: t`Photos`,
  photo: (place: number) => t`Photo ${place}`,
  cases: (first: string, last: string) => (first === last ? t`Case ${first}` : t`Cases ${first} to ${last}`),
  found: (cases: number, doubtful: number) =>
    doubtful
      ? plural(cases, { one: `# case · ${doubtful} doubtful`, other: `# cases · ${doubtful} doubtful` })
      : plural(cases, { one: "# case · none doubtful", other: "# cases · none doubtful" }),
  toSend: t`Waiting to be sent. Keep the app open.`,
  sending: t`Sending…`,
  queued: t`Waiting its turn…`,
  reading: t`Reading…`,
  tooLarge: (megabytes: number) => t`A photo can be ${megabytes} MB at most.`,
  sendAgain: t`Send again`,
  remove: (name: string) => t`Remove ${name}`,

  checkIt: t`Check`,
  check: t`Check the figures`,
  doubtful: t`Check these first`,
  clear: t`Read clearly`,
  clearHint: t`Glance down them, and tap any that is wrong.`,
  cutout: (label: string) => t`Case ${label} in the photo`,
  figure,
  noFigure: t`No figure`,
  reasons: {
    print: t`The print was hard to read.`,
    "cut-off": t`The photo’s edge may cut part of this case off.`,
    dash: t`A dash was taken to mean no award.`,
    small: t`That is a small award. Does the page count in thousands?`,
    thousands: t`The page seems to count in thousands, so this was multiplied.`,
    "several-sums": t`The case mentions several sums. Is this the verdict?`,
    wording: t`Is this the verdict?`,
    unfinished: t`The case may carry on past this photo.`,
    row: t`Does this figure belong to this case?`,
    number: t`The case’s number is out of order, or is there twice.`,
    "number-unseen": t`The case’s number wasn’t seen, and comes from its neighbours.`,
    "no-figure": t`No verdict was found for this number.`,
  },
  clash: (award: number) =>
    award
      ? t`The book has ${{ award: money(award) }} for this case. This would replace it.`
      : t`The book has no award for this case. This would replace it.`,
  decide: (label: string) => t`What to do with case ${label}`,
  right: t({ comment: "A button: the figure is correct.", message: "Right" }),
  change: t`Change`,
  enter: t`Enter it`,
  leaveOut: t`Leave out`,
  leftOut: t`Left out`,
  changed: t`Changed`,
  award: t`Award`,
  noAward: t`No award`,
  use: (award: number) => (award ? t`Use ${{ award: money(award) }}` : t`Use no award`),
  renumber: t`Change its number`,
  useIt: t`Use it`,
  useNumber: (label: string) => t`Use number ${label}`,
  allChecked: t`All checked`,
  toCheck: (cases: number) => t`${cases} still to check`,
  add: (cases: number) => plural(cases, { one: "Add # case to the book", other: "Add # cases to the book" }),
  unchecked: (cases: number) =>
    plural(cases, { one: "Leave out # unchecked case?", other: "Leave out # unchecked cases?" }),
  uncheckedText: t`The photo is deleted once the rest are added, so you would have to type them or take it again.`,
  addTheRest: t`Add the rest`,
  goOn: t`Keep checking`,
  added: (cases: number) => plural(cases, { one: "# case added", other: "# cases added" }),
  discard: t`Discard this photo`,
  discardTitle: t`Discard this photo?`,
  discardText: t`What was read from it is deleted too. The book stays as it is.`,
  discardYes: t`Discard`,
};
