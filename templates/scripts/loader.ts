// Runs in the head of 404.html, before anything shows. Where the address is a number's, it replaces the page
// with the finished one from a pack. Some hosts have one 404.html only, so any language's copy serves them all.

import { find } from "./lib/dom";
import { parseNumber, stemOf } from "./lib/numbers";
import { home as ownHome, root } from "./lib/page";

const settings: DOMStringMap = document.currentScript?.dataset ?? {};
const packSize = Number(settings.packSize);
const homes = (settings.homes ?? "").trim().split(" ");

/** The page is blank while it waits, so a stalled fetch must end in a message. */
const patience = AbortSignal.timeout(30_000);

const path = location.pathname;
/** The home page of the language that the address asks for. */
const home = homes.find((candidate) => candidate !== root && path.startsWith(candidate)) ?? root;

/** Reads n/123/456.html, or a short link such as n/123456 or n/123,456/. */
function numberInAddress(): number | undefined {
  const typed = path.startsWith(`${home}n/`) ? path.slice(`${home}n/`.length).replace(/(\/|\.html)$/, "") : "";
  try {
    const n = parseNumber(decodeURIComponent(typed.replace("/", "")));
    return n !== undefined && (!typed.includes("/") || typed === stemOf(n)) ? n : undefined;
  } catch {
    return undefined; // a stray %
  }
}

/** Returns nothing if the host has no such pack, and throws if the fetch fails. */
async function pageFromPack(n: number): Promise<string | undefined> {
  const response = await fetch(`${home}packs/${stemOf(n - (n % packSize))}.bin`, { signal: patience });
  // Buckets answer 403 for a missing file.
  if (response.status === 404 || response.status === 403) return undefined;
  if (!response.ok) throw new Error(`status ${response.status}`);
  const pack = await new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).text();
  // Each page is a line, in which a character from U+E000 up stands for text that the pages share.
  const [pages = "", ...fragments] = pack.split("\0");
  const page = pages.split("\n")[n % packSize];
  return page?.replace(/[\uE000-\u{10FFFF}]/gu, (mark) => fragments[(mark.codePointAt(0) ?? 0) - 0xe000] ?? "");
}

async function notFoundInItsLanguage(): Promise<string | undefined> {
  if (home === ownHome || !homes.includes(home)) return undefined;
  const html = await (await fetch(`${home}404.html`, { signal: patience })).text();
  // A host that lacks the file answers with this very page, which would ask again.
  const page = new DOMParser().parseFromString(html, "text/html");
  return page.documentElement.dataset.home === home ? html : undefined;
}

function showFailure(): void {
  find("#not-found").hidden = true;
  find("#failed").hidden = false;
  document.title = find("#failed h1").textContent ?? "";
  find("#failed button").addEventListener("click", () => location.reload());
}

async function load(): Promise<void> {
  const n = numberInAddress();
  const { style } = document.documentElement;
  const { title } = document;
  style.visibility = "hidden";
  if (n !== undefined) {
    document.title = String(n);
    // Some hosts drop the .html, so both forms are the page's own address.
    const address = `${home}n/${stemOf(n)}`;
    if (path !== address && path !== `${address}.html`) {
      return location.replace(`${address}.html${location.search}${location.hash}`);
    }
  }

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  try {
    const html = (n === undefined ? undefined : await pageFromPack(n)) ?? (await notFoundInItsLanguage());
    await parsed;
    if (html) {
      document.open();
      document.write(html);
      return document.close();
    }
    document.title = title;
  } catch {
    await parsed;
    showFailure();
  }
  style.visibility = "";
}

void load();
