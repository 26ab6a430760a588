import { MAX } from "../lib/numbers";
import { clamp, numberAt, reveal, SIDE, WHOLE, zoomBy } from "./camera";
import type { State } from "./state";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };
const ENDS: Record<string, number> = { Home: 0, End: MAX };
const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 1 / 2 };

/** What a key on the map changes, if it means anything there. */
export function changesFor({ key, shiftKey }: KeyboardEvent, { camera, selected }: State): Partial<State> | undefined {
  const select = (n: number): Partial<State> => ({ selected: n, camera: reveal(camera, n) });
  const [arrow, end, zoom] = [ARROWS[key], ENDS[key], ZOOMS[key]];
  if (arrow !== undefined) {
    if (selected === undefined) return select(numberAt(camera) ?? MAX);
    const next = selected + arrow * (shiftKey ? 10 : 1);
    return select(next < 0 ? selected : clamp(next, 0, MAX));
  }
  if (end !== undefined) return select(end);
  if (zoom !== undefined) {
    const zoomed = zoomBy(camera, zoom);
    return { camera: selected === undefined ? zoomed : reveal(zoomed, selected) };
  }
  if (key === "0") return { camera: WHOLE };
  return key === "Escape" ? { selected: undefined } : undefined;
}
