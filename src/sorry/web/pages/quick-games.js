// The games that begin with one tap.

import { getBots } from "../hosts/cached.js";
import { startTable } from "../hosts/tables.js";
import { myName } from "../storage/seats.js";

export async function playNow() {
  const seats = { red: "here", yellow: (await getBots()).default };
  await startTable({ rules: "classic", seats, names: myName() ? { red: myName() } : {}, first: "red" });
}

/** It has no name on it, since the device is seldom the child's own. */
export async function playShortGame() {
  const seats = { red: "here", yellow: "gentle" };
  await startTable({ rules: "pawns:2,start:any", seats, first: "red" }, { little: true });
}
