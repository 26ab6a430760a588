import { failure } from "../lib/api";
import { find, make } from "../lib/dom";

/**
 * Drives the "api-status" part. The function that it returns runs load, and shows why that failed
 * with a way to try again. Each run overtakes those before it, which load can tell by isCurrent.
 */
export function loader(
  load: (isCurrent: () => boolean) => Promise<void>,
  within: ParentNode = document,
): () => Promise<void> {
  const box = find(".api-status", within);
  const [message, retry] = [find("[role=status]", box), find("button", box)];
  let runs = 0;

  async function run(): Promise<void> {
    const turn = ++runs;
    const isCurrent = (): boolean => turn === runs;
    box.ariaBusy = retry.ariaDisabled = "true";
    const error = await load(isCurrent).then(() => undefined, failure);
    if (!isCurrent()) return;
    box.ariaBusy = retry.ariaDisabled = null;
    box.dataset.state = error?.code ?? "ready";
    retry.hidden = !error || error.permanent;
    message.replaceChildren(
      error ? make("span", { class: error.permanent ? "notice" : "notice error" }, error.message) : "",
    );
  }

  retry.addEventListener("click", run);
  return run;
}
