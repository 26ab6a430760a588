import { MAX } from "../lib/numbers";
import { ENCHANTMENT_X, levelOf, rne } from "../lib/rne";

const WORDS = 2 ** 32;
const JACKPOT_ODDS = 100_000_000;

let pool = 0;

/** Mixes a pointer's position or timing into the pool. */
export function stir(value: number): void {
  pool = Math.imul(pool ^ value, 0x9e3779b1);
  pool ^= pool >>> 15;
}

// The pool is fixed before the word is drawn, and XOR with any fixed value only
// permutes the words. So whatever the pointer did, each word stays equally likely.
function word(): number {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return (random ^ pool) >>> 0;
}

/** A uniform integer from 0 to bound - 1. Words past the last whole multiple of bound are drawn again. */
export function below(bound: number): number {
  const limit = WORDS - (WORDS % bound);
  for (;;) {
    const drawn = word();
    if (drawn < limit) return drawn % bound;
  }
}

export const drawNumber = (): number => (below(JACKPOT_ODDS) === 0 ? MAX : below(MAX));

export const drawEnchantment = (streak: number): number => rne(ENCHANTMENT_X, levelOf(streak), below);
