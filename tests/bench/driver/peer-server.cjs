// boardgame.io, in memory, with a bank whose state carries enough of our view to be as large.
const http = require("node:http");
const { Server, Origins } = require("boardgame.io/server");

// It has no setting for the address, and must listen on loopback only.
const listen = http.Server.prototype.listen;
http.Server.prototype.listen = function (port, ready) {
  return listen.call(this, port, "127.0.0.1", ready);
};

const bank = {
  name: "bank",
  disableUndo: true,
  setup: (_, { filler }) => ({ cash: [50000, 50000, 50000, 50000], filler }),
  moves: {
    transfer: ({ G }, payee, amount) => {
      G.cash[payee] += amount;
    },
  },
};

Server({ games: [bank], origins: [Origins.LOCALHOST] }).run(Number(process.argv[2]));
