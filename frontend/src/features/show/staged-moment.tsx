import { classes } from "../../common/classes";
import type { FeltCard, Moment } from "../../common/types";
import { Fitted } from "../../components/fitted";
import { useSize } from "../../components/size";
import { Reasons, YesOrNo } from "../rules/ruling";
import { Picture } from "./picture";

/** A headline with more characters than this is set smaller. */
const LONG = 22;
/** These set their picture beside their words wherever there is room. */
const SIDE_BY_SIDE = [
  "breach",
  "handed_out",
  "payback",
  "forfeit",
  "foul",
  "decree",
  "repeal",
  "ruling",
];
/** These have a wide picture, and never do. */
const STACKED = ["duel", "swap", "social", "revolution"];

/** A moment, filling the box that it is put in. Screen readers get it from `Narration`. */
export function StagedMoment({ moment, cards }: { moment: Moment; cards: FeltCard[] }) {
  const { kind, kicker, headline, story, scroll, footnote, ruling } = moment;
  const [box, size] = useSize<HTMLDivElement>();
  const shape = size ? size.width / size.height : 0;
  const beside = !STACKED.includes(kind) && shape > (SIDE_BY_SIDE.includes(kind) ? 1.3 : 2.1);
  return (
    <div class={`staged staged-${kind}`} ref={box} aria-hidden="true">
      {size && (
        <Fitted key={beside} most={1.6}>
          <div class={classes("staged-parts", beside && "beside")}>
            <div class="staged-picture">
              <Picture moment={moment} cards={cards} />
            </div>
            <div class="staged-words">
              {kicker && <p class="kicker">{kicker}</p>}
              <h2 dir="auto" class={classes(!ruling && headline.length > LONG && "long")}>
                {ruling ? <YesOrNo answer={ruling} /> : headline}
              </h2>
              {story && <p class="story">{story}</p>}
              {scroll && (
                <div class="scroll">
                  {scroll.title && <strong dir="auto">{scroll.title}</strong>}
                  {scroll.text && <bdi>{scroll.text}</bdi>}
                </div>
              )}
              {ruling && <Reasons answer={ruling} />}
              {footnote && <p class="footnote">{footnote}</p>}
            </div>
          </div>
        </Fitted>
      )}
    </div>
  );
}
