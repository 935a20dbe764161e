// The recap as one picture. It is loaded only when someone asks for it.

/** @import { Recap } from "../story/types.js" */
/** @import { Sitter } from "./brush.js" */
import { assetUrl } from "../boot.js";
import { Brush, WIDTH } from "./brush.js";
import { paintChart } from "./chart.js";
import { paintAwards, paintDecrees } from "./honours.js";
import { paintPodium, paintTheRest } from "./podium.js";

/** @typedef {(brush: Brush, recap: Recap, sitter: (id: string) => Sitter) => void} Painter */

const TALLEST = 6000;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "long" });

/**
 * @param {Recap} recap
 * @param {(id: string) => Sitter} sitter
 */
export async function pictureOf(recap, sitter) {
  const crown = Object.assign(new Image(), { src: assetUrl("icons/crown.svg") });
  await crown.decode();
  // Its height is known only once it is painted, so it is then laid on felt cut to size.
  const brush = new Brush(newCanvas(TALLEST));
  brush.context.drawImage(crown, WIDTH / 2 - 55, 64, 110, (110 * crown.height) / crown.width);
  brush.y = 166;
  const painters = [paintHeading, paintPodium, paintTheRest, paintChart, paintAwards, paintDecrees];
  for (const paint of painters) paint(brush, recap, sitter);
  const footer = /** @type {const} */ ({ size: 26, serif: true, colour: "soft", align: "center" });
  brush.write(
    "♣  ♦  President Companion  ♥  ♠".replace(/[♦♥]/g, "$&\ufe0e"),
    WIDTH / 2,
    brush.y + 70,
    footer,
  );
  const { canvas } = onFelt(brush, brush.y + 130);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The picture could not be made.");
  const now = new Date().toLocaleString("sv"); // Swedish dates sort: 2027-01-31 22:05:00.
  return new File([png], `president-${now.replace(/\D/g, "-")}.png`, { type: png.type });
}

/** @type {Painter} */
function paintHeading(brush, { heading, extent, began, tiebreak }) {
  const size = heading.length > 36 ? 54 : 72;
  const style = /** @type {const} */ ({ size, weight: 700, serif: true, align: "center" });
  for (const line of brush.lines(heading, style, 3)) {
    brush.write(line, WIDTH / 2, brush.y + size * 0.7, style);
    brush.y += size * 1.2;
  }
  const note = /** @type {const} */ ({ size: 30, colour: "soft", align: "center" });
  brush.write(`${DATE.format(began)} · ${extent}`, WIDTH / 2, brush.y + 36, note);
  if (tiebreak) brush.write(tiebreak, WIDTH / 2, brush.y + 76, { ...note, size: 24 });
  brush.y += tiebreak ? 120 : 90;
}

/**
 * @param {Brush} brush
 * @param {number} height
 */
function onFelt(brush, height) {
  const felt = newCanvas(height);
  const light = felt.createRadialGradient(WIDTH / 2, 300, 0, WIDTH / 2, 300, WIDTH);
  light.addColorStop(0, brush.colour("felt-lit"));
  light.addColorStop(1, brush.colour("felt"));
  felt.fillStyle = light;
  felt.fillRect(0, 0, WIDTH, height);
  felt.strokeStyle = brush.colour("gold-deep");
  felt.lineWidth = 2;
  felt.strokeRect(20, 20, WIDTH - 40, height - 40);
  felt.drawImage(brush.context.canvas, 0, 0);
  return felt;
}

/** @param {number} height */
function newCanvas(height) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
