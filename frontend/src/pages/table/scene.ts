import type { ComponentChildren } from "preact";
import type { Show } from "../../common/types";

/** What the table screen gives to the scene that it is showing. */
export interface SceneProps {
  /** Undefined until it has first been fetched. */
  show: Show | undefined;
  /** People are still arriving with their phones, so the QR code is the main thing. */
  gathering: boolean;
  /** A moment has the whole screen. */
  covered: boolean;
  /** A moment to place where it hides nobody's name. */
  moment: ComponentChildren;
}
