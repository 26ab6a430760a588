import { dayNumber, formatDay } from "../../lib/days";
import { find, make } from "../../lib/dom";
import { int, share, t } from "../../lib/text";
import type { Appraisal, Badge } from "../catalog";
import { type Roll, rungOf, TIERS } from "../progress/roll";
import { confetti } from "./confetti";
import type { Pace } from "./pace";
import { facesOf, fillReel, lock } from "./reel";
import { holdBack, newMark, stackBadges } from "./stack";

/** All that is shown and shared of one roll. */
export interface Result extends Appraisal {
  roll: Roll;
  /** The badges that this roll was the first to earn. */
  fresh: ReadonlySet<string>;
  hints: string[] | undefined;
}

const game = find("#game");
const cabinet = find("#cabinet");

const say = (selector: string, ...content: (Node | string)[]): void => find(selector).replaceChildren(...content);

export const tierChip = (tier: string): HTMLElement => make("span", { class: `tier ${tier}` }, t(`tier.${tier}`));

export const epText = (ep: number): string => t("game.ep", { ep: int(ep) });

export const titleOf = ({ mode, day }: Roll): string =>
  mode === "free" ? t("game.free.title") : `${t(`game.mode.${mode}`)} #${dayNumber(day)} · ${formatDay(day)}`;

type State = "waiting" | "spinning" | "locking" | "counting" | "landed" | "failed";

function setState(state: State, tier = ""): void {
  game.dataset.state = state;
  cabinet.className = `cabinet ${tier}`;
}

export function clear(): void {
  setState("waiting");
  cabinet.style.removeProperty("--enchantment");
  fillReel("waiting");
  stackBadges([], new Set());
  say("#caption", t("game.range"));
  say("#ep", epText(0));
  for (const selector of ["#verdict", "#announcement", "#confetti"]) say(selector);
}

export function spin(pace: Pace): void {
  setState("spinning");
  fillReel(pace.lively ? "spinning" : "waiting");
  say("#verdict");
  say("#announcement");
}

export function showFailure(): void {
  setState("failed");
  fillReel("waiting");
  say("#verdict", t("game.failed"));
  say("#announcement", t("game.failed"));
}

export async function reveal(result: Result, pace: Pace): Promise<void> {
  if (pace.left.aborted) return;
  setState("locking");
  say("#caption", titleOf(result.roll));
  stackBadges(result.badges, result.fresh);
  await lockDigits(result.roll.n, pace);
  await countBadges(result, pace);
  await pace.pause(250 + 70 * rungOf(result.price.tier));
  if (!pace.left.aborted) land(result, pace);
}

async function lockDigits(n: number, pace: Pace): Promise<void> {
  const faces = facesOf(n);
  for (const [index, face] of faces.entries()) {
    const suspense = index === 0 || index === faces.length - 1;
    if (!(await pace.pause(suspense ? 450 : 190))) return;
    lock(index, face);
  }
}

/** Common badges rush in, and rarer ones take their time. */
async function countBadges({ badges, fresh }: Result, pace: Pace): Promise<void> {
  const TICK = 35;
  let ep = 0;
  for (const [index, badge] of [...badges.entries()].reverse()) {
    if (!(await pace.pause(index === 0 ? 260 : 10))) return;
    setState("counting");
    holdBack(index);
    say("#verdict", badgeChip(badge, fresh.has(badge.id)));
    const rarity = rungOf(badge.colour);
    const ticks = index < 3 ? 3 + (3 - index) * rarity : 2;
    for (let tick = 1; tick <= ticks; tick++) {
      say("#ep", epText(ep + Math.round((badge.ep * tick) / ticks)));
      if (!(await pace.pause(TICK))) return;
    }
    ep += badge.ep;
  }
}

const badgeChip = (badge: Badge, fresh: boolean): HTMLElement =>
  make("span", { class: `badge ${badge.colour}` }, badge.name, fresh ? newMark() : "");

/** Shows the finished result, from whichever point the reveal has reached. */
function land({ roll, price, rank, badges, fresh }: Result, pace: Pace): void {
  for (const [index, face] of facesOf(roll.n).entries()) lock(index, face);
  holdBack(0);
  setState("landed", price.tier);
  cabinet.style.setProperty("--enchantment", String(roll.enchantment));
  const top = t("game.top", { share: share(rank) });
  const enchantment = make("span", { class: "enchantment" }, t("game.enchantment", { plus: roll.enchantment }));
  say("#ep", epText(price.ep));
  say("#verdict", tierChip(price.tier), make("b", {}, top), enchantment);

  const facts = [int(roll.n), t(`tier.${price.tier}`), epText(price.ep), top, enchantment.textContent];
  const earned = t("game.badges.announce", { count: badges.length, fresh: fresh.size, rarest: badges[0]?.name ?? "" });
  say("#announcement", `${facts.join(", ")}. ${earned}`);

  const excitement = rungOf(price.tier) - rungOf("uncommon");
  if (!pace.lively || excitement < 1) return;
  cabinet.classList.add("celebrating");
  // The top tier brings all the other rare ones along.
  confetti(price.tier === "divine" ? TIERS.slice(rungOf("uncommon")) : [price.tier], 8 + 5 * excitement ** 2);
}
