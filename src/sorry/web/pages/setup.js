// Setting up a game: the players, the rules and who begins. It opens as it was last left.

import { framed, pageHead } from "../app/frame.js";
import { symbolIcon } from "../board/symbols.js";
import { failedWith, request } from "../hosts/api.js";
import { getBots, getRules } from "../hosts/cached.js";
import { host } from "../hosts/host.js";
import { chosenAmong, listPlayers } from "../hosts/players.js";
import { startTable } from "../hosts/tables.js";
import { t } from "../i18n/language.js";
import { COLOURS, colourName, opposite, rulesTitle } from "../i18n/words.js";
import { asPerson, leaveOtherSeats, upToDate } from "../players/person-field.js";
import { whoIsPlaying } from "../storage/device.js";
import { become, me } from "../storage/me.js";
import { recall, remember } from "../storage/storage.js";
import { coachSwitch, oneAtATime, segmented } from "../ui/controls.js";
import { fill, h, loadStyle, refill } from "../ui/dom.js";
import { messageOf, PlainError } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { durationWords } from "./duration.js";
import { rulesForm } from "./rules-form.js";
import { characterOf, seatCards } from "./seats-form.js";
import { termsFor, termsForm } from "./terms-form.js";

/** @import { Colour } from "../hosts/types.js" */
/** @import { Bots, Edition, PlayerForm, Profile, RulesInfo } from "../hosts/wire.js" */
/** @import { SeatPlan, Seating } from "./seats-form.js" */
/** @import { Terms } from "./terms-form.js" */
/** `by` is who was playing when it was last left. @typedef {{by?: string | null, rules: string, seating: Seating, first: Colour | "lots", coach: boolean | null, terms: Partial<Terms>}} Plan */

loadStyle(new URL("setup.css", import.meta.url));

/** @type {Colour[]} */
const GUESTS_FIRST = ["yellow", "blue", "green", "red"];

/**
 * @param {Bots} bots
 * @param {Profile[]} players
 * @param {boolean} guests whether the player came to invite people
 * @returns {Plan}
 */
function lastPlan(bots, players, guests) {
  const { colour, ...remembered } = me();
  const chosen = chosenAmong(players);
  const mine = chosen ? asPerson(chosen) : remembered;
  /** @type {(kind: SeatPlan["kind"]) => SeatPlan} */
  const seat = (kind) => ({ kind, name: "", bot: bots.default });
  const seating = { red: seat("none"), blue: seat("none"), yellow: seat("none"), green: seat("none") };
  Object.assign(seating, { [colour]: { ...seat("here"), ...mine }, [opposite(colour)]: seat("bot") });
  /** @type {Plan} */
  const fresh = { rules: "classic", seating, first: colour, coach: null, terms: {} };
  const plan = { ...fresh, ...recall("setup", {}) };
  const seats = Object.values(plan.seating);
  for (const each of seats) {
    if (!bots.bots.some(({ name }) => name === each.bot)) each.bot = bots.default;
    Object.assign(each, upToDate(each, players));
  }
  const [alone, ...company] = seats.filter(({ kind }) => kind === "here");
  if (alone && company.length === 0 && chosen && (plan.by !== chosen.id || !(alone.player || alone.name))) {
    leaveOtherSeats(Object.assign(alone, mine), seats);
  }
  plan.by = chosen?.id;
  if (guests && seats.every(({ kind }) => kind !== "open")) {
    // The people who were seated keep their places, if there is any other to give.
    const spare = ["bot", "none"].flatMap((kind) =>
      GUESTS_FIRST.filter((colour) => plan.seating[colour].kind === kind),
    );
    plan.seating[spare[0] ?? "green"].kind = "open";
    plan.coach = null;
  }
  return plan;
}

/** @param {Plan} plan */
const seated = (plan) => COLOURS.filter((colour) => plan.seating[colour].kind !== "none");

/**
 * @param {Plan} plan
 * @param {SeatPlan["kind"][]} kinds
 */
const playedBy = (plan, ...kinds) => COLOURS.filter((colour) => kinds.includes(plan.seating[colour].kind));

/** Unless the host says otherwise, hints are for somebody playing alone. @param {Plan} plan */
const coachAllowed = (plan) => plan.coach ?? playedBy(plan, "here", "open").length <= 1;

/** @param {Plan} plan @param {RulesInfo} info */
const kindOfGame = (plan, info) => ({
  points: info.options.points,
  guests: host.can.shareTables && playedBy(plan, "open").length > 0,
});

/** @param {Plan} plan @param {RulesInfo} info */
function newTable(plan, info) {
  const colours = seated(plan);
  /** @param {SeatPlan} seat */
  const player = (seat) => (seat.kind === "bot" ? seat.bot : seat.kind);
  return {
    rules: plan.rules,
    seats: Object.fromEntries(colours.map((colour) => [colour, player(plan.seating[colour])])),
    names: Object.fromEntries(playedBy(plan, "here").map((colour) => [colour, plan.seating[colour].name])),
    faces: Object.fromEntries(
      colours.flatMap((colour) => {
        const { kind, face } = plan.seating[colour];
        return kind === "here" && face ? [[colour, face]] : [];
      }),
    ),
    players: Object.fromEntries(
      playedBy(plan, "here").flatMap((colour) => {
        const { player } = plan.seating[colour];
        return player ? [[colour, player]] : [];
      }),
    ),
    first: plan.first === "lots" ? colours[Math.floor(Math.random() * colours.length)] : plan.first,
    coach: coachAllowed(plan),
    ...termsFor(plan.terms, kindOfGame(plan, info)),
  };
}

/**
 * @param {Plan} plan
 * @param {Colour} colour
 * @param {Bots} bots
 */
function called(plan, colour, { bots }) {
  const { kind, name, bot } = plan.seating[colour];
  const level = kind === "bot" && bots.find((each) => each.name === bot);
  if (level) return characterOf(plan.seating, colour, level);
  return (kind === "here" && name.trim()) || colourName(colour);
}

/**
 * @param {Plan} plan
 * @param {RulesInfo} info
 * @param {Bots} bots
 * @param {() => void} onChange
 */
function whoBegins(plan, info, bots, onChange) {
  /** @type {{value: Plan["first"], label: (string | Element)[]}[]} */
  const options = seated(plan).map((colour) => {
    return { value: colour, label: [symbolIcon(colour), h("bdi", null, called(plan, colour, bots))] };
  });
  if (!info.youngest_begins) options.push({ value: "lots", label: [t("setup-draw-lots")] });
  if (!options.some(({ value }) => value === plan.first)) plan.first = options[0]?.value ?? "red";
  return [
    h("legend", null, info.youngest_begins ? t("setup-youngest") : t("setup-who-begins")),
    segmented("first", options, plan.first, (first) => {
      plan.first = first;
      onChange();
    }),
  ];
}

/** Enter in a field goes on to the next name, or to Start. It never starts an unfinished game. @param {KeyboardEvent} event */
function stepOnEnter(event) {
  const { key, target, isComposing } = event;
  if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  /** @type {HTMLElement[]} */
  const stops = [
    ...(target.form?.querySelectorAll(/** @type {"input"} */ ("input[type=text], .setup-bar button")) ?? []),
  ];
  if (target.type === "text") stops[stops.indexOf(target) + 1]?.focus();
}

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function show(root, [purpose]) {
  let [bots, players] = await Promise.all([getBots(), listPlayers()]);
  const plan = lastPlan(bots, players, purpose === "guests");
  let info = await getRules(plan.rules).catch((error) => {
    if (!failedWith(error, 400, 422)) throw error;
    return getRules("classic");
  });
  plan.rules = info.rules;

  const seats = h("div", { class: "seat-cards" });
  const partners = h("p", { class: "muted" }, t("setup-partners"));
  const [first, coach] = [h("fieldset", { class: "who-begins" }), h("div")];
  const terms = h("div", { class: "stack", vars: { "--gap": "0.6rem" } });
  const problem = h("p", { class: "problem", role: "alert" });
  const summary = h("p", { class: "two-lines" });
  const start = h("button", { class: "button primary big" });
  // Only looking at this page changes nothing that is remembered.
  let opened = false;
  /** @param {unknown} error */
  const report = (error) => fill(problem, messageOf(error));

  function update() {
    const allow = (/** @type {boolean} */ allowed) => {
      plan.coach = allowed;
      summarise();
    };
    refill(first, whoBegins(plan, info, bots, summarise));
    refill(coach, coachSwitch(coachAllowed(plan), allow));
    refill(terms, termsForm(plan.terms, kindOfGame(plan, info), update));
    summarise();
  }

  function summarise() {
    const count = seated(plan).length;
    const people = playedBy(plan, "here", "open").length;
    const duration = (/** @type {RulesInfo | Edition} */ rules) =>
      durationWords(rules.usual_cards, people, count - people);
    for (const edition of info.editions)
      rules.querySelector(`[data-edition="${edition.name}"]`)?.replaceChildren(duration(edition));
    fill(
      summary,
      h(
        "strong",
        null,
        plan.first === "lots"
          ? t("setup-players", { count })
          : t("setup-players-and-first", { count, name: called(plan, plan.first, bots) }),
      ),
      h(
        "span",
        { class: "small" },
        h("a", { href: `#/rules/${plan.rules}` }, rulesTitle(plan.rules)),
        duration(info) && " · ",
        duration(info),
      ),
    );
    fill(
      start,
      playedBy(plan, "open").length > 0 && host.can.shareTables ? t("setup-invite") : t("setup-start"),
      icon("next"),
    );
    fill(problem);
    partners.hidden = !info.options.teams;
    if (opened) remember("setup", plan);
  }

  /** @param {string} rules */
  async function changeRules(rules) {
    plan.rules = rules;
    const answer = await getRules(rules);
    if (plan.rules !== rules) return;
    info = answer;
    if (info.seatings.every(({ length }) => length === COLOURS.length && length > seated(plan).length)) {
      for (const colour of playedBy(plan, "none")) plan.seating[colour].kind = "bot";
      refill(seats, seatCards(plan.seating, bots, players, update));
    }
    update();
  }

  /** Players come and go on other devices, and starting a game makes those who are new. */
  async function catchUp() {
    players = await listPlayers();
    for (const seat of Object.values(plan.seating)) Object.assign(seat, upToDate(seat, players));
    remember("setup", { ...plan, by: whoIsPlaying() });
  }

  async function begin() {
    if (!host.can.shareTables && playedBy(plan, "open").length > 0)
      throw new PlainError(t("several-no-guests"));
    remember("setup", plan);
    try {
      await startTable(newTable(plan, info));
    } catch (error) {
      if (!failedWith(error, 404)) throw error;
      await catchUp();
      refill(seats, seatCards(plan.seating, bots, players, update));
      throw error;
    }
    await catchUp();
    // The colour in which somebody sets up a game for themselves is the one that Play gives them.
    const [[colour, ...others], player] = [playedBy(plan, "here"), chosenAmong(players)];
    if (colour && others.length === 0 && player && player.colour !== colour) {
      const body = /** @type {PlayerForm} */ ({ colour });
      become(await request("PATCH players/{player}", { player: player.id, body }));
    }
  }

  const rules = rulesForm(info, (text) => changeRules(text).catch(report));
  fill(seats, seatCards(plan.seating, bots, players, update));
  update();
  opened = true;
  framed(
    root,
    t("new-game"),
    pageHead(t("set-up")),
    h(
      "form",
      { class: "setup", "data-layout": "setup", onsubmit: oneAtATime(begin, report), onkeydown: stepOnEnter },
      h("section", { class: "panel stack" }, h("h2", null, t("players")), partners, seats),
      h("section", { class: "setup-rules panel stack" }, h("h2", null, t("rules")), rules),
      h("div", { class: "panel stack" }, first, terms, coach),
      h("div", { class: "setup-bar panel" }, problem, summary, start),
    ),
  );
}
