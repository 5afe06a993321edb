/** Apart from the rest, because the service worker shows these too. */
export const noticeText = {
  turn: "It’s your turn",
  jury: "You’re on the jury",
  offer: "You have an offer to answer",
  vote: "Time to choose your card",
  sued: "You’ve been sued",
  reminder: "The table is waiting for you",
  result: "The game is over",
};

export const gameTitles = {
  "blind-justice": "Blind Justice",
  "doolittle-waite": "Doolittle & Waite",
  jaccuse: "J’Accuse!",
  "witch-trial": "Lawyer Up: Witch Trial",
};
