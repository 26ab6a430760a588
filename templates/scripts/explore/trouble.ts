// Loading, and what the page says when it fails.

import { find } from "../lib/dom";
import { t } from "../lib/text";

const notice = find("#trouble");
const retry = find("#retry");
const dismiss = find("#dismiss");

/** For each region whose latest load failed, how to load it again. */
const failed = new Map<HTMLElement, () => void>();

export function showTrouble(message: string): void {
  notice.hidden = false;
  retry.hidden = failed.size === 0;
  dismiss.hidden = !retry.hidden;
  find("p", notice).textContent = message;
}

retry.addEventListener("click", () => {
  for (const again of [...failed.values()]) again();
});
dismiss.addEventListener("click", () => {
  notice.hidden = true;
});

/**
 * Returns a function that loads something for a region unless its key is that of the last call, and
 * reports whether it does. Only the latest load is shown, in whichever order they end.
 */
export function latest<T>(
  region: HTMLElement,
  show: (value: T) => void,
): (key: string, load: () => Promise<T>) => boolean {
  let wanted: string | undefined;

  function start(key: string, load: () => Promise<T>): void {
    if (failed.delete(region) && failed.size === 0) notice.hidden = true;
    region.ariaBusy = "true";
    load().then(
      (value) => {
        if (key !== wanted) return;
        region.ariaBusy = "false";
        show(value);
      },
      () => {
        if (key !== wanted) return;
        failed.set(region, () => start(key, load));
        showTrouble(t("explore.load-failed"));
      },
    );
  }

  return (key, load) => {
    if (key === wanted) return false;
    wanted = key;
    start(key, load);
    return true;
  };
}
