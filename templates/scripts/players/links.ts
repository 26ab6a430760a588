import { home, root } from "../lib/page";

export const profileLink = (name: string): string => `${home}players/?name=${encodeURIComponent(name)}`;

export const officialLink = `${home}#official`;

/** The account page, which leads back to the given address afterwards. */
export const accountLink = (way: "sign-in" | "sign-up", next: string): string =>
  `${home}account/?next=${encodeURIComponent(next)}#${way}`;

/** Where the player came to the account page from, if that is another page of this site. */
export function returnAddress(): string | undefined {
  const address = new URLSearchParams(location.search).get("next") ?? document.referrer;
  try {
    const url = new URL(address, location.href);
    const inside = url.origin === location.origin && url.pathname.startsWith(root);
    return inside && !url.pathname.endsWith("/account/") ? url.href : undefined;
  } catch {
    return undefined;
  }
}
