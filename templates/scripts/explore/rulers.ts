// The labels along the map's edges. A number is its row's label plus its column's.

import { find, make } from "../lib/dom";
import { int } from "../lib/text";
import { type Camera, placeOf, SIDE, spanOf } from "./camera";

const STEPS = [1, 2, 5, 10, 20, 50, 100, 200];
const MOST_LABELS = 6;

function labels(camera: Camera, axis: "x" | "y", text: (cell: number) => string): HTMLElement[] {
  const span = spanOf(camera);
  const step = STEPS.find((step) => span / step <= MOST_LABELS) ?? SIDE;
  const all: HTMLElement[] = [];
  for (let cell = Math.ceil((camera[axis] - span / 2) / step) * step; cell < SIDE; cell += step) {
    const place = placeOf(camera, { x: cell + 0.5, y: cell + 0.5 })[axis];
    if (place > 0.96) break;
    const label = make("span", {}, text(Math.abs(cell)));
    label.style.setProperty("--place", String(place));
    all.push(label);
  }
  return all;
}

export function showRulers(camera: Camera): void {
  find("#columns").replaceChildren(...labels(camera, "x", (column) => `+${column}`));
  find("#rows").replaceChildren(...labels(camera, "y", (row) => int(row * SIDE)));
}
