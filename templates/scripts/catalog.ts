// Searches, filters and sorts the index of badges. Its state is the address's query.

import { find } from "./lib/dom";
import { lang } from "./lib/page";
import { int, t } from "./lib/text";

interface Card {
  element: HTMLElement;
  family: HTMLElement;
  name: string;
  count: number;
  words: string;
}

/** Drops case, accents (ü, ue and u are alike) and thousands separators, which people type as they please. */
const fold = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}|[,.](?=\d{3})/gu, "")
    .replaceAll("ß", "ss")
    .replace(/([aou])e/g, "$1")
    .replaceAll("’", "'");

const form = find<HTMLFormElement>("#filter");
const search = find<HTMLInputElement>("[name=q]", form);
const chosenFamily = find<HTMLSelectElement>("[name=family]", form);
const chosenOrder = find<HTMLSelectElement>("[name=sort]", form);
const fields = [search, chosenFamily, chosenOrder];
const sorted = find("#sorted");
const families = [...document.querySelectorAll<HTMLElement>(".family")];

const cards: Card[] = families.flatMap((family) =>
  [...family.querySelectorAll("li")].map((element) => {
    const name = find("a", element).textContent ?? "";
    const words = [name, element.dataset.id, find("p", element).textContent];
    return { element, family, name, count: Number(element.dataset.count), words: fold(words.join(" ")) };
  }),
);

const collator = new Intl.Collator(lang, { numeric: true });
const orders: Record<string, (a: Card, b: Card) => number> = {
  rarest: (a, b) => a.count - b.count,
  commonest: (a, b) => b.count - a.count,
  name: (a, b) => collator.compare(a.name, b.name),
};

function fill(list: HTMLElement, within: HTMLElement, shown: Card[]): void {
  list.replaceChildren(...shown.map((card) => card.element));
  within.hidden = shown.length === 0;
}

function show(): void {
  const wanted = fold(search.value).split(/\s+/);
  const shown = cards.filter(
    (card) => ["", card.family.id].includes(chosenFamily.value) && wanted.every((word) => card.words.includes(word)),
  );
  const order = orders[chosenOrder.value];
  fill(sorted, sorted, order ? shown.sort(order) : []);
  for (const family of families) {
    fill(find("ul", family), family, order ? [] : shown.filter((card) => card.family === family));
  }
  find("#shown").textContent = shown.length
    ? t("catalog.filter.shown", { shown: int(shown.length), count: int(cards.length) })
    : t("catalog.filter.nothing");
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  show();
  const address = new URL(location.pathname, location.href);
  for (const { name, value } of fields) if (value) address.searchParams.set(name, value);
  history.replaceState(null, "", address);
});

const query = new URLSearchParams(location.search);
for (const field of fields) {
  field.value = query.get(field.name) ?? "";
  if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
}
if (fields.some((field) => field.value)) show();
