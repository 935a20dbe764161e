import { say } from "../common/messages";
import { Pill } from "./buttons";

/** Says what this device has just dropped, beside the way to get it back. */
export const UndoNote = ({ text, onUndo }: { text: string; onUndo: () => void }) => (
  <div class="row" role="status">
    <span class="row-text">{text}</span>
    <Pill onClick={onUndo}>{say("Undo")}</Pill>
  </div>
);
