import { find } from "../../lib/dom";
import { int, t } from "../../lib/text";
import { progress } from "../progress/progress";
import { reprice } from "../progress/reprice";

const RETRY_MS = 30_000;

let queue: Promise<void> = Promise.resolve();

/** Prices old rolls again where need be, and says so in the line above the totals. */
export function keepPricesFresh(): void {
  const say = (message: string): void => find("#pricing").replaceChildren(message);
  queue = queue.then(async () => {
    if (progress.summary.rolls === 0) return;
    try {
      await reprice((done, total) => say(t("game.progress.pricing", { done: int(done), total: int(total) })));
      say(t("game.progress.kept"));
    } catch {
      say(t("game.progress.paused"));
      setTimeout(keepPricesFresh, RETRY_MS);
    }
  });
}
