import type { Command, CommandArguments } from "../common/types";

export type Tap = Command & {
  /** It stays in line, since the server may have had it and must be told. */
  takenBack?: true;
  /** It is an out for a player whom this screen showed as out, so it is meant for a later hand. */
  forLaterHand?: true;
};

/** Gives a command these fields, unless it has its own. */
export const withDefaults = (defaults: object, [type, fields]: CommandArguments) =>
  [type, { ...defaults, ...fields }] as CommandArguments;

/** The player whom a command is about, if it is about one. */
export const playerOf = (command: Command) => ("player" in command ? command.player : null);
