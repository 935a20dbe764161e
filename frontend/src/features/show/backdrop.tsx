import type { Moment } from "../../common/types";

const WITH_RAYS = [
  "coronation",
  "podium",
  "award",
  "decree",
  "revolution",
  "social",
  "match_point",
];
const PIECES = Array.from({ length: 44 }, (_, piece) => piece);

/** The light behind a moment. */
export const Backdrop = ({ moment: { kind, place } }: { moment: Moment }) => (
  <div class={`backdrop backdrop-${kind}`} aria-hidden="true">
    {WITH_RAYS.includes(kind) && <div class="rays" />}
    {(kind === "coronation" || kind === "social" || place === 1) && <Burst />}
  </div>
);

/** Confetti, fired from the two bottom corners. */
const Burst = () => (
  <div class="burst">
    {PIECES.map((piece) => {
      // Steps that share no factor with their ranges scatter evenly, and the same way each time.
      const style = {
        "--reach": `${(piece % 2 ? -1 : 1) * (4 + ((piece * 17) % 43))}vw`,
        "--height": `${-45 - ((piece * 29) % 53)}vh`,
        "--spin": `${((piece * 131) % 900) - 450}deg`,
        animationDelay: `${(piece * 37) % 350}ms`,
      };
      return <i class={`colour-${piece % 10}`} style={style} />;
    })}
  </div>
);
