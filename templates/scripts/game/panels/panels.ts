import { find } from "../../lib/dom";
import { t } from "../../lib/text";
import { loadCatalog } from "../catalog";
import { loaded, onProgress, progress } from "../progress/progress";
import { acknowledgeDamage } from "../progress/store";
import { startBackup } from "./backup";
import { showCollection, startCollection } from "./collection";
import { showRolls } from "./rolls";
import { keepPricesFresh } from "./status";
import { showTotals } from "./totals";

let dismissed: string | undefined;

function showTrouble(): void {
  const { trouble } = progress;
  const message = trouble ? t(`game.trouble.${trouble}`) : "";
  if (find("#trouble p").textContent !== message) find("#trouble p").replaceChildren(message);
  find("#trouble").hidden = !trouble || trouble === dismissed;
}

let scheduled = false;

/** Draws a moment later, so that it never holds up the first frames of a reveal. */
function schedule(): void {
  if (scheduled) return;
  scheduled = true;
  setTimeout(() => {
    scheduled = false;
    showTrouble();
    showTotals(progress.summary);
    showRolls(progress.summary);
    loadCatalog().then(showCollection, () => {}); // the next change tries again
  }, 60);
}

/** Keeps everything below the stage in step with the player's progress. */
export function startPanels(): void {
  find("#trouble button").addEventListener("click", () => {
    dismissed = progress.trouble;
    showTrouble();
    if (dismissed === "damaged") acknowledgeDamage().catch(() => {}); // then the next visit says it again
  });
  startBackup();
  startCollection();
  onProgress(schedule);
  document.addEventListener("visibilitychange", schedule); // the day may have changed
  void loaded.then(keepPricesFresh);
}
