import { figure, ordinal } from "../../../common/messages";
import type { Standing } from "../../../common/types";
import { scoreIn } from "../../../common/words";
import { type Hat, hatFor } from "../../../components/people";
import { type Brush, INNER, MARGIN, type Painter, type Sitter, WIDTH } from "./brush";

const STEPS = [
  { position: 2, height: 170, colour: "cream" },
  { position: 1, height: 230, colour: "gold" },
  { position: 3, height: 130, colour: "bronze" },
];
const STEP_WIDTH = 308;
const GAP = 14;
const ROW = 70;
const ALONE = 290;
const MOST_LISTED = 18;

const hatAt = (position: number, standings: Standing[]) =>
  hatFor(position, Math.max(...standings.map((each) => each.position)));

export const paintPodium: Painter = (brush, { standings, unit }, sitter) => {
  const steps = STEPS.map((step) => ({
    ...step,
    sharing: standings.filter(({ position }) => position === step.position).slice(0, MOST_LISTED),
  })).filter(({ sharing }) => sharing.length);
  const heights = steps.map(
    ({ height, sharing }) => height + (sharing.length > 1 ? 14 + sharing.length * ROW : ALONE),
  );
  const floor = brush.y + Math.max(...heights);
  steps.forEach(({ position, height, colour, sharing }, index) => {
    const x = WIDTH / 2 + (index - (steps.length - 1) / 2) * (STEP_WIDTH + GAP);
    const middle = floor - height / 2;
    const ink = { colour: "ink", align: "center" } as const;
    brush.panel([x - STEP_WIDTH / 2, floor - height, STEP_WIDTH, height], colour);
    brush.write(ordinal(position), x, middle - 18, {
      ...ink,
      size: 56,
      weight: 700,
      display: true,
    });
    brush.write(scoreIn(sharing[0].score, unit), x, middle + 32, { ...ink, size: 30 });
    const people = sharing.map(({ player }) => sitter(player));
    (people.length > 1 ? paintSharing : paintAlone)(
      brush,
      people,
      x,
      floor - height,
      hatAt(position, standings),
    );
  });
  brush.y = floor;
};

type Stander = (brush: Brush, people: Sitter[], x: number, foot: number, hat?: Hat) => void;

const paintAlone: Stander = (brush, [person], x, foot, hat) => {
  const style = {
    size: 34,
    weight: 700,
    align: "center",
    width: STEP_WIDTH,
  } as const;
  const lines = brush.lines(person.name, style, 2).reverse();
  for (const [row, line] of lines.entries()) brush.write(line, x, foot - 32 - row * 40, style);
  brush.avatar(person, x, foot - 92 - lines.length * 40, 140, hat);
};

const paintSharing: Stander = (brush, people, x, foot, hat) => {
  const style = { size: 30, weight: 700, width: STEP_WIDTH - 70 };
  const widest = Math.max(...people.map(({ name }) => brush.widthOf(name, style)));
  const left = x - (Math.min(widest, style.width) + 66) / 2;
  people.forEach((person, row) => {
    const y = foot - 8 - (people.length - row - 0.5) * ROW;
    brush.avatar(person, left + 26, y, 52, hat);
    brush.write(person.name, left + 66, y, style);
  });
};

export const paintTheRest: Painter = (brush, { standings }, sitter) => {
  const rest = standings.filter(({ position }) => position > 3).slice(0, MOST_LISTED);
  if (!rest.length) return;
  const rows = Math.ceil(rest.length / 2);
  const width = rest.length > 1 ? (INNER - GAP) / 2 : INNER;
  rest.forEach(({ player, position, score }, index) => {
    const x = MARGIN + Math.floor(index / rows) * (width + GAP);
    const y = brush.y + GAP + 32 + (index % rows) * 72;
    brush.panel([x, y - 32, width, 64], "panel", 16);
    brush.write(figure(position), x + 32, y, {
      size: 26,
      weight: 700,
      colour: "soft",
      align: "center",
    });
    brush.avatar(sitter(player), x + 82, y, 46, hatAt(position, standings));
    brush.write(sitter(player).name, x + 116, y, { size: 28, weight: 600, width: width - 200 });
    brush.write(figure(score), x + width - 18, y, {
      size: 32,
      weight: 700,
      display: true,
      align: "right",
    });
  });
  brush.y += GAP + rows * 72 - 8;
};
