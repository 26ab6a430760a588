import { rneCap } from "../lib/rne";

export interface Fraction {
  over: bigint;
  under: bigint;
}

export interface Odds {
  /** For the results 1, 2, … up to the cap: the chance of each, and the n of "1 in n" for it or a higher one. */
  results: { chance: Fraction; oneIn: bigint }[];
  mean: Fraction;
  deviation: number;
}

export const decimal = ({ over, under }: Fraction): number => Number(over) / Number(under);

/** The exact distribution of rne(x). Every numerator is 1 or -1 modulo x, so no fraction can be reduced. */
export function oddsOf(x: number, level: number): Odds {
  const [base, cap] = [BigInt(x), BigInt(rneCap(level))];
  const under = base ** (cap - 1n);
  const results: Odds["results"] = [];
  let [sum, sumOfSquares] = [0n, 0n];
  for (let value = 1n; value <= cap; value++) {
    const chance = value < cap ? { over: base - 1n, under: base ** value } : { over: 1n, under };
    const ways = (chance.over * under) / chance.under;
    results.push({ chance, oneIn: base ** (value - 1n) });
    sum += ways * value;
    sumOfSquares += ways * value * value;
  }
  const variance = { over: sumOfSquares * under - sum * sum, under: under * under };
  return { results, mean: { over: sum, under }, deviation: Math.sqrt(decimal(variance)) };
}
