export const MAX = 1_000_000;
export const COUNT = MAX + 1;
export const SHARD_SIZE = 1000;

// Plain digits, or groups of three with one kind of separator.
const TYPED = /^(\d+|[1-9]\d{0,2}([,.'’_\p{Z}])\d{3}(\2\d{3})*)$/u;

/** Reads a number as people type it: 123456, 123,456, 123.456, 123 456 or 000042. */
export function parseNumber(text: string): number | undefined {
  const typed = text.trim();
  const n = Number(typed.replace(/\D/g, ""));
  return TYPED.test(typed) && n <= MAX ? n : undefined;
}

const pad = (n: number): string => String(n).padStart(3, "0");

/** The shard that holds n, as paths spell it: "000" for 42. */
export const shardOf = (n: number): string => pad(Math.floor(n / SHARD_SIZE));

/** The part of a number's paths that names it: "000/042". */
export const stemOf = (n: number): string => `${shardOf(n)}/${pad(n % SHARD_SIZE)}`;
