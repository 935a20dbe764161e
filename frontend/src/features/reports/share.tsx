import { useEffect, useState } from "preact/hooks";
import { paragraph, say, sayAs } from "../../common/messages";
import type { Recap } from "../../common/types";
import { GoldButton, SolidPill } from "../../components/buttons";
import { Pending } from "../../components/pending";
import { colourOf } from "../../components/people";
import { Sheet } from "../../components/sheet";
import { load, useScript } from "../../transport/lazy";
import { useParty } from "../../transport/party";

export function ShareButton({ recap }: { recap: Recap }) {
  // Fetched before anyone asks, so that the picture can be made when the Wi-Fi has dropped.
  useEffect(() => void load("poster"), []);
  if (!recap.hands.length) return null;
  return <SolidPill opens={<ShareSheet recap={recap} />}>{say("Share the recap")}</SolidPill>;
}

/** Plain HTTP has no share sheet, so there the picture is saved, or held down. */
function ShareSheet({ recap }: { recap: Recap }) {
  const poster = useScript("poster");
  const { file, url, failed } = usePicture(recap);
  const painting = sayAs("making the recap’s picture", "Painting…");
  const { live } = useParty();
  const files = file ? [file] : [];
  const action = (
    <>
      {file && navigator.canShare?.({ files }) && (
        <GoldButton onClick={() => navigator.share({ files }).catch(() => {})}>
          {say("Share")}
        </GoldButton>
      )}
      <a class="gold" href={url} download={file?.name}>
        {say("Save the picture")}
      </a>
    </>
  );
  return (
    <Sheet
      title={say("The recap")}
      tall
      action={url && action}
      note={url && say("Save the picture, or press and hold it to send it.")}
    >
      {url && <img class="poster" src={url} alt={paragraph(recap.heading, recap.extent)} />}
      {!url &&
        (failed && live ? (
          <p class="empty" role="status">
            {say("The picture could not be made. Close this, and try again.")}
          </p>
        ) : poster && !failed ? (
          <p class="empty" role="status">
            {painting}
          </p>
        ) : (
          <Pending doing={painting} />
        ))}
    </Sheet>
  );
}

function usePicture(recap: Recap) {
  const { person, live } = useParty();
  const [picture, setPicture] = useState<{ file?: File; url?: string; failed?: boolean }>({});
  function sitter(id: string) {
    return { name: person(id).name, animal: person(id).avatar, colour: colourOf(person(id)) };
  }
  const poster = useScript("poster");
  // Its drawings may have failed for want of a network, so it is tried again when that is back.
  useEffect(() => {
    if (picture.url) return;
    setPicture({});
    poster?.pictureOf(recap, sitter).then(
      (file) => setPicture({ file, url: URL.createObjectURL(file) }),
      () => setPicture({ failed: true }),
    );
  }, [poster, live]);
  useEffect(() => () => picture.url && URL.revokeObjectURL(picture.url), [picture]);
  return picture;
}
