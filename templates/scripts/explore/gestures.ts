// Turns mouse, pen and touch into moves of the map. The page keeps its own
// scrolling: one finger up or down, and the wheel unless the map has the focus
// and can zoom that way.

import type { Point } from "./camera";

/** Places run from 0 to 1 across the element. */
export interface Gestures {
  carry(from: Point, to: Point, factor: number): void;
  hover(place: Point | undefined): void;
  tap(place: Point): void;
  isWhole(): boolean;
}

/** How many pixels a pointer may stray and still tap. */
const TAP_SLACK = 6;

/** The middle of one or two pointers, and the distance between them. */
function gripOf([a, b = a]: Iterable<Point>): Point & { spread: number } {
  if (!a || !b) throw new Error("no pointer is down");
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
}

export function watchGestures(element: HTMLElement, on: Gestures): void {
  const pointers = new Map<number, Point>();
  let dragged = false;

  function placeOf(event: MouseEvent): Point {
    const box = element.getBoundingClientRect();
    return { x: (event.clientX - box.left) / box.width, y: (event.clientY - box.top) / box.height };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    dragged = pointers.size > 1;
  });

  element.addEventListener("pointermove", (event) => {
    const [last, place] = [pointers.get(event.pointerId), placeOf(event)];
    if (!last) return on.hover(place);
    dragged ||= Math.hypot(place.x - last.x, place.y - last.y) * element.clientWidth > TAP_SLACK;
    if (!dragged) return;
    const from = gripOf(pointers.values());
    pointers.set(event.pointerId, place);
    const to = gripOf(pointers.values());
    on.hover(undefined);
    on.carry(from, to, from.spread > 0 ? to.spread / from.spread : 1);
  });

  element.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && !dragged) on.tap(placeOf(event));
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  element.addEventListener("pointerleave", () => on.hover(undefined));
  element.addEventListener("dblclick", (event) => on.carry(placeOf(event), placeOf(event), event.shiftKey ? 1 / 4 : 4));

  const keepPinch = (event: TouchEvent): void => {
    if (event.targetTouches.length > 1 && event.cancelable) event.preventDefault();
  };
  element.addEventListener("touchmove", keepPinch, { passive: false });

  const zoomByWheel = (event: WheelEvent): void => {
    // A pinch on a trackpad arrives as small turns of the wheel with Ctrl held.
    const isHeld = event.ctrlKey || event.metaKey;
    if (!isHeld && (document.activeElement !== element || (event.deltaY > 0 && on.isWhole()))) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    on.carry(placeOf(event), placeOf(event), 2 ** (-Math.sign(pixels) * Math.min(Math.abs(pixels) / 80, 0.5)));
  };
  element.addEventListener("wheel", zoomByWheel, { passive: false });
}
