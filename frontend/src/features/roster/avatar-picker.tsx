import { useEffect, useState } from "preact/hooks";
import { markup, say, sayAs } from "../../common/messages";
import { guardFor } from "../../common/tap-guard";
import type { Animal } from "../../components/art";
import { ANIMALS, Avatar, Name } from "../../components/people";
import { Sheet, useSheet } from "../../components/sheet";
import { useParty } from "../../transport/party";

/** How long the choice stays up, so that the second half of a double tap lands on nothing else. */
const LINGER_MS = 600;

const NAMES: Record<Animal, string> = {
  fox: sayAs("avatar", "Fox"),
  octopus: sayAs("avatar", "Octopus"),
  frog: sayAs("avatar", "Frog"),
  owl: sayAs("avatar", "Owl"),
  tiger: sayAs("avatar", "Tiger"),
  whale: sayAs("avatar", "Whale"),
  panda: sayAs("avatar", "Panda"),
  unicorn: sayAs("avatar", "Unicorn"),
  turtle: sayAs("avatar", "Turtle"),
  lion: sayAs("avatar", "Lion"),
  penguin: sayAs("avatar", "Penguin"),
  rabbit: sayAs("avatar", "Rabbit"),
  butterfly: sayAs("avatar", "Butterfly"),
  koala: sayAs("avatar", "Koala"),
  crab: sayAs("avatar", "Crab"),
  bee: sayAs("avatar", "Bee"),
  dinosaur: sayAs("avatar", "Dinosaur"),
  pig: sayAs("avatar", "Pig"),
  parrot: sayAs("avatar", "Parrot"),
  wolf: sayAs("avatar", "Wolf"),
  shark: sayAs("avatar", "Shark"),
  cat: sayAs("avatar", "Cat"),
  dog: sayAs("avatar", "Dog"),
  bear: sayAs("avatar", "Bear"),
  elephant: sayAs("avatar", "Elephant"),
  chicken: sayAs("avatar", "Chicken"),
  flamingo: sayAs("avatar", "Flamingo"),
  chick: sayAs("avatar", "Chick"),
  hedgehog: sayAs("avatar", "Hedgehog"),
  fish: sayAs("avatar", "Fish"),
};

export function AvatarSheet({ id }: { id: string }) {
  const { me, people, person, send } = useParty();
  const { close } = useSheet();
  const player = person(id);
  const [picked, setPicked] = useState<Animal>();
  useEffect(() => {
    if (!picked) return;
    const timer = setTimeout(close, guardFor(LINGER_MS));
    return () => clearTimeout(timer);
  }, [picked]);
  function pick(avatar: Animal) {
    if (picked) return;
    setPicked(avatar);
    if (avatar !== player.avatar) send("set_avatar", { player: id, avatar });
  }
  const holders = people.filter((each) => each.id !== id && !each.lends_avatar);
  const title =
    id === me?.id
      ? say("Pick an avatar")
      : markup("An avatar for {name}", { name: <Name of={player} /> });
  return (
    <Sheet title={title} note={say("It stays the same next time you play together.")}>
      <div class="avatar-picker">
        {ANIMALS.map((avatar) => {
          const holder = holders.find((each) => each.avatar === avatar);
          return (
            <button
              type="button"
              key={avatar}
              aria-pressed={avatar === (picked ?? player.avatar)}
              aria-label={labelOf(avatar, holder?.name)}
              disabled={Boolean(holder)}
              onClick={() => pick(avatar)}
            >
              <Avatar of={{ avatar }} />
              <small>{holder ? <Name of={holder} /> : NAMES[avatar]}</small>
            </button>
          );
        })}
      </div>
    </Sheet>
  );
}

const labelOf = (avatar: Animal, holder?: string) =>
  holder
    ? say("{animal}, taken by {name}", { animal: NAMES[avatar], name: holder })
    : NAMES[avatar];
