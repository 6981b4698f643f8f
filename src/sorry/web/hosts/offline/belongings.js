// All that a file of games carries besides the games. Whatever this browser already has comes first.

import { oldParts } from "../../coach/saved-reviews.js";
import { giveByName } from "../../coach/your-play.js";
import { whoIsPlaying } from "../../storage/device.js";
import { keepSeats, keptAbout, myTables } from "../../storage/seats.js";
import { recall, remember } from "../../storage/storage.js";
import { getTheme, setTheme } from "../../ui/theme.js";
import { adoptAll } from "../old-seats.js";
import { keepRecords, openedRecords } from "../records.js";

/** @import { OldPart } from "../../coach/saved-reviews.js" */
/** @import { Marks } from "../../coach/puzzles.js" */
/** @import { OldSeat } from "../wire.js" */
/** @import { Game as Follow } from "../../coach/cardboard.js" */

/** @param {Follow} one @param {Follow} other */
function leadsTo({ entries = [], tally: _, ...setup }, { entries: later = [], tally: _its, ...itsSetup }) {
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

/** One that has gone further is still the game that was counted here. @param {Follow} ours @param {Follow} theirs */
function furtherGame(ours, theirs) {
  if (!ours.entries?.length) return theirs;
  return leadsTo(ours, theirs) ? { ...theirs, tally: ours.tally ?? theirs.tally } : ours;
}

/** They say who is playing, so they are of use only where nobody is. */
const ME = ["name", "face", "colour"];

/**
 * What is carried of storage/storage.js: an empty value of its type, and what ours and the file's make together.
 * @type {Record<string, [unknown, (ours: any, theirs: any) => unknown]>}
 */
const CARRIED = {
  ...Object.fromEntries(ME.map((key) => [key, ["", keepOurs]])),
  language: ["", keepOurs],
  theme: ["", keepOurs],
  settings: [null, keepOurs],
  overlays: [null, keepOurs],
  setup: [null, keepOurs],
  puzzles: [null, bothMarks],
  following: [null, furtherGame],
};

/** As sorry/offline/belongings.py reads them. */
export async function belongings() {
  const values = Object.entries(CARRIED).map(([key, [empty]]) => [key, recall(key, empty)]);
  return {
    play: await oldParts(),
    remembered: {
      ...Object.fromEntries(values.filter(([, value]) => value)),
      records: openedRecords(),
      little: myTables().filter((id) => keptAbout(id)?.little),
    },
  };
}

/**
 * Says whether anything was new, and whether a cardboard game found no room.
 * @param {{play: OldPart[], remembered: Record<string, any>, moved: Record<string, string>}} file
 * @param {OldSeat[]} seats those that an earlier release's file has brought
 */
export async function addBelongings({ play, remembered, moved }, seats) {
  const before = JSON.stringify(await belongings());
  const hereId = (/** @type {string} */ id) => moved[id] ?? id;
  for (const [key, [empty, merge]] of Object.entries(CARRIED)) {
    const [ours, theirs] = [recall(key, empty), remembered[key]];
    if (theirs && !(ME.includes(key) && whoIsPlaying())) remember(key, ours ? merge(ours, theirs) : theirs);
  }
  keepRecords([...openedRecords(), ...(remembered.records ?? [])]);
  for (const id of remembered.little ?? []) keepSeats({ [hereId(id)]: { little: true } });
  if (remembered.theme) setTheme(getTheme());
  const anyNew = JSON.stringify(await belongings()) !== before;
  await adoptAll(seats);
  const parts = await giveByName(
    play.map((part) => ({ ...part, source: part.source.replace(/^\w+/, hereId) })),
  );
  const { following } = remembered;
  return {
    anyNew: anyNew || parts > 0,
    followingLeft: following?.entries?.length > 0 && !leadsTo(following, recall("following", following)),
  };
}
