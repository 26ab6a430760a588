import { longestStreak, streakOn } from "../../../templates/scripts/game/progress/streak";
import { same, seeded, suite } from "./check";

const random = seeded(3);

// Against a row of marks, one a day, that runs over a new year and a leap day.
suite(() => {
  const dayAt = (index: number): string => new Date(Date.UTC(2027, 11, 20 + index)).toISOString().slice(0, 10);
  for (let round = 0; round < 100; round++) {
    const row = Array.from({ length: 90 }, () => (random(2 + (round % 20)) > 0 ? "x" : " ")).join("");
    const played = new Set([...row].flatMap((mark, index) => (mark === "x" ? dayAt(index) : [])));
    const today = random(row.length);
    const alive = /(x*) ?$/.exec(row.slice(0, today + 1))?.[1];
    same(`streak on day ${today} of "${row}"`, streakOn(dayAt(today), played), alive?.length);
    same(`longest of "${row}"`, longestStreak(played), Math.max(...row.split(" ").map((run) => run.length)));
  }
});
