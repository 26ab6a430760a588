import { today } from "../../lib/days";
import { find } from "../../lib/dom";
import { COUNT } from "../../lib/numbers";
import { fixed, int, t } from "../../lib/text";
import { longestStreak, streakOn } from "../progress/streak";
import type { Summary } from "../progress/summary";

/** Fills the tiles, and the table of the player's tiers against the odds. */
export function showTotals({ ep, tiers, collection, dailies }: Summary): void {
  const rolls = [...tiers.values()].reduce((sum, count) => sum + count, 0);
  const figures = {
    rolls: int(rolls),
    ep: int(ep),
    badges: int(collection.size),
    streak: int(streakOn(today(), dailies)),
    longest: t("game.progress.longest", { days: int(longestStreak(dailies)) }),
    average: t("game.progress.average", { ep: int(ep / (rolls || 1)) }),
  };
  for (const [name, figure] of Object.entries(figures)) find(`#total-${name}`).replaceChildren(figure);

  for (const row of document.querySelectorAll<HTMLElement>("#odds tbody tr")) {
    const count = tiers.get(row.className) ?? 0;
    find(".yours", row).replaceChildren(int(count));
    find(".expected", row).replaceChildren(fixed((rolls * Number(row.dataset.numbers)) / COUNT, 1));
    find<HTMLProgressElement>("progress", row).value = count / (rolls || 1);
  }
}
