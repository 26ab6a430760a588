import { find } from "../../lib/dom";
import { home } from "../../lib/page";
import { t } from "../../lib/text";
import { facesOf } from "../reveal/reel";
import { epText, type Result, titleOf } from "../reveal/reveal";
import { disclose } from "./text";

const [WIDTH, HEIGHT, RIM] = [1200, 630, 36];

const token = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

type Pen = CanvasRenderingContext2D;

function box(pen: Pen, colour: string, x: number, y: number, width: number, height: number, radius: number): void {
  pen.fillStyle = token(colour);
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function write(pen: Pen, text: string, colour: string, size: number, y: number, x = WIDTH / 2, font = "font"): void {
  pen.fillStyle = token(colour);
  pen.font = `800 ${size}px ${token(font)}`;
  pen.fillText(text, x, y, WIDTH - 4 * RIM);
}

function drawCabinet(pen: Pen, tier: string): void {
  box(pen, tier, 0, 0, WIDTH, HEIGHT, 0);
  box(pen, "night", RIM, RIM, WIDTH - 2 * RIM, HEIGHT - 2 * RIM, 14);
  const bulb = (x: number, y: number): void => box(pen, "night", x + RIM / 2 - 7, y + RIM / 2 - 7, 14, 14, 7);
  for (let i = 0; i <= 31; i++) for (const y of [0, HEIGHT - RIM]) bulb((i * (WIDTH - RIM)) / 31, y);
  for (let i = 0; i <= 16; i++) for (const x of [0, WIDTH - RIM]) bulb(x, (i * (HEIGHT - RIM)) / 16);
}

/** Calls draw with the left edge of each item of a centred row. */
function centred<T>(items: T[], step: number, draw: (item: T, x: number) => void): void {
  for (const [i, item] of items.entries()) draw(item, (WIDTH - items.length * step) / 2 + i * step);
}

/** Draws a result as a PNG, in the size of a link preview. */
export function drawCard(result: Result): Promise<Blob> {
  const { roll, price, badges } = result;
  const { n, top, named } = disclose(result);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  if (!pen) return Promise.reject(new Error("no canvas"));
  pen.textAlign = "center";

  drawCabinet(pen, price.tier);
  write(pen, `${find("#game").dataset.site} · ${titleOf(roll)}`, "reel", 34, 100);
  centred(n === undefined ? [..."??????"] : facesOf(n), 116, (face, x) => {
    box(pen, "reel", x + 4, 130, 108, 156, 14);
    write(pen, face, "night", 120, 251, x + 58, "font-reel");
  });
  write(pen, `${t(`tier.${price.tier}`)} · ${epText(price.ep)}`, price.tier, 68, 368);
  const enchantment = t("game.enchantment", { plus: roll.enchantment });
  write(pen, top ? `${top} · ${enchantment}` : enchantment, "night-muted", 28, 414);
  const step = Math.min(42, (WIDTH - 4 * RIM) / badges.length);
  centred(badges, step, (badge, x) => box(pen, badge.colour, x + 3, 440, step - 6, step - 6, 6));
  write(pen, named.map((badge) => badge.name).join(" · "), "reel", 30, 522);
  write(pen, (location.host + home).replace(/\/$/, ""), "night-muted", 22, 570);

  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG")))));
}
