// What it takes to change the rules. Only hosts do, so a phone loads this when asked.

import { RuleEditor } from "./editor.js";
import { Presets } from "./presets.js";

export const editing = { RuleEditor, Presets };
