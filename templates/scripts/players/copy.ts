import { t } from "../lib/text";

/** Copies text and says so in status. Without a clipboard, it has the text selected for the player to copy. */
export async function copy(text: string, status: HTMLElement, select: () => void): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = t("api.copied");
  } catch {
    select();
    status.textContent = t("api.copy-by-hand");
  }
}
