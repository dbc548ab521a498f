/** Asks for what only sheets show, which the server withholds until the page is first touched. */

import { listen, send } from "./connection.js";

/** @type {Promise<unknown> | undefined} */
let sheetsArrived;

const askForSheets = () => send({ kind: "sheets" });

/** Resolves once the sheets are filled. */
export function sheetContents() {
  if (!sheetsArrived) askForSheets();
  return (sheetsArrived ??= new Promise((resolve) => listen("sheets", resolve)));
}

export function setUpSheetContents() {
  listen("open", () => sheetsArrived && askForSheets());
  // A press begins well before its click opens a sheet. A screen reader may send only the click.
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, sheetContents, true);
}
