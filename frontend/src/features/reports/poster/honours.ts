import { say, sayN } from "../../../common/messages";
import { INNER, MARGIN, type Painter, WIDTH } from "./brush";

const GAP = 14;
const HALF = (INNER - GAP) / 2;
const BYLINE_WIDTH = 230;
const MOST_DECREES = 8;

export const paintAwards: Painter = (brush, { awards }, sitter) => {
  if (awards.length) brush.label(say("Awards"));
  for (let index = 0; index < awards.length; index += 2) {
    const row = awards.slice(index, index + 2);
    const width = row.length > 1 ? HALF : INNER;
    const height = 100 + 38 * Math.max(...row.map(({ players }) => players.length));
    row.forEach(({ emblem, name, players, feat }, column) => {
      const x = MARGIN + column * (HALF + GAP);
      const [left, text] = [x + 104, { width: width - 120 }];
      const top = brush.y + (height - 100 - 38 * players.length) / 2;
      brush.panel([x, brush.y, width, height], "panel");
      brush.draw(emblem, x + 54, brush.y + height / 2, 64);
      brush.write(name, left, top + 32, { ...text, size: 24, weight: 700, colour: "gold" });
      for (const [line, id] of players.entries())
        brush.write(sitter(id).name, left, top + 70 + 38 * line, {
          ...text,
          size: 32,
          weight: 700,
        });
      brush.write(feat, left, top + 70 + 38 * players.length, {
        ...text,
        size: 23,
        colour: "soft",
      });
    });
    brush.y += height + GAP;
  }
};

export const paintDecrees: Painter = (brush, { decrees }, sitter) => {
  if (!decrees.length) return;
  const shown = decrees.slice(-MOST_DECREES);
  const some = shown.length < decrees.length;
  brush.label(
    some
      ? sayN(
          decrees.length,
          "The last {shown} of {count} decree",
          "The last {shown} of {count} decrees",
          { shown: shown.length },
        )
      : say("The night’s decrees"),
  );
  const style = {
    size: 28,
    weight: 700,
    display: true,
    colour: "ink",
    width: INNER - BYLINE_WIDTH - 72,
    mayCut: true,
  };
  const byline = {
    size: 22,
    colour: "ink-soft",
    align: "right",
    width: BYLINE_WIDTH,
  } as const;
  for (const { text, author } of shown) {
    const lines = brush.lines(text, style, 5);
    const height = 32 + 36 * lines.length;
    brush.panel([MARGIN, brush.y, INNER, height], "cream", 16);
    for (const [row, line] of lines.entries())
      brush.write(line, MARGIN + 24, brush.y + 35 + row * 36, style);
    const by = say("by {name}", { name: sitter(author).name });
    brush.write(by, WIDTH - MARGIN - 24, brush.y + height / 2, byline);
    brush.y += height + 10;
  }
};
