import { render } from "../../vendor/preact.js";
import { mount } from "../boot.js";
import { html } from "../html.js";
import { Sheets } from "../ui/sheet.js";
import { CalledBack } from "./called-back.js";
import { Menu } from "./menu.js";
import { party, table } from "./place.js";
import { PracticeTable } from "./table.js";

// Coming back to a page that the browser kept would show a match as it was.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

render(
  html`${party && html`<${CalledBack} code=${party.code} />`}<${Sheets}>${table ? html`<${PracticeTable} table=${table} />` : html`<${Menu} />`}<//>`,
  mount,
);
