// What the table screen shows of the other people at it.

import { t } from "../../i18n/language.js";
import { reportError } from "../../ui/dialog.js";
import { loaded } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";

export { isMember, seatNote } from "./presence.js";
export { reactionButton, watchReactions } from "./reactions.js";
export { chooseTakeBack, takeBackButton } from "./takeback.js";

/** @param {import("../../hosts/connection.js").Connection} connection */
export function peopleButton(connection) {
  return iconButton("people", t("players-and-invitations"), () =>
    loaded(import("./people.js"))
      .then((people) => people.showPeople(connection))
      .catch(reportError),
  );
}
