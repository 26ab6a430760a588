// The generated files that docs/explorer.md describes.

import { fetchFile } from "../lib/records";

export const LADDERS = ["score", "ep"] as const;
export type Ladder = (typeof LADDERS)[number];

/** Remembers what a load gave, but not that it failed, so that a retry asks again. */
function remembering<K, V>(load: (key: K) => Promise<V>): (key: K) => Promise<V> {
  const known = new Map<K, Promise<V>>();
  return (key) => {
    const value = known.get(key) ?? load(key);
    known.set(key, value);
    value.catch(() => known.delete(key));
    return value;
  };
}

const inflate = remembering(async (path: string): Promise<Uint8Array> => {
  const { body } = await fetchFile(path);
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
});

/** Byte n is the tier of n, counted from the lowest. */
export const loadTiers = (ladder: Ladder): Promise<Uint8Array> => inflate(`data/tiers/${ladder}.bin`);

/** Bit n % 8 of byte n / 8 is set if n has the badge. */
export const loadMembers = (badge: string): Promise<Uint8Array> => inflate(`data/members/${badge}.bin`);
