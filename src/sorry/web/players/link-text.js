// A player's link, as people paste it.

/** Its address on this site, if the text has one. A message may have broken it across lines. @param {string} text */
export function playerLinkIn(text) {
  const [, rest] =
    text.replace(/\s*[\r\n]\s*/g, "").match(/player\/([0-9a-f]+\/[\w-]+(?:\/[0-9a-f]+)?)/) ?? [];
  return rest && `#/player/${rest}`;
}
