// A table with six listeners on either server. `move()` resolves when the last of them has parsed the new view.
import http from "node:http";
import { io } from "socket.io-client";

const LISTENERS = 6;
const agent = new http.Agent({ keepAlive: true });

function post(url, body, token) {
  const text = JSON.stringify(body ?? {});
  const headers = { "Content-Type": "application/json", "Content-Length": text.length };
  if (token) headers.Authorization = `Bearer ${token}`;
  return new Promise((resolve, reject) => {
    const request = http.request(url, { method: "POST", agent, headers }, (response) => {
      let reply = "";
      response.on("data", (piece) => (reply += piece));
      response.on("end", () => (response.statusCode < 300 ? resolve(JSON.parse(reply)) : reject(new Error(reply))));
    });
    request.on("error", reject).end(text);
  });
}

class Listeners {
  versions = Array(LISTENERS).fill(-1);
  waiting = [];

  heard(listener, version) {
    this.versions[listener] = version;
    const slowest = Math.min(...this.versions);
    this.waiting = this.waiting.filter(({ wanted, resolve }) => slowest < wanted || void resolve(performance.now()));
  }

  reach(wanted) {
    return new Promise((resolve) => {
      this.waiting.push({ wanted, resolve });
      this.heard(0, this.versions[0]);
    });
  }
}

export async function ourTable(origin, options = {}, onView = () => {}) {
  const players = ["Ana", "Ben", "Cy", "Dee"];
  const { code, token } = await post(`${origin}/api/v1/tables`, { game: "blind-justice", players, options });
  const address = `${origin}/api/v1/tables/${code}`;
  const tokens = [token, (await post(`${address}/displays`, {}, token)).token];
  for (const name of players) tokens.push((await post(`${address}/seats`, { name })).token);
  let { version } = await post(`${address}/start`, { first: 0 }, token);
  const listeners = new Listeners();
  const sizes = [];
  let last;
  for (const [listener, own] of tokens.entries()) {
    http.get(`${address}/stream`, { agent: false, headers: { Authorization: `Bearer ${own}` } }, (response) => {
      let unread = "";
      response.setEncoding("utf8").on("data", (piece) => {
        const events = (unread + piece).split("\n\n");
        unread = events.pop();
        for (const event of events.filter((text) => text.startsWith("data:"))) {
          const view = JSON.parse(event.slice(5));
          sizes[listener] = event.length - 6;
          last = view;
          onView(view, listener);
          listeners.heard(listener, view.version);
        }
      });
    });
  }
  await listeners.reach(version);
  const send = (command, body) => post(`${address}/blind-justice/${command}`, body, token);
  return {
    send,
    view: () => last,
    viewBytes: () => sizes.reduce((sum, size) => sum + size) / LISTENERS,
    async move() {
      const [heardAt] = await Promise.all([listeners.reach(++version), send("transfer", { payee: 0, amount: 1 })]);
      return heardAt;
    },
  };
}

export async function peerTable(origin, filler) {
  const { matchID } = await post(`${origin}/games/bank/create`, { numPlayers: LISTENERS, setupData: { filler } });
  const listeners = new Listeners();
  let last;
  const sockets = listeners.versions.map((_, listener) => {
    const socket = io(`${origin}/bank`, { transports: ["websocket"], forceNew: true });
    socket.on("sync", (_, { state }) => listeners.heard(listener, state._stateID));
    socket.on("update", (...update) => {
      last = update;
      listeners.heard(listener, update[1]._stateID);
    });
    socket.emit("sync", matchID, String(listener), undefined, LISTENERS);
    return socket;
  });
  await listeners.reach(0);
  let version = 0;
  return {
    viewBytes: () => JSON.stringify(last).length,
    move() {
      const action = { type: "MAKE_MOVE", payload: { type: "transfer", args: [0, 1], playerID: "0" } };
      sockets[0].emit("update", action, version, matchID, "0");
      return listeners.reach(++version);
    },
  };
}
