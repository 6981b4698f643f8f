// Reads the game aloud, in sentences short enough for a child to follow while the pawns move.

import { splitPawn } from "../board/geometry.js";
import { lookUp, t } from "../i18n/language.js";
import { called, isYou, sentences } from "../i18n/words.js";
import { keptAbout } from "../storage/seats.js";
import { settings } from "../storage/settings.js";
import { hush, readsAloud, speak, spoken } from "../ui/speech.js";
import { eventWords } from "./wording.js";

/** @import { TableEvent, View } from "../hosts/types.js" */
/** @import { Step } from "../hosts/wire.js" */
/** @import { TableScreen } from "./table.js" */

/** What comes of some steps: slides, bumps and pawns Home. @param {View} view @param {Step[]} steps */
function outcomes(view, steps) {
  const hit = new Set(steps.flatMap(({ bumped }) => bumped).map((pawn) => splitPawn(pawn).colour));
  const home = steps.filter(({ end }) => end === "home").length;
  return [
    steps.some(({ slide }) => slide.length > 0) && t("spoken-slide"),
    ...[...hit].map((colour) => t("spoken-bump", { you: isYou(view, colour), name: called(view, colour) })),
    home > 0 && t("spoken-home", { count: home }),
  ];
}

/** @param {View} view @param {TableEvent} event */
function deeds(view, { kind, colour, steps }) {
  const who = { you: isYou(view, colour), name: called(view, colour) };
  if (kind === "pass" || kind === "discard") return [t("spoken-stuck", who)];
  const forwards = steps.filter((step) => step.kind === "forward");
  const told = steps.filter(
    (step) => !["swapped", "escort"].includes(step.kind) && (step.kind !== "forward" || step === forwards[0]),
  );
  return told.map(({ kind: deed, path }) =>
    lookUp(`spoken-${deed === "forward" && forwards.length > 1 ? "split" : deed}`, {
      ...who,
      count: path.length,
    }),
  );
}

export class Narrator {
  #table;

  /** @param {TableScreen} table */
  constructor(table) {
    this.#table = table;
    /** Whether this is a game for little ones. */
    this.byDefault = Boolean(keptAbout(table.view.id)?.little);
  }

  get on() {
    return readsAloud(this.byDefault);
  }

  /** @param {string} words */
  say(words) {
    if (this.on) speak(words);
  }

  /** @param {string} words */
  interrupt(words) {
    hush();
    this.say(words);
  }

  finished() {
    return settings().pace === "instant" ? Promise.resolve() : spoken();
  }

  /** The faster the pace, the less is said of what others do. @param {TableEvent} event @param {boolean} hurried */
  tell(event, hurried) {
    const { view } = this.#table;
    const { pace } = settings();
    const ours = view.you.colours.includes(event.colour);
    if (!this.on || hurried || (pace === "instant" && !ours)) return;
    const brief = pace === "fast" && !ours;
    if (["takeback", "give-up", "stop"].includes(event.kind) || (event.kind === "draw" && !brief))
      speak(eventWords(view, event));
    // Players know what they have just done, unless they could do nothing.
    else
      speak(
        sentences(
          ...(brief || (ours && event.kind !== "pass") ? [] : deeds(view, event)),
          ...outcomes(view, event.steps),
        ),
      );
  }
}
