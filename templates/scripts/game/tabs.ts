import { find } from "../lib/dom";
import { type Mode, press, Stage } from "./stage";

/** Hands the stage to the mode that the address names: #daily. The first mode is the default. */
export function startTabs(modes: Record<string, Mode>): void {
  const ids = Object.keys(modes);
  let visit = new AbortController();
  let current = "";

  function open(id: string): void {
    if (id === current) return;
    current = id;
    for (const other of ids) {
      const tab = find(`#tab-${other}`);
      tab.setAttribute("aria-selected", String(other === id));
      tab.tabIndex = other === id ? 0 : -1;
      find(`#panel-${other}`).hidden = other !== id;
    }
    visit.abort();
    visit = new AbortController();
    modes[id]?.(new Stage(visit.signal));
  }

  function choose(id: string): void {
    history.replaceState(null, "", `#${id}`);
    find(`#tab-${id}`).focus();
    open(id);
  }

  // Other anchors, such as the skip link's, leave the mode as it is.
  const followAddress = (): void => open(ids.find((id) => location.hash === `#${id}`) ?? (current || (ids[0] ?? "")));

  ids.forEach((id, i) => {
    const tab = find(`#tab-${id}`);
    const neighbours: Record<string, number> = { ArrowLeft: i - 1, ArrowRight: (i + 1) % ids.length, Home: 0, End: -1 };
    tab.addEventListener("click", () => choose(id));
    tab.addEventListener("keydown", (event) => {
      const target = neighbours[event.key];
      if (target === undefined || event.altKey) return;
      event.preventDefault();
      choose(ids.at(target) ?? id);
    });
  });
  addEventListener("hashchange", followAddress);
  addEventListener("keydown", pressOnSpace);
  find("#roll").addEventListener("click", press);
  followAddress();
}

/** The space bar rolls, unless a control needs it or the player has scrolled on to read. */
function pressOnSpace(event: KeyboardEvent): void {
  if (event.key !== " " || event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
  const controls = "input, textarea, select, summary, dialog, .scroll, button:not(#roll, [role=tab])";
  if (event.target instanceof Element && event.target.closest(controls)) return;
  if (event.target !== find("#roll") && find("#reel").getBoundingClientRect().bottom < 0) return;
  event.preventDefault();
  if (!event.repeat) press();
}
