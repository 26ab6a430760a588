import { readProgress, writeProgress } from "../../../templates/scripts/game/progress/file";
import { byTime, MODES, merge, type Roll, TIERS } from "../../../templates/scripts/game/progress/roll";
import { follow, summarize } from "../../../templates/scripts/game/progress/summary";
import { addDays } from "../../../templates/scripts/lib/days";
import { same, seeded, suite } from "./check";

const random = seeded(2);

/** Few days and players, so that two browsers often have the same daily or official roll. */
function anyRoll(): Roll {
  const mode = MODES[random(3)] ?? "free";
  const [day, player] = [random(8), random(2)];
  const n = { free: random(1000), daily: day * 7, official: day * 11 + player }[mode];
  const badges = [2, 3, 5, 7, 11, 13].filter((divisor) => n % divisor === 0).map((divisor) => `by-${divisor}`);
  return {
    mode,
    day: addDays("2027-01-01", day),
    time: day * 100 + random(100),
    n,
    enchantment: 1 + random(5),
    ...(mode === "official" && { player: `player-${player}` }),
    price: { catalog: "now", ep: n % 50, tier: TIERS[n % 8] ?? "", badges },
  };
}

const anyLog = (): Roll[] => merge([], Array.from({ length: random(200) }, anyRoll)).rolls;

const union = (a: Roll[], b: Roll[]): Roll[] => merge(a, b, "now").rolls.sort(byTime);

async function throughFile(log: Roll[]): Promise<Roll[]> {
  const read = await readProgress(new Blob([writeProgress(log, [])]));
  if (!Array.isArray(read)) throw new Error(`an export was refused: ${read.reason}`);
  return read;
}

function figures(log: Roll[]): unknown {
  const { history, best, ...sums } = summarize(log);
  return [sums, [...history, ...best].map(({ n, time, price }) => [n, time, price?.ep])];
}

suite(async () => {
  for (let round = 0; round < 30; round++) {
    const [a, b, c] = [anyLog(), anyLog(), anyLog()];
    same("the direction of a merge", union(a, b), union(b, a));
    same("the order of merges", union(union(a, b), c), union(a, union(b, c)));
    same("a repeated merge", merge(union(a, b), b, "now").changes, []);
    const kinds = new Set([...a, ...b].map((r) => (r.mode === "free" ? `${r.time} ${r.n}` : r.day + r.player)));
    same("each roll once", summarize(union(a, b)).rolls, kinds.size);
    same("a merge through files", figures(union(await throughFile(a), await throughFile(b))), figures(union(a, b)));

    // As in play: each roll is logged first, and priced later.
    const running = summarize([]);
    let log: Roll[] = [];
    for (const step of [a.map((roll) => ({ ...roll, price: undefined })), a]) {
      const merged = merge(log, step, "now");
      for (const change of merged.changes) follow(running, change);
      log = merged.rolls;
    }
    same("a running summary", running, summarize(a));
  }
});
