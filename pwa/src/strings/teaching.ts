export const teachingWords = {
  inShort: "The game in short",
  aim: "The aim",
  turn: "A turn",
  end: "How it ends",
  tip: "Tip",
  tips: "First-time tips",
  tipsHint: "One line at the top, the first time that this phone meets each decision",
};
