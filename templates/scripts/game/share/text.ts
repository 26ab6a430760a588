import { dayNumber } from "../../lib/days";
import { home, numberLink } from "../../lib/page";
import { int, share, t } from "../../lib/text";
import type { Badge } from "../catalog";
import type { Result } from "../reveal/reveal";

const SQUARES: Record<string, string> = {
  common: "⬜",
  uncommon: "🟩",
  rare: "🟦",
  epic: "🟪",
  anomaly: "🟧",
  mythic: "🟥",
  divine: "🟨",
};

const LONGEST_LINE = 12;

/** One square a badge, in lines of equal length that fit a phone's chat bubble. */
function squaresOf(badges: Badge[]): string {
  const perLine = Math.ceil(badges.length / Math.ceil(badges.length / LONGEST_LINE));
  return badges.map((badge, i) => (i > 0 && i % perLine === 0 ? "\n" : "") + SQUARES[badge.colour]).join("");
}

/** What may be told of a result. The text and the card both draw on this alone. */
export interface Disclosure {
  /** Missing where the number is a secret, as is `top`. */
  n?: number;
  top?: string;
  named: Badge[];
  link: string;
}

export function disclose({ roll, rank, badges, hints }: Result): Disclosure {
  if (roll.mode !== "daily") {
    const top = t("game.top", { share: share(rank) });
    return { n: roll.n, top, named: badges.slice(0, 3), link: location.origin + numberLink(roll.n) };
  }
  const named = badges.filter(({ id, name }) => hints?.includes(id) && !name.includes(String(roll.n)));
  return { named, link: `${location.origin}${home}#daily` };
}

/** The first line is the same in every language; docs/game.md has its grammar. */
export function shareText(result: Result): string {
  const { roll, price, badges } = result;
  const { n, top, named, link } = disclose(result);
  const verdict = [n === undefined ? "" : `🎲 ${int(n)}`, t(`tier.${price.tier}`), top, `✨ +${roll.enchantment}`];
  const lines = [
    `RNGdle ${roll.mode} #${dayNumber(roll.day)} ${price.ep} EP`,
    verdict.filter(Boolean).join(" · "),
    squaresOf(badges),
    named.map((badge) => badge.name).join(" · "),
    link,
  ];
  return lines.filter(Boolean).join("\n");
}
