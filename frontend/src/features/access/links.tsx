import { useEffect, useState } from "preact/hooks";
import { say } from "../../common/messages";
import type { Answered, HostLink } from "../../common/types";
import { Option } from "../../components/options";
import { Problem } from "../../components/problem";
import { Sheet } from "../../components/sheet";
import { SteadyButton } from "../../components/steady-button";
import { attempt } from "../../transport/http";
import { useParty } from "../../transport/party";
import { CopyLink, Invite, TvDirections } from "./invite";

export function InviteSheet() {
  return (
    <Sheet title={say("Pull up a chair")}>
      <Invite copyable />
      <p class="note tv-directions">
        <TvDirections />
      </p>
    </Sheet>
  );
}

export function HostLinkSheet() {
  const { code } = useParty().view;
  const [link, setLink] = useState<Answered<HostLink>>();
  const [stage, setStage] = useState<"shown" | "asking" | "replacing" | "replaced">("shown");
  useEffect(() => {
    attempt<HostLink>(`/ui/parties/${code}/host-link`, {}).then(setLink);
  }, []);
  async function replace() {
    setStage("replacing");
    const answer = await attempt<HostLink>(`/api/parties/${code}/host-link`, {});
    setLink(answer);
    setStage(answer.error ? "shown" : "replaced");
  }
  if (stage === "asking" || stage === "replacing")
    return (
      <Sheet
        title={say("Replace the host link?")}
        note={say(
          "Every earlier host link stops working, for this party and the crew’s other nights. Other devices that became owners through a link stop being owners.",
        )}
      >
        <SteadyButton class="gold" isNew disabled={stage === "replacing"} onClick={replace}>
          {say("Replace the host link")}
        </SteadyButton>
      </Sheet>
    );
  return (
    <Sheet
      title={say("Host link")}
      note={say(
        "Any device that opens this link becomes an owner. Keep it somewhere safe, in case this one dies.",
      )}
    >
      {stage === "replaced" && (
        <p role="status">{say("This is the new link. The old ones no longer work.")}</p>
      )}
      {link && "host_url" in link && <CopyLink url={link.host_url} label={say("Host link")} />}
      <Problem text={link?.error?.message ?? ""} />
      {stage === "shown" && (
        <div class="rows">
          <Option
            title={say("Replace the host link")}
            note={say("If it has reached someone who should not have it.")}
            onClick={() => setStage("asking")}
          />
        </div>
      )}
    </Sheet>
  );
}
