import { stemOf } from "./numbers";

const html = document.documentElement;

export const lang: string = html.lang;

/** The link to the site's root, where data/, assets/ and api/ are. */
export const root: string = html.dataset.root ?? "/";

/** The link to this language's home page. */
export const home: string = html.dataset.home ?? "/";

export const numberLink = (n: number): string => `${home}n/${stemOf(n)}.html`;

export const badgeLink = (id: string): string => `${home}badges/${id}/`;
