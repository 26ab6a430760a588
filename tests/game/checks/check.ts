const plain = (value: unknown): string =>
  JSON.stringify(value, (_, part: unknown) => (part instanceof Map || part instanceof Set ? [...part].sort() : part));

export function same(what: string, got: unknown, want: unknown): void {
  if (plain(got) !== plain(want)) throw new Error(`${what}: got ${plain(got)}, want ${plain(want)}`);
}

/** Runs a file's checks, and then tells the Go test that they passed. */
export function suite(checks: () => void | Promise<void>): void {
  void Promise.resolve()
    .then(checks)
    .then(() => Object.assign(window, { passed: 1 }));
}

/** Gives seeded integers from 0 to bound - 1. */
export function seeded(seed: number): (bound: number) => number {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
