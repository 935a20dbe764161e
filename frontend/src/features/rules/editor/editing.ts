// What all the parts of the editor share.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Catalogue, Preview, RuleCard, Settings, Snag } from "../../../common/types";
import type { Loss } from "../draft";
import type { Game } from "../kept";

/** New values by key. What is typed goes to the server as it is, to be judged there. */
export type Changes = Partial<Record<keyof Settings, unknown>>;

export type Editing = {
  catalogue: Catalogue;
  game: Game;
  settings: Settings;
  preview: Preview;
  /** Whether the preview is of these very settings. If not, what it offers must wait. */
  isFresh: boolean;
  /** The snag that the last change caused, and the `place` where that was made. */
  caused?: { place: string; snag: Snag };
  change: (changes: Changes, about?: { place?: string; loss?: Loss }) => void;
  /** Says that a place is no longer on show, so that its snag moves to the foot of the sheet. */
  leave: (place: string) => void;
};

export type ControlProps<Value = unknown> = {
  id: string;
  rule: RuleCard;
  value: Value;
  onChange: (value: unknown, loss?: Loss) => void;
};

export const EditingContext = createContext({} as Editing);

export const useEditing = () => useContext(EditingContext);

export const ruleOf = ({ rules }: Catalogue, key: string) =>
  rules.find((rule) => rule.key === key) as RuleCard;
