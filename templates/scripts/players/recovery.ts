import { download } from "../game/download";
import type { NewAccount } from "../lib/api";
import { find } from "../lib/dom";
import { home } from "../lib/page";
import { t } from "../lib/text";
import { copy } from "./copy";

/** Fills the form that shows a recovery code, and resolves once the player says that it is saved. */
export function handOverCode(form: HTMLFormElement, { name, recovery_code: code }: NewAccount): Promise<void> {
  const [shown, status, save] = [find(".recovery-code", form), find("[role=status]", form), find("#download-code")];
  const site = save.dataset.site ?? "";
  shown.textContent = code;

  const handover = new AbortController();
  const until = { signal: handover.signal };
  const copyCode = (): Promise<void> => copy(code, status, () => getSelection()?.selectAllChildren(shown));
  const saveCode = (): void => {
    const text = t("account.say.code-file", { site, name, code, link: `${location.origin}${home}account/#recover` });
    download(`${site}-${name}-${t("account.say.code-file-name")}.txt`, new Blob([text], { type: "text/plain" }));
  };
  find("#copy-code").addEventListener("click", copyCode, until);
  save.addEventListener("click", saveCode, until);
  // The code exists nowhere else, so the browser asks before the page is left.
  addEventListener("beforeunload", (event) => event.preventDefault(), until);

  return new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      handover.abort();
      shown.textContent = status.textContent = "";
      resolve();
    };
  });
}
