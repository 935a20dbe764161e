import { classes } from "../../common/classes";
import { say } from "../../common/messages";
import type { FeltCard } from "../../common/types";

/** This table's cards from weakest to strongest, each with its powers. */
export function CardStrip({ cards }: { cards: FeltCard[] }) {
  // A narrow place may fold it into two rows.
  const half = Math.ceil(cards.length / 2);
  let labelled = 0;
  return (
    // A new order is a new list, so that its cards turn over.
    <ol
      class="card-strip"
      key={cards.map(({ rank }) => rank).join()}
      aria-label={say("The cards, weakest first")}
    >
      {cards.map(({ rank, face, powers }, index) => {
        // Neighbours' labels take turns above and below, so that each has the width of two cards.
        labelled = powers.length ? labelled + 1 : 0;
        return (
          <li
            key={rank}
            class={classes(
              labelled > 0 && "powered",
              labelled > 0 && labelled % 2 === 0 && "above",
            )}
            style={{
              "--column": index + 1,
              "--half": Math.floor(index / half),
              "--column-in-half": (index % half) + 1,
            }}
          >
            <b>{face}</b>
            {labelled > 0 && (
              <small>
                {powers.map((power) => (
                  <span>{power} </span>
                ))}
              </small>
            )}
          </li>
        );
      })}
    </ol>
  );
}
