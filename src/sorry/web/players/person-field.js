// Who has a seat: one of this device's players, by their face, or somebody new, by a name.

import { playerCalled } from "../hosts/players.js";
import { h, refill } from "../ui/dom.js";
import { facePicker } from "../ui/face-picker.js";
import { playerRow, shownFace, spareFace } from "./row.js";

/** @import { Colour } from "../hosts/types.js" */
/** @import { Profile } from "../hosts/wire.js" */
/** @typedef {{name: string, face?: string, player?: string}} Person */

/** @param {Profile} [player] @returns {Person} */
export const asPerson = (player) => ({
  name: player?.name ?? "",
  face: player?.name ? shownFace(player) : (player?.face ?? undefined),
  player: player?.id,
});

/** As they are now. They may have been renamed, merged or removed since. @param {Person} person @param {Profile[]} players */
export function upToDate(person, players) {
  if (person.player) return asPerson(players.find(({ id }) => id === person.player));
  const player = person.name && playerCalled(players, person.name);
  return player ? asPerson(player) : person;
}

/**
 * It changes `person` in place. Call `draw` when something else has.
 * @param {{person: Person, players: Profile[], colour: () => Colour, input: HTMLInputElement, labelled?: HTMLElement,
 *   rowLabel?: string, faceLabel?: string, onChange: (picked: boolean) => void}} parts `labelled` holds the input
 */
export function personField({ person, players, colour, input, labelled, rowLabel, faceLabel, onChange }) {
  const [row, portrait] = [h("div"), h("span")];
  const nameless = () => players.find(({ id, name }) => id === person.player && !name);
  /** The first name that a player without one types is theirs. */
  let unnamed = nameless();

  function draw() {
    if (input.value !== person.name) input.value = person.name;
    row.hidden = players.length < 2 && players.every(({ id, name }) => id === person.player || !name);
    refill(row, playerRow(players, person.player, pick, rowLabel));
    const restyle = (/** @type {string} */ face) => {
      person.face = face;
      onChange(false);
    };
    refill(portrait, facePicker({ colour: colour(), face: person.face }, restyle, faceLabel));
  }

  /** @param {string} id */
  function pick(id) {
    Object.assign(person, asPerson(players.find((player) => player.id === id)));
    unnamed = nameless();
    draw();
    onChange(true);
  }

  input.addEventListener("input", () => {
    const player = (input.value.trim() && playerCalled(players, input.value)) || unnamed;
    const isAnother = player?.id !== person.player;
    Object.assign(person, isAnother && asPerson(player), { name: input.value });
    const isNew = !player && !person.face && input.value.trim() !== "";
    if (isNew) person.face = spareFace(players, colour());
    if (isAnother || isNew) draw();
    onChange(false);
  });
  draw();
  const element = h(
    "div",
    { class: "person" },
    row,
    h("div", { class: "face-and-name" }, portrait, labelled ?? input),
  );
  return { element, draw };
}

/** Nobody has two seats, so whoever has just been picked for one leaves any other. @param {Person} picked @param {Person[]} everybody */
export function leaveOtherSeats(picked, everybody) {
  for (const other of everybody)
    if (other !== picked && other.player === picked.player) Object.assign(other, asPerson());
}
