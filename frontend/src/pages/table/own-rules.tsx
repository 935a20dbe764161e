import { useEffect, useState } from "preact/hooks";
import { classes } from "../../common/classes";
import { say } from "../../common/messages";
import { Button } from "../../components/buttons";
import { OwnRuleSheet } from "../../features/decrees/decree-sheet";
import { useParty } from "../../transport/party";

/** In characters: as many as can be read from across a room, and what a rule's frame takes. */
const [PAGE_LENGTH, FRAME_LENGTH] = [330, 10];
const PAGE_MS = 12_000;

/**
 * The table's own rules in full, a page at a time. A tap on one calls a breach of it. The pages
 * turn by themselves until someone turns one.
 */
export function FeltOwnRules() {
  const pages = pagesOf(useParty().view.settings.own_rules);
  const [turns, setTurns] = useState(0);
  const [byHand, setByHand] = useState(false);
  const turnsItself = pages.length > 1 && !byHand;
  useEffect(() => {
    if (!turnsItself) return;
    const timer = setInterval(() => setTurns((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [turnsItself]);
  if (!pages.length) return null;
  const shown = turns % pages.length;
  function turn() {
    setByHand(true);
    setTurns(turns + 1);
  }
  return (
    <section class="felt-own-rules">
      <header>
        <h3>{say("Our own rules, not refereed")}</h3>
        {pages.length > 1 && (
          <button type="button" data-repeats onClick={turn}>
            {say("Page {page} of {pages}", { page: shown + 1, pages: pages.length })}
          </button>
        )}
      </header>
      {pages.map((rules, page) => (
        <ul class={classes(page !== shown && "turned")}>
          {rules.map((rule) => (
            <li>
              <Button opens={<OwnRuleSheet rule={rule} />}>
                <bdi>{rule}</bdi>
              </Button>
            </li>
          ))}
        </ul>
      ))}
    </section>
  );
}

function pagesOf(rules: string[]) {
  const pages: string[][] = [];
  let room = 0;
  for (const rule of rules) {
    const length = rule.length + FRAME_LENGTH;
    if (length > room) {
      pages.push([]);
      room = PAGE_LENGTH;
    }
    pages[pages.length - 1].push(rule);
    room -= length;
  }
  return pages;
}
