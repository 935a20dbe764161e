// The recap as one picture. It is loaded only when someone asks for it.

import { dateLocale, say } from "../../../common/messages";
import type { Recap } from "../../../common/types";
import { fileName } from "../files";
import { Brush, type Painter, type Sitter, WIDTH } from "./brush";
import { paintChart } from "./chart";
import { loadDrawings } from "./drawings";
import { paintAwards, paintDecrees } from "./honours";
import { paintPodium, paintTheRest } from "./podium";

const TALLEST = 6000;
const DATE = new Intl.DateTimeFormat(dateLocale, { dateStyle: "long" });

export async function pictureOf(recap: Recap, sitter: (id: string) => Sitter) {
  const [drawings] = await Promise.all([
    loadDrawings([
      "crown",
      "cap",
      ...recap.standings.map(({ player }) => sitter(player).animal),
      ...recap.awards.map(({ emblem }) => emblem),
    ]),
    // A canvas does not wait for a typeface. If it never comes, the fallback will do.
    document.fonts.load("700 1em Fraunces").catch(() => {}),
  ]);
  // The picture is dark, whatever the page is.
  const swatch = document.body.appendChild(document.createElement("i"));
  swatch.dataset.theme = "dark";
  const canvas = paintAll(new Brush(newCanvas(TALLEST), drawings, swatch), recap, sitter);
  swatch.remove();
  const png: Blob | null = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The picture could not be made.");
  return new File([png], fileName(recap.began, "png"), { type: png.type });
}

function paintAll(brush: Brush, recap: Recap, sitter: (id: string) => Sitter) {
  brush.y = 70;
  const painters = [paintHeading, paintPodium, paintTheRest, paintChart, paintAwards, paintDecrees];
  for (const paint of painters) paint(brush, recap, sitter);
  const name = say("President Companion");
  const footer = { size: 30, weight: 700, display: true, colour: "soft", align: "center" } as const;
  brush.write(name, WIDTH / 2, brush.y + 70, footer);
  // Its height is known only once it is painted, so it is then laid on felt cut to size.
  return onFelt(brush, brush.y + 130).canvas;
}

const paintHeading: Painter = (brush, { heading, extent, began, tiebreak }) => {
  const size = heading.length > 36 ? 54 : 72;
  const style = { size, weight: 700, display: true, align: "center" } as const;
  for (const line of brush.lines(heading, style, 3)) {
    brush.write(line, WIDTH / 2, brush.y + size * 0.7, style);
    brush.y += size * 1.2;
  }
  const note = { size: 30, colour: "soft", align: "center" } as const;
  brush.write(`${DATE.format(began)} · ${extent}`, WIDTH / 2, brush.y + 36, note);
  if (tiebreak) brush.write(tiebreak, WIDTH / 2, brush.y + 76, { ...note, size: 24 });
  brush.y += tiebreak ? 120 : 90;
};

function onFelt(brush: Brush, height: number) {
  const felt = newCanvas(height);
  const light = felt.createRadialGradient(WIDTH / 2, 300, 0, WIDTH / 2, 300, WIDTH);
  light.addColorStop(0, brush.colour("page-lit"));
  light.addColorStop(1, brush.colour("page"));
  felt.fillStyle = light;
  felt.fillRect(0, 0, WIDTH, height);
  felt.strokeStyle = brush.colour("gold-deep");
  felt.lineWidth = 2;
  felt.strokeRect(20, 20, WIDTH - 40, height - 40);
  felt.drawImage(brush.context.canvas, 0, 0);
  return felt;
}

function newCanvas(height: number) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}
