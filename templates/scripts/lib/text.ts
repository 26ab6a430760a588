import { find } from "./dom";
import { COUNT, MAX } from "./numbers";
import { lang } from "./page";

const strings: Record<string, string> = JSON.parse(find("#strings").textContent ?? "");

/** Returns one of the strings that the page's template hands over, with its {placeholders} filled. */
export function t(key: string, values: Record<string, string | number> = {}): string {
  const text = strings[key];
  if (text === undefined) throw new Error(`missing string ${key}`);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

const formats = new Map<string, Intl.NumberFormat>();

// Making a format costs far more than using one, and long lists use them by the thousand.
function format(value: number, decimals: number, style: "decimal" | "percent"): string {
  const key = style + decimals;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const numberFormat = formats.get(key) ?? new Intl.NumberFormat(lang, { style, ...digits });
  formats.set(key, numberFormat);
  return numberFormat.format(value);
}

export const fixed = (value: number, decimals: number): string => format(value, decimals, "decimal");

export const int = (n: number): string => fixed(n, 0);

/** A count or rank as a percentage of all numbers, as the generated pages show it. */
export function share(count: number): string {
  const nearest = Math.min(count, COUNT - count);
  let decimals = nearest > 0 ? 1 : 0;
  for (let scaled = nearest * 100; scaled > 0 && scaled < MAX && decimals < 4; scaled *= 10) decimals++;
  return format(count / COUNT, decimals, "percent");
}
