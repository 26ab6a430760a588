// A search's result as an image with one pixel per number.

import { make } from "../lib/dom";
import { COUNT } from "../lib/numbers";
import { ROWS, SIDE } from "./camera";
import { tiersOf } from "./catalog";
import type { Found } from "./search";

/** How strongly each tier shines. The crowd is held back, or it would drown the rare ones. */
const STRENGTH = {
  everyone: [0.06, 0.13, 0.3, 0.66, 0.9, 1, 1, 1],
  found: [0.7, 0.75, 0.9, 1, 1, 1, 1, 1],
  other: [0.02, 0.02, 0.04, 0.06, 0.08, 0.1, 0.12, 0.12],
};

export interface Picture {
  found: Found;
  image: HTMLCanvasElement;
  /** The image's pixels, by number. */
  pixels: Uint8ClampedArray;
  /** The colour of each tier. */
  colors: string[];
}

export const token = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the browser cannot draw");
  return context;
}

/** Each colour over the night, as the bytes of a pixel. */
function palette(colors: string[], strengths: number[]): Uint32Array {
  const context = contextOf(make("canvas"));
  context.fillStyle = token("night");
  context.fillRect(0, 0, colors.length, 1);
  for (const [tier, color] of colors.entries()) {
    context.globalAlpha = strengths[tier] ?? 1;
    context.fillStyle = color;
    context.fillRect(tier, 0, 1, 1);
  }
  return new Uint32Array(context.getImageData(0, 0, colors.length, 1).data.buffer);
}

export function pictureOf(found: Found): Picture {
  const { tiers, numbers } = found;
  const colors = tiersOf(found.ladder).map(token);
  const data = new ImageData(SIDE, ROWS);
  const words = new Uint32Array(data.data.buffer);

  const ground = palette(colors, numbers.length === COUNT ? STRENGTH.everyone : STRENGTH.other);
  for (let n = 0; n < COUNT; n++) words[n] = ground[tiers[n] ?? 0] ?? 0;
  if (numbers.length < COUNT) {
    const lit = palette(colors, STRENGTH.found);
    for (let i = 0; i < numbers.length; i++) {
      const n = numbers[i] ?? 0;
      words[n] = lit[tiers[n] ?? 0] ?? 0;
    }
  }

  const image = make("canvas", { width: String(SIDE), height: String(ROWS) });
  contextOf(image).putImageData(data, 0, 0);
  return { found, image, pixels: data.data, colors };
}
