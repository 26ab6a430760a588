import { failure, type Player, type Roll } from "../lib/api";
import { formatDay } from "../lib/days";
import { make } from "../lib/dom";
import { int, t } from "../lib/text";
import { rollChips } from "../players/chips";
import { type Check, checkRoll } from "./checks";

/** "witnessed" is a pass that also rests on what this browser saw beforehand. */
export type Verdict = "witnessed" | "passed" | "failed" | "unchecked";

export interface RollRow {
  element: HTMLElement;
  /** Only a finished roll has it. */
  verify?: () => Promise<Verdict>;
}

function verdictOf(checks: Check[]): Verdict {
  if (checks.some(({ outcome }) => outcome === "failed")) return "failed";
  return checks.every(({ outcome }) => outcome === "passed") ? "witnessed" : "passed";
}

function report(checks: Check[], verdict: Verdict, open: boolean): HTMLElement {
  const count = (outcome: string): number => checks.filter((check) => check.outcome === outcome).length;
  const tally = { passed: count("passed"), skipped: count("skipped"), all: checks.length };
  const item = ({ name, outcome, text }: Check): HTMLElement =>
    make(
      "li",
      { "data-check": name, "data-outcome": outcome },
      make("span", { class: "visually-hidden" }, `${t(`proof.outcome.${outcome}`)}: `),
      text,
    );
  return make(
    "details",
    open || verdict === "failed" ? { open: "" } : {},
    make("summary", {}, t(`proof.verdict.${verdict}`, tally)),
    make("ul", {}, ...checks.map(item)),
  );
}

/** One roll of a list, with a Verify button once its day is over. before is the roll before it, if at hand. */
export function rollRow(player: Player, roll: Roll, before?: Roll): RollRow {
  const date = formatDay(roll.date);
  const element = make(
    "li",
    { "data-date": roll.date },
    make("time", { datetime: roll.date }, date, make("small", {}, t("proof.streak", { streak: int(roll.streak) }))),
    rollChips(roll.n, roll.ep_tier, roll.enchantment),
    make("b", { class: "num" }, t("proof.ep-figure", { ep: int(roll.ep) })),
  );
  if (roll.date >= player.date) {
    element.append(make("small", { class: "muted action" }, t("proof.later")));
    return { element };
  }

  const label = t("proof.verify-label", { date });
  const button = make("button", { type: "button", class: "small action", "aria-label": label }, t("proof.verify"));
  const result = make("div", { class: "proof" });
  element.append(button, result);

  async function examine(open: boolean): Promise<[Verdict, Node | string]> {
    if (!isSecureContext) return ["unchecked", t("proof.insecure")];
    try {
      const checks = await checkRoll(player, roll, before);
      const verdict = verdictOf(checks);
      return [verdict, report(checks, verdict, open)];
    } catch (error) {
      return ["unchecked", t("proof.verdict.unchecked", { reason: failure(error).message })];
    }
  }

  async function verify(alone = false): Promise<Verdict> {
    // Among many, only the sum is announced.
    result.ariaLive = alone ? "polite" : null;
    button.ariaDisabled = "true";
    const [verdict, shown] = await examine(alone);
    button.ariaDisabled = null;
    element.dataset.verdict = verdict;
    result.replaceChildren(shown);
    return verdict;
  }

  button.addEventListener("click", () => verify(true));
  return { element, verify };
}
