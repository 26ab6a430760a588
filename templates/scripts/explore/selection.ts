// The card of the number that is selected on the map.

import { find, make } from "../lib/dom";
import { fetchRecord, type NumberRecord } from "../lib/records";
import { fixed, int, t } from "../lib/text";
import { badgeName, reelLink, tierChip } from "./chips";
import { offerForComparison } from "./comparison";
import type { Part } from "./state";
import { latest } from "./trouble";

/** Each row of the map is a file of its own, and a held arrow key crosses dozens a second. */
const LINGER_MS = 120;

const card = find("#selection");

function describe(record: NumberRecord | undefined): HTMLElement[] {
  if (!record) return [];
  const compare = make("button", { class: "small" }, t("explore.compare-this"));
  compare.addEventListener("click", () => offerForComparison(record.n));
  return [
    make("div", {}, reelLink(record.n), compare),
    make("p", {}, tierChip(record.tier), t("explore.score", { score: fixed(record.score, 3) })),
    make("p", {}, tierChip(record.ep_tier), t("explore.ep", { ep: int(record.ep) })),
    make("small", { class: "muted" }, record.badges.map(badgeName).join(" · ")),
  ];
}

export const setUpSelection: Part = (_, current) => {
  const loading = latest(card, (record?: NumberRecord) => card.replaceChildren(...describe(record)));

  async function recordOf(n: number | undefined): Promise<NumberRecord | undefined> {
    await new Promise((resolve) => setTimeout(resolve, LINGER_MS));
    return n !== undefined && n === current().selected ? fetchRecord(n) : undefined;
  }

  return ({ selected }) => loading(String(selected), () => recordOf(selected));
};
