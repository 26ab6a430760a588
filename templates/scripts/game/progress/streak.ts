import { addDays } from "../../lib/days";

/** How many days in a row end on a day, or on the day before while that day is still open. */
export function streakOn(day: string, played: ReadonlySet<string>): number {
  const last = played.has(day) ? day : addDays(day, -1);
  let streak = 0;
  while (played.has(addDays(last, -streak))) streak++;
  return streak;
}

export function longestStreak(played: ReadonlySet<string>): number {
  const ends = [...played].filter((day) => !played.has(addDays(day, 1)));
  return ends.reduce((longest, day) => Math.max(longest, streakOn(day, played)), 0);
}
