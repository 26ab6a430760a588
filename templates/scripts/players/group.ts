// A group of friends is a list of names in the leaderboard's address. The browser also keeps the
// group that its user last put together, for the Friends tab to lead to.

import { isName, PERIODS, type Period, sameName } from "../lib/api";
import { home, root } from "../lib/page";

export const MAX_FRIENDS = 50;
const KEY = `rngdle:${root}:friends:1`;

/** Which board is shown. Without friends, it is everyone's. */
export interface Choice {
  period: Period;
  page: number;
  friends?: string[] | undefined;
}

export const withoutRepeats = (names: string[]): string[] =>
  names.filter((name, i) => names.findIndex((other) => sameName(name, other)) === i);

/** Splits a list as people type or paste it: "Ada, bob; @Eve". */
export const splitNames = (text: string): string[] => withoutRepeats(text.match(/[^\s,;@]+/g) ?? []);

export function readChoice(query: URLSearchParams): Choice {
  const [page, players] = [query.get("page") ?? "", query.get("players")];
  return {
    period: PERIODS.find((period) => period === query.get("period")?.toLowerCase()) ?? "day",
    page: /^[1-9]\d{0,5}$/.test(page) && players === null ? Number(page) : 1,
    friends: players === null ? undefined : splitNames(players),
  };
}

/** The query that the page and the API both take. Commas stay as they are, for a link that reads well. */
export const queryOf = ({ period, page, friends }: Choice): string =>
  `?period=${period}${friends ? `&players=${friends.map(encodeURIComponent)}` : ""}${page > 1 ? `&page=${page}` : ""}`;

export const boardLink = (choice: Choice): string => `${home}leaderboard/${queryOf(choice)}`;

export function savedFriends(): string[] {
  try {
    return splitNames(localStorage.getItem(KEY) ?? "").filter(isName);
  } catch {
    return [];
  }
}

export function saveFriends(friends: string[]): void {
  try {
    localStorage.setItem(KEY, friends.join());
  } catch {
    // The group is still in the address.
  }
}
