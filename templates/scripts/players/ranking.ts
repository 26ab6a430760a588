// The leaderboard's table, and the line about the player's own place.

import { type Board, type Entry, type Period, type Place, sameName } from "../lib/api";
import { addDays, formatDay, startOf } from "../lib/days";
import { find, make } from "../lib/dom";
import { int, t } from "../lib/text";
import { rollChips } from "./chips";
import type { Choice } from "./group";
import { accountLink, officialLink, profileLink } from "./links";

function row({ rank, name, ep, streak, n, ep_tier, enchantment }: Entry, ownName = ""): HTMLElement {
  // Narrow screens show the roll under the name, and wide ones in a column.
  const roll = (): Node | string =>
    n !== undefined && ep_tier && enchantment ? rollChips(n, ep_tier, enchantment) : "";
  return make(
    "tr",
    sameName(name, ownName) ? { "aria-current": "true" } : {},
    make("td", { class: "num" }, make("span", { class: "rank", "data-rank": String(rank) }, int(rank))),
    make("th", { scope: "row" }, make("a", { href: profileLink(name) }, name), roll()),
    make("td", { class: "roll-column" }, roll()),
    make("td", { class: "num streak-column" }, int(streak)),
    make("td", { class: "num ep-column" }, int(ep)),
  );
}

function caption(period: Period, date: string): string {
  const monday = addDays(date, -((new Date(startOf(date)).getUTCDay() + 6) % 7));
  const days = { date: formatDay(date, "long"), from: formatDay(monday), to: formatDay(addDays(monday, 6)) };
  return t(`board.say.caption.${period}`, days);
}

function whyEmpty({ page, friends }: Choice): string {
  if (friends) return t(friends.length > 0 ? "board.say.empty-group" : "board.say.no-group");
  return t(page > 1 ? "board.say.empty-page" : "board.say.empty");
}

export function showRanking(choice: Choice, board: Board, ownName?: string): void {
  find("table").dataset.period = choice.period;
  find("#caption").textContent = caption(choice.period, board.date);
  find("tbody").replaceChildren(...board.entries.map((entry) => row(entry, ownName)));
  find("thead").hidden = board.entries.length === 0;
  find("#empty").textContent = board.entries.length === 0 ? whyEmpty(choice) : "";
}

/** Says where the player stands among everyone, or how to get on the board. */
export function showPlace(period: Period, place: Place | undefined): void {
  const say = (text: string, href: string, link: string): void =>
    find("#place").replaceChildren(`${text} `, make("a", { href }, t(link)));
  if (!place) {
    say(t("board.say.signed-out"), accountLink("sign-in", location.pathname + location.search), "board.say.sign-in");
  } else if (!place.entry) {
    say(t("board.say.unplaced"), officialLink, "board.say.roll");
  } else {
    const { rank, ep, streak, name } = place.entry;
    const figures = { rank: int(rank), total: int(place.total), ep: int(ep), streak: int(streak) };
    const text = t(period === "streak" ? "board.say.place-streak" : "board.say.place", figures);
    say(text, profileLink(name), "board.say.profile");
  }
}
