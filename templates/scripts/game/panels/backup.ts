import { today } from "../../lib/days";
import { find } from "../../lib/dom";
import { download } from "../../lib/download";
import { int, t } from "../../lib/text";
import { loadCatalog } from "../catalog";
import { MAX_MEGABYTES, readProgress, writeProgress } from "../progress/file";
import { allRolls, progress, save } from "../progress/progress";
import { readDamaged } from "../progress/store";
import { keepPricesFresh } from "./status";

function report(outcome: "success" | "error", message: string): void {
  find("#imported").className = `notice ${outcome}`;
  find("#imported").replaceChildren(message);
}

async function exportProgress(): Promise<void> {
  const text = writeProgress(await allRolls(), await readDamaged().catch(() => []));
  download(`rngdle-progress-${today()}.json`, new Blob([text], { type: "application/json" }));
  await save([]); // reading the whole log may have found damage
}

async function importProgress(file: File): Promise<void> {
  const rolls = await readProgress(file);
  if (!Array.isArray(rolls)) {
    const why = t(`game.backup.${rolls.reason}`, { entry: int(rolls.entry ?? 0), limit: MAX_MEGABYTES });
    report("error", `${why} ${t("game.backup.unchanged")}`);
    return;
  }
  const catalog = await loadCatalog().catch(() => undefined);
  const before = progress.summary.rolls;
  await save(rolls, { catalog: catalog?.version });
  report(
    "success",
    t("game.backup.imported", { added: int(progress.summary.rolls - before), total: int(rolls.length) }),
  );
  keepPricesFresh();
}

export function startBackup(): void {
  const picker = find<HTMLInputElement>("#import-file");
  find("#export").addEventListener("click", exportProgress);
  find("#import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = ""; // or choosing the same file again would do nothing
    find("#imported").replaceChildren();
    if (file) void importProgress(file);
  });
}
