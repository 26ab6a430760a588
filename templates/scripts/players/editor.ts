// The card in which a group of friends is put together and shared.

import { isName, sameName } from "../lib/api";
import { find, make } from "../lib/dom";
import { t } from "../lib/text";
import { copy } from "./copy";
import { boardLink, type Choice, MAX_FRIENDS, splitNames, withoutRepeats } from "./group";

const card = find("#group");
const input = find<HTMLInputElement>("[name=names]", card);
const link = find<HTMLInputElement>("#invite input");
const [problem, status] = [find("[role=alert]", card), find("[role=status]", card)];

/** Why a list of names cannot be a group, or nothing if it can. */
function objection(names: string[]): string {
  const invalid = names.filter((name) => !isName(name));
  if (invalid.length > 0) return t("board.say.invalid", { names: invalid.join(", ") });
  return names.length > MAX_FRIENDS ? t("board.say.too-many", { max: MAX_FRIENDS }) : "";
}

/** Offers names as the player types. */
export function suggest(names: string[]): void {
  find("#known").replaceChildren(...names.map((value) => make("option", { value })));
}

/** Shows a choice's group, if it has one. Those in missing are not on the board. */
export function showGroup(choice: Choice, missing: string[], change: (friends: string[]) => void): void {
  const { friends } = choice;
  card.hidden = !friends;
  if (!friends) return;

  const member = (name: string): HTMLElement => {
    const label = t("board.say.remove", { name });
    const button = make("button", { type: "button", class: "small", "aria-label": label, title: label }, name);
    button.classList.toggle(
      "missing",
      missing.some((other) => sameName(name, other)),
    );
    button.onclick = () => {
      change(friends.filter((other) => other !== name));
      input.focus();
    };
    return make("li", {}, button);
  };
  find("ul", card).replaceChildren(...friends.map(member));
  problem.textContent = objection(friends);
  status.textContent = "";
  find("#missing").textContent = missing.length > 0 ? t("board.say.missing", { names: missing.join(", ") }) : "";
  find("#invite").hidden = friends.length === 0;
  link.value = location.origin + boardLink(choice);

  find("form", card).onsubmit = (event) => {
    event.preventDefault();
    const grown = withoutRepeats([...friends, ...splitNames(input.value)]);
    problem.textContent = objection(grown);
    if (problem.textContent) return;
    input.value = "";
    change(grown);
  };
}

find("#invite button").addEventListener("click", () => copy(link.value, status, () => link.select()));
