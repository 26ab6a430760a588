import { dayNumber, FIRST_DAY, LAST_DAY, today, untilMidnight } from "../lib/days";
import { find } from "../lib/dom";
import { download } from "../lib/download";
import { int, t } from "../lib/text";
import { appraise } from "./catalog";
import { loadDaily } from "./dailies";
import { loaded, onProgress, progress } from "./progress/progress";
import { streakOn } from "./progress/streak";
import { reminder } from "./reminder";
import { drawEnchantment } from "./sampler";
import type { Draw, Mode } from "./stage";

find("#reminder").addEventListener("click", () =>
  download("rngdle-daily.ics", new Blob([reminder()], { type: "text/calendar" })),
);

async function draw(day: string): Promise<Draw> {
  const { n, hints } = await loadDaily(day);
  const streak = streakOn(day, new Set(progress.summary.dailies).add(day));
  return { mode: "daily", day, n, enchantment: drawEnchantment(streak), hints };
}

export const dailyMode: Mode = async (stage) => {
  /** The day that the stage is set for, and whether it shows that day's number. */
  let staged = { day: "", revealed: false };

  function offer(day: string): void {
    staged = { day, revealed: false };
    if (day < FIRST_DAY || day > LAST_DAY) {
      stage.offer(t("game.daily.no-number"));
      return;
    }
    // The day is the one in which the button is pressed, however late the reveal ends.
    stage.offer(t("game.daily.reveal", { day: dayNumber(day) }), () => reveal(today(), "play"));
    loadDaily(day)
      .then(({ n }) => appraise(n))
      .catch(() => {}); // the reveal will try again, and say so
  }

  async function reveal(day: string, how: "play" | "show"): Promise<void> {
    staged = { day, revealed: true };
    await stage[how](() => draw(day));
    if (day === today()) stage.offer(t("game.daily.done"));
    else offer(today());
  }

  function update(): void {
    const day = today();
    find("#countdown").replaceChildren(untilMidnight());
    find("#streak").replaceChildren(int(streakOn(day, progress.summary.dailies)));
    if (stage.busy) return;
    if (progress.summary.dailies.has(day)) {
      if (staged.day !== day || !staged.revealed) void reveal(day, "show");
    } else if (staged.day !== day) {
      stage.clear();
      offer(day);
    }
  }

  stage.offer(t("game.mode.daily"));
  await loaded;
  if (stage.left.aborted) return;
  // Reading the clock each time outlasts sleep and throttled timers.
  const ticker = setInterval(update, 250);
  stage.left.addEventListener("abort", () => clearInterval(ticker));
  onProgress(update, stage.left);
  update();
};
