// The client of the API that docs/api.md describes. A page that imports it needs the "api" strings.

import { root } from "./page";
import { int, t } from "./text";

export interface Roll {
  date: string;
  n: number;
  ep: number;
  ep_tier: string;
  badges: string[];
  enchantment: number;
  level: number;
  streak: number;
}

export interface Player {
  id: string;
  name: string;
  joined: string;
  /** Today, by the server's clock. */
  date: string;
  streak: number;
  best_streak: number;
  roll_count: number;
  total_ep: number;
}

export type Account = Player & { roll: Roll | null };
export type NewAccount = Account & { recovery_code: string };
export type Profile = Player & { rolls: Roll[]; next: string | null };
export type Day = { date: string; commitment: string; key?: string };
export type Today = Day & { tomorrow: Day };

export const PERIODS = ["day", "week", "all", "streak"] as const;
export type Period = (typeof PERIODS)[number];

export type Entry = Pick<Roll, "ep" | "streak"> & Partial<Roll> & { rank: number; name: string };
export type Board = { date: string; next: string | null; entries: Entry[]; missing?: string[] };
export type Place = { total: number; entry: Entry | null };

export const isName = (text: string): boolean => /^[\w-]{3,20}$/.test(text);

/** Names are the same whatever their letter case. */
export const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

const PATIENCE_MS = 20_000;

const EXPLAINED = [
  "absent",
  "unreachable",
  "unavailable",
  "repricing",
  "not_configured",
  "rate_limited",
  "invalid_name",
  "invalid_password",
  "name_taken",
  "not_signed_in",
  "player_not_found",
  "cross_origin",
  "body_too_large",
];

/**
 * A call that failed, with a message in the page's language. Beside the API's own codes there are
 * "absent", where a static host answered, and "unreachable", where nothing did.
 */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    retryAfterSeconds = 0,
  ) {
    const minutes = int(Math.max(Math.ceil(retryAfterSeconds / 60), 1));
    super(t(`api.error.${EXPLAINED.includes(code) ? code : "other"}`, { code, minutes }));
  }

  /** Whether trying again is pointless, above all where the site has no working API. */
  get permanent(): boolean {
    return ["absent", "not_configured", "player_not_found"].includes(this.code);
  }
}

/** Narrows what a catch clause caught. Anything but a failed call is a bug, and is thrown on. */
export function failure(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

/** What an answer means that is not the API's: a gateway's error page, or a static host's. */
function foreignCode(status: number): string {
  if (status === 429) return "rate_limited";
  return status >= 500 && status !== 501 ? "unavailable" : "absent";
}

async function call<T>(method: string, path: string, body?: object): Promise<T> {
  const unreachable = (): never => {
    throw new ApiError("unreachable");
  };
  const response = await fetch(`${root}api/${path}`, {
    method,
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } }),
  }).catch(unreachable);
  if (response.status === 204) return undefined as T;

  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  const answer = isJson ? await response.json().catch(unreachable) : undefined;
  if (response.ok && answer) return answer;
  const retryAfter = Number(response.headers.get("Retry-After")) || 0;
  throw new ApiError(answer?.error?.code ?? foreignCode(response.status), retryAfter);
}

/** Turns one expected refusal into undefined. */
async function unless<T>(code: string, answer: Promise<T>): Promise<T | undefined> {
  try {
    return await answer;
  } catch (error) {
    if (failure(error).code === code) return undefined;
    throw error;
  }
}

export const getToday = (): Promise<Today> => call("GET", "today");

export const getDay = (date: string): Promise<Day | undefined> => unless("day_not_found", call("GET", `days/${date}`));

export const getBoard = (query: string): Promise<Board> => call("GET", `leaderboard${query}`);

export const getProfile = (name: string, query = ""): Promise<Profile> =>
  call("GET", `players/${encodeURIComponent(name)}${query}`);

/** Gives undefined when nobody is signed in. */
export const getAccount = (): Promise<Account | undefined> => unless("not_signed_in", call("GET", "me"));

/** Gives undefined when nobody is signed in. */
export const getPlace = (period: Period): Promise<Place | undefined> =>
  unless("not_signed_in", call("GET", `me/place?period=${period}`));

export const rollToday = (): Promise<Roll> => call("POST", "roll");

export const signUp = (name: string, password: string): Promise<NewAccount> =>
  call("POST", "signup", { name, password });

export const signIn = (name: string, password: string): Promise<Account> => call("POST", "login", { name, password });

export const recover = (name: string, code: string, newPassword: string): Promise<NewAccount> =>
  call("POST", "recover", { name, recovery_code: code, new_password: newPassword });

export const changePassword = (password: string, newPassword: string): Promise<Account> =>
  call("POST", "password", { password, new_password: newPassword });

export const renewCode = (password: string): Promise<NewAccount> => call("POST", "recovery-code", { password });

export const signOut = (): Promise<void> => call("POST", "logout");

export const exportAccount = (): Promise<Profile> => call("GET", "me/export");

export const deleteAccount = (): Promise<void> => call("DELETE", "me");
