// The map's geometry. A number lies in row n / 1000 and column n % 1000, which
// leaves 1,000,000 alone in a row below the square.

import { MAX } from "../lib/numbers";

export const SIDE = 1000;
export const ROWS = SIDE + 1;
export const MAX_ZOOM = 256;

export interface Point {
  x: number;
  y: number;
}

/** The point in the middle of the view, in cells, and how many views fit across the map. */
export interface Camera extends Point {
  zoom: number;
}

export const WHOLE: Camera = { x: SIDE / 2, y: ROWS / 2, zoom: 1 };

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export const centerOf = (n: number): Point => ({ x: (n % SIDE) + 0.5, y: Math.floor(n / SIDE) + 0.5 });

export function numberAt({ x, y }: Point): number | undefined {
  const n = Math.floor(y) * SIDE + Math.floor(x);
  return x >= 0 && x < SIDE && y >= 0 && n <= MAX ? n : undefined;
}

/** How many cells fit across the view. */
export const spanOf = (camera: Camera): number => ROWS / camera.zoom;

/** The point of the map at a place in the view, which runs from 0 to 1 both ways. */
export function pointAt(camera: Camera, place: Point): Point {
  return { x: camera.x + (place.x - 0.5) * spanOf(camera), y: camera.y + (place.y - 0.5) * spanOf(camera) };
}

export function placeOf(camera: Camera, point: Point): Point {
  return { x: 0.5 + (point.x - camera.x) / spanOf(camera), y: 0.5 + (point.y - camera.y) / spanOf(camera) };
}

/** The nearest camera that shows nothing but the map. */
export function confine(camera: Camera): Camera {
  const zoom = clamp(camera.zoom, 1, MAX_ZOOM);
  const half = ROWS / zoom / 2;
  return { x: clamp(camera.x, half, Math.max(half, SIDE - half)), y: clamp(camera.y, half, ROWS - half), zoom };
}

/** Zooms by a factor, and carries what is at one place in the view to another. */
export function carry(camera: Camera, from: Point, to: Point, factor: number): Camera {
  const held = pointAt(camera, from);
  const zoomed = { ...camera, zoom: clamp(camera.zoom * factor, 1, MAX_ZOOM) };
  const slipped = pointAt(zoomed, to);
  return confine({ x: camera.x + held.x - slipped.x, y: camera.y + held.y - slipped.y, zoom: zoomed.zoom });
}

export const zoomBy = (camera: Camera, factor: number): Camera => confine({ ...camera, zoom: camera.zoom * factor });

/** Moves just far enough to have n in view. */
export function reveal(camera: Camera, n: number): Camera {
  const { x, y } = centerOf(n);
  const reach = spanOf(camera) / 2 - 1;
  return confine({ ...camera, x: clamp(camera.x, x - reach, x + reach), y: clamp(camera.y, y - reach, y + reach) });
}
