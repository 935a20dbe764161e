// Power can pass while someone picks or writes a rule. The sheets then say so before they go on.

import { useState } from "preact/hooks";
import { say } from "../../common/messages";
import { useSheet } from "../../components/sheet";
import { SteadyButton } from "../../components/steady-button";
import { useParty } from "../../transport/party";
import { usePowers } from "./powers";

/** Who is making a ruling, and whether as the dealer. */
export interface Authority {
  author: string;
  asDealer: boolean;
}

/**
 * Holds the authority under which a ruling was begun. While that is no longer the one in force,
 * `change` explains it, and the sheet shows that in place of any way to rule.
 * @param begun It is passed from sheet to sheet. The first takes the authority in force.
 */
export function useAuthority(begun?: Authority) {
  const { ruler, holders } = usePowers();
  const current = { author: ruler ?? "", asDealer: holders.with_dealer };
  const [authority, accept] = useState(begun ?? current);
  const holds = ruler === authority.author && current.asDealer === authority.asDealer;
  const change = holds ? null : ruler ? (
    <OtherPower now={current} onAccept={() => accept(current)} />
  ) : (
    <NoPower />
  );
  return { authority, change };
}

function OtherPower({ now, onAccept }: { now: Authority; onAccept: () => void }) {
  const { me, person } = useParty();
  const { office } = usePowers().power;
  const [own, { name }] = [now.author === me?.id, person(now.author)];
  const asDealer = own
    ? say("You now rule as the dealer, whose rules bind only in deals.")
    : say("{name} now rules as the dealer, whose rules bind only in deals.", { name });
  const inOffice = own
    ? // Translators: {office} is the top title, such as "President".
      say("You now rule as {office}.", { office })
    : say("{name} now rules as {office}.", { name, office });
  return (
    <>
      <p role="alert">{now.asDealer ? asDealer : inOffice}</p>
      <SteadyButton class="pill" isNew meaning={`${now.author} ${now.asDealer}`} onClick={onAccept}>
        {now.asDealer ? say("Go on as the dealer") : say("Go on as {office}", { office })}
      </SteadyButton>
    </>
  );
}

function NoPower() {
  const { person } = useParty();
  const { ruler, with_dealer } = usePowers().holders;
  const { close } = useSheet();
  const { name } = person(ruler ?? "");
  const whoRules = with_dealer
    ? say("{name} makes the rules until the cards are dealt.", { name })
    : say("{name} makes the rules now.", { name });
  return (
    <>
      <p role="alert">{ruler ? whoRules : say("Nobody can make a rule now.")}</p>
      <SteadyButton class="pill" isNew onClick={close}>
        {say("OK")}
      </SteadyButton>
    </>
  );
}
