// `node drive.js SCENARIO OUR_ORIGIN PEER_ORIGIN PEER_STATE` prints one scenario's figures as JSON.
import { setTimeout as sleep } from "node:timers/promises";
import { ourTable, peerTable } from "./tables.js";

const [scenario, ours, peer, peerState] = process.argv.slice(2);
const ROUNDS = 5;
const PAIRED_ROUNDS = 15;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const median = (values) => quantile(values, 0.5);

async function many(count, make) {
  const made = [];
  while (made.length < count) made.push(await make());
  return made;
}

async function timedMove(table) {
  const began = performance.now();
  return (await table.move()) - began;
}

/** As many of a view's fields as fit in that many bytes, and padding for the rest. */
function trimmed(view, bytes) {
  const kept = { padding: "" };
  const size = (value) => JSON.stringify(value).length;
  for (const [name, value] of Object.entries(view).reverse()) {
    if (size({ ...kept, [name]: value }) <= bytes) kept[name] = value;
  }
  return { ...kept, padding: "x".repeat(bytes - size(kept)) };
}

/** Makers of tables on both servers whose views are the same size. */
async function contenders() {
  const samples = [await ourTable(ours), await peerTable(peer, "")];
  for (const table of samples) await table.move();
  const lacking = samples[0].viewBytes() - samples[1].viewBytes();
  const filler = peerState === "string" ? "x".repeat(lacking) : trimmed(samples[0].view(), lacking);
  return { ours: () => ourTable(ours), peer: () => peerTable(peer, filler) };
}

/** The two take turns, so that both meet the same noise. The first round only warms them up. */
async function sideBySide(tablesEach, measure) {
  const makers = await contenders();
  const tables = { ours: await many(tablesEach, makers.ours), peer: await many(tablesEach, makers.peer) };
  const rounds = await many(PAIRED_ROUNDS + 1, async () => ({
    ours: await measure(tables.ours),
    peer: await measure(tables.peer),
  }));
  const figure = (side) => median(rounds.slice(1).map((round) => round[side]));
  const ratios = rounds.slice(1).map((round) => round.ours / round.peer);
  return {
    ratios: [0.25, 0.5, 0.75].map((share) => quantile(ratios, share)),
    ours: figure("ours"),
    peer: figure("peer"),
    bytes: [tables.ours[0].viewBytes(), tables.peer[0].viewBytes()],
  };
}

const scenarios = {
  latency: () => sideBySide(1, async ([table]) => median(await many(300, () => timedMove(table)))),

  throughput: () =>
    sideBySide(32, async (tables) => {
      const began = performance.now();
      await Promise.all(tables.map((table) => many(60, table.move)));
      return (tables.length * 60 * 1000) / (performance.now() - began);
    }),

  async ageing() {
    const old = await ourTable(ours);
    await many(4900, old.move);
    const times = { old: [], young: [] };
    for (let round = 0; round < ROUNDS; round++) {
      const young = await ourTable(ours);
      await many(30, young.move);
      for (let move = 0; move < 40; move++) {
        times.old.push(await timedMove(old));
        times.young.push(await timedMove(young));
      }
    }
    return { old: median(times.old), young: median(times.young) };
  },

  async timers() {
    const late = [];
    const stored = [];
    const tables = await many(200, async () => {
      let deadline = null;
      const heard = new Set();
      return ourTable(ours, { jury_seconds: 2 }, (view, listener) => {
        if (view.deadline_ms && view.deadline_ms !== deadline) {
          deadline = view.deadline_ms;
          heard.clear();
        } else if (view.state.phase === "verdict" && !heard.has(listener) && heard.add(listener).size === 6) {
          late.push(Date.now() - deadline);
          stored.push(view.latest[0].at_ms - deadline);
        }
      });
    });
    // Three commands a case and a case every 15 s at each of 200 tables: 40 commands a second.
    const playCases = async (table) => {
      for (let cases = 0; cases < 4; cases++) {
        const pause = Math.random() * 11_000;
        await sleep(pause);
        await table.send("open-case");
        await table.send("start-jury");
        await sleep(4000);
        await table.send("accept-verdict");
        await sleep(11_000 - pause);
      }
    };
    await Promise.all(tables.map(playCases));
    return { count: late.length, earliest: Math.min(...stored), median: median(late), p99: quantile(late, 0.99) };
  },
};

console.log(JSON.stringify(await scenarios[scenario]()));
process.exit(0);
