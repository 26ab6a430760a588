// A public profile: the player's figures, and their rolls with the means to verify them.

import { ApiError, failure, getProfile, isName, type Profile } from "./lib/api";
import { formatDay } from "./lib/days";
import { find } from "./lib/dom";
import { int, t } from "./lib/text";
import { boardLink, savedFriends, saveFriends, withoutRepeats } from "./players/group";
import { showStats } from "./players/stats";
import { loader } from "./players/status";
import { type RollRow, rollRow, type Verdict } from "./proof/row";
import { witnessOtherId, witnessToday } from "./proof/witness";

const AT_ONCE = 4;

const [older, verifyAll, summary] = [find("#older"), find("#verify-all"), find("#verdict")];
const progress = find<HTMLProgressElement>("progress");
const rows: RollRow[] = [];
let next: string | null = null;

function addRolls(player: Profile, page: Profile): void {
  const added = page.rolls.map((roll, i) => rollRow(player, roll, page.rolls[i + 1]));
  rows.push(...added);
  find(".rolls").append(...added.map((row) => row.element));
  next = page.next;
  older.hidden = !next;
}

async function loadOlder(player: Profile): Promise<void> {
  if (next) addRolls(player, await getProfile(player.name, next));
}

async function showOlder(player: Profile): Promise<void> {
  const first = rows.length;
  await loadOlder(player);
  rows[first]?.element.querySelector("a")?.focus();
}

/** Verifies every finished roll, a few at a time. It gives up once one cannot be checked. */
async function verifyEvery(player: Profile): Promise<void> {
  while (next) await loadOlder(player);
  const waiting = rows.flatMap((row) => row.verify ?? []);
  const tally: Record<Verdict, number> = { witnessed: 0, passed: 0, failed: 0, unchecked: 0 };
  const all = waiting.length;
  Object.assign(progress, { max: all, value: 0, hidden: false });
  const work = async (): Promise<void> => {
    for (let verify = waiting.shift(); verify && !tally.unchecked; verify = waiting.shift()) {
      const verdict = await verify();
      tally[verdict]++;
      progress.value++;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  progress.hidden = true;

  const passed = tally.passed + tally.witnessed;
  const outcome = tally.failed > 0 ? "failed" : passed < all ? "unchecked" : "passed";
  const figures = { all: int(all), passed: int(passed), failed: int(tally.failed), witnessed: int(tally.witnessed) };
  summary.className = `notice ${outcome === "passed" ? "success" : "error"}`;
  summary.textContent = t(`player.say.${outcome}`, figures);
}

/** Runs a button's work and shows why it failed. Both buttons page through the rolls, so they take turns. */
function onPress(button: HTMLElement, notice: HTMLElement, work: () => Promise<void>): void {
  button.addEventListener("click", async () => {
    if (button.ariaDisabled) return;
    older.ariaDisabled = verifyAll.ariaDisabled = "true";
    notice.textContent = "";
    const error = await work().catch(failure);
    older.ariaDisabled = verifyAll.ariaDisabled = null;
    if (!error) return;
    notice.className = "notice error";
    notice.textContent = error.message;
  });
}

function showProfile(player: Profile): void {
  witnessOtherId(player);
  document.title = `${player.name} · ${document.title}`;
  find("h1").textContent = player.name;
  find("#about").textContent = t("player.say.joined", { date: formatDay(player.joined, "long") });
  find("#player-id").textContent = player.id;
  showStats(player);

  const friends = withoutRepeats([...savedFriends(), player.name]);
  find("#befriend").setAttribute("href", boardLink({ period: "week", page: 1, friends }));
  find("#befriend").addEventListener("click", () => saveFriends(friends));

  addRolls(player, player);
  find("#no-rolls").hidden = rows.length > 0;
  find("#history").hidden = rows.length === 0;
  verifyAll.hidden = !rows.some((row) => row.verify);
  onPress(older, find("#older-error"), () => showOlder(player));
  onPress(verifyAll, summary, () => verifyEvery(player));
  find("#profile").hidden = false;
}

const name = new URLSearchParams(location.search).get("name")?.trim() ?? "";

void loader(async () => {
  await witnessToday();
  find("#find-player").hidden = false;
  if (!name) return;
  if (!isName(name)) throw new ApiError("player_not_found");
  showProfile(await getProfile(name));
})();
