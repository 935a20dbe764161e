/** @import { Recap } from "./types.js" */
import { useEffect, useState } from "../../vendor/hooks.js";
import { html } from "../html.js";
import { useBundle } from "../line/later.js";
import { useParty } from "../party.js";
import { animalOf, colourOf } from "../ui/people.js";
import { Sheet, useSheet } from "../ui/sheet.js";

/** @param {{recap: Recap}} props */
export function ShareButton({ recap }) {
  const { open } = useSheet();
  if (!recap.hands.length) return null;
  return html`<button class="pill solid" onClick=${() => open(html`<${ShareSheet} recap=${recap} />`)}>Share the recap</button>`;
}

/**
 * Plain HTTP has no share sheet, so there the picture is saved, or held down.
 * @param {{recap: Recap}} props
 */
function ShareSheet({ recap }) {
  const { file, url, failed } = usePicture(recap);
  const files = file ? [file] : [];
  const action = html`
    ${file && navigator.canShare?.({ files }) && html`<button class="gold" onClick=${() => navigator.share({ files }).catch(() => {})}>Share</button>`}
    <a class="gold" href=${url} download=${file?.name}>Save the picture</a>`;
  return html`
    <${Sheet} title="The recap" tall action=${url && action} note=${url && "Save the picture, or press and hold it to send it."}>
      ${url && html`<img class="poster" src=${url} alt="${recap.heading} ${recap.extent}" />`}
      ${!url && html`<p class="empty" role="status">${failed ? "The picture could not be made. Close this, and try again." : "Painting…"}</p>`}
    <//>`;
}

/** @param {Recap} recap */
function usePicture(recap) {
  const { person } = useParty();
  const [picture, setPicture] = useState(
    /** @type {{file?: File, url?: string, failed?: boolean}} */ ({}),
  );
  /** @param {string} id */
  function sitter(id) {
    return { name: person(id).name, animal: animalOf(person(id)), colour: colourOf(person(id)) };
  }
  /** @type {typeof import("../poster/main.js") | undefined} */
  const poster = useBundle("poster");
  useEffect(() => {
    poster?.pictureOf(recap, sitter).then(
      (file) => setPicture({ file, url: URL.createObjectURL(file) }),
      () => setPicture({ failed: true }),
    );
  }, [poster]);
  useEffect(() => () => picture.url && URL.revokeObjectURL(picture.url), [picture]);
  return picture;
}
