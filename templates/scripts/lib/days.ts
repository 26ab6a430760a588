// A day is a UTC date, spelled 2027-01-02. Nothing here reads the local time zone.

export const DAY_MS = 86_400_000;

/** The day of daily #1. */
export const FIRST_DAY = "2026-01-01";

/** The last day that has a daily number. */
export const LAST_DAY = "2099-12-31";

/** The day in which an instant falls, given in milliseconds since 1970. */
export const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const today = (): string => dayAt(Date.now());

/** The instant at which a day begins. */
export const startOf = (day: string): number => Date.parse(`${day}T00:00:00Z`);

export const addDays = (day: string, days: number): string => dayAt(startOf(day) + days * DAY_MS);

/** 1 for the first day. */
export const dayNumber = (day: string): number => (startOf(day) - startOf(FIRST_DAY)) / DAY_MS + 1;

/** Whether text is a date that exists. */
export const isDay = (text: string): boolean => !Number.isNaN(startOf(text)) && dayAt(startOf(text)) === text;

/** The time left until midnight UTC, as 07:05:09. */
export const untilMidnight = (): string => new Date(DAY_MS - 1 - (Date.now() % DAY_MS)).toISOString().slice(11, 19);

const formats = new Map<string, Intl.DateTimeFormat>();

/** A day as the page's language writes it. */
export function formatDay(day: string, dateStyle: "medium" | "long" = "medium"): string {
  const lang = document.documentElement.lang;
  const format = formats.get(dateStyle) ?? new Intl.DateTimeFormat(lang, { dateStyle, timeZone: "UTC" });
  formats.set(dateStyle, format);
  return format.format(startOf(day));
}
