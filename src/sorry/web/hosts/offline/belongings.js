// All that a file of games carries besides the games. Whatever this browser already has comes first.

import { addParts, keptParts } from "../../coach/saved-reviews.js";
import { keptAbout, myTables, noteAbout } from "../../storage/seats.js";
import { recall, remember } from "../../storage/storage.js";
import { getTheme, setTheme } from "../../ui/theme.js";
import { keepRecords, openedRecords } from "../records.js";

/** @import { Part } from "../../coach/saved-reviews.js" */
/** @import { Marks } from "../../coach/puzzles.js" */
/** @import { Follow } from "../wire.js" */

/** @param {Follow} one @param {Follow} other */
function leadsTo({ entries = [], ...setup }, { entries: later = [], ...itsSetup }) {
  const sameSetup = JSON.stringify(setup) === JSON.stringify(itsSetup);
  return sameSetup && entries.every((entry, index) => entry === later[index]);
}

/** @param {Marks} ours @param {Marks} theirs @returns {Marks} */
function bothMarks(ours, theirs) {
  const solved = [...new Set([...ours.solved, ...theirs.solved])];
  const due = Object.entries({ ...ours.due, ...theirs.due, ...ours.due }).filter(
    ([id]) => !solved.includes(id),
  );
  return { answers: Math.max(ours.answers, theirs.answers), solved, due: Object.fromEntries(due) };
}

/** @param {unknown} ours */
const keepOurs = (ours) => ours;

/**
 * What is carried of storage/storage.js: an empty value of its type, and what ours and the file's make together.
 * @type {Record<string, [unknown, (ours: any, theirs: any) => unknown]>}
 */
const CARRIED = {
  name: ["", keepOurs],
  face: ["", keepOurs],
  colour: ["", keepOurs],
  language: ["", keepOurs],
  theme: ["", keepOurs],
  settings: [null, keepOurs],
  overlays: [null, keepOurs],
  setup: [null, keepOurs],
  puzzles: [null, bothMarks],
  following: [null, (ours, theirs) => (!ours.entries?.length || leadsTo(ours, theirs) ? theirs : ours)],
};

/** As sorry/offline/belongings.py reads them. */
export async function belongings() {
  const values = Object.entries(CARRIED).map(([key, [empty]]) => [key, recall(key, empty)]);
  return {
    play: await keptParts(),
    remembered: {
      ...Object.fromEntries(values.filter(([, value]) => value)),
      records: openedRecords(),
      little: myTables().filter((id) => keptAbout(id)?.little),
    },
  };
}

/**
 * Says whether anything was new, and whether a cardboard game found no room.
 * @param {{play: Part[], remembered: Record<string, any>, moved: Record<string, string>}} file
 */
export async function addBelongings({ play, remembered, moved }) {
  const before = JSON.stringify(await belongings());
  const hereId = (/** @type {string} */ id) => moved[id] ?? id;
  await addParts(play.map((part) => ({ ...part, source: part.source.replace(/^\w+/, hereId) })));
  for (const [key, [empty, merge]] of Object.entries(CARRIED)) {
    const [ours, theirs] = [recall(key, empty), remembered[key]];
    if (theirs) remember(key, ours ? merge(ours, theirs) : theirs);
  }
  keepRecords([...openedRecords(), ...(remembered.records ?? [])]);
  for (const id of remembered.little ?? []) noteAbout(hereId(id), { little: true });
  if (remembered.theme) setTheme(getTheme());
  const { following } = remembered;
  return {
    anyNew: JSON.stringify(await belongings()) !== before,
    followingLeft: following?.entries?.length > 0 && !leadsTo(following, recall("following", following)),
  };
}
