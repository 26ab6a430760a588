// What this browser saw of the server's promises, so that they cannot be changed afterwards.
//
// Each sighting is a localStorage item of its own, which is written once: tabs cannot undo each
// other's work, and a damaged item costs one sighting. The key holds the site's root and the
// format's version, and the value is the day of the sighting by this browser's clock:
//
//   rngdle:/sub/:seen:1:day:2027-01-03:COMMITMENT   2027-01-02
//   rngdle:/sub/:seen:1:player:ada:ID               2027-01-02

import { getToday, type Player } from "../lib/api";
import { isDay, today } from "../lib/days";
import { root } from "../lib/page";

const PREFIX = `rngdle:${root}:seen:1:`;
const MAX_DAYS = 3660;
const MAX_OTHER_PLAYERS = 1000;

export interface Sighting {
  value: string;
  on: string;
}

/** The keys below a topic, in order. Blocked storage has none. */
function keysOf(topic: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + topic))
      .sort();
  } catch {
    return [];
  }
}

function recall(topic: string): Sighting[] {
  return keysOf(topic)
    .map((key) => ({ value: key.slice((PREFIX + topic).length), on: localStorage.getItem(key) ?? "" }))
    .filter(({ on }) => isDay(on));
}

function remember(topic: string, value: string): void {
  if (recall(topic).some((sighting) => sighting.value === value)) return;
  try {
    localStorage.setItem(PREFIX + topic + value, today());
  } catch {
    // Storage is blocked or full. Verify then says which checks it could not make.
  }
}

const dayTopic = (date: string): string => `day:${date}:`;
const playerTopic = (name: string): string => `player:${name.toLowerCase()}:`;

/** Every commitment seen for a date. An honest server has shown one at most. */
export const commitmentsSeen = (date: string): Sighting[] => recall(dayTopic(date));

/** Every id seen under a name. */
export const idsSeen = (name: string): Sighting[] => recall(playerTopic(name));

/** Fetches today's and tomorrow's commitments, and remembers them. */
export async function witnessToday(): Promise<void> {
  const now = await getToday();
  for (const { date, commitment } of [now, now.tomorrow]) remember(dayTopic(date), commitment);
  for (const key of keysOf("day:").slice(0, -MAX_DAYS)) localStorage.removeItem(key);
}

export const witnessOwnId = ({ name, id }: Player): void => remember(playerTopic(name), id);

/** Ids are never dropped, so no amount of browsing costs the player their own. */
export function witnessOtherId(player: Player): void {
  if (keysOf("player:").length < MAX_OTHER_PLAYERS) witnessOwnId(player);
}
