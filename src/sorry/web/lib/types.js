// What the server sends, as docs/http-api.md describes it.

/** @typedef {"red" | "blue" | "yellow" | "green"} Colour */
/** @typedef {string} Card "1" … "12" or "sorry" */
/** @typedef {string} Place "start", "0" … "59", "s1" … "s5" or "home" */
/** @typedef {string} Pawn a colour and a place, as "red:4" */

/**
 * @typedef {object} Options
 * @property {number} pawns
 * @property {number} deck
 * @property {"low" | "any" | "count"} start
 * @property {"others" | "own" | "all"} slides
 * @property {boolean} again
 * @property {boolean} sorry4
 * @property {boolean} tokens
 * @property {boolean} quick
 * @property {boolean} teams
 * @property {boolean} points
 */

/**
 * @typedef {object} Board
 * @property {Partial<Record<Colour, Place[]>>} pawns
 * @property {Pawn | null} fire
 * @property {Pawn | null} ice
 * @property {Colour | null} turn
 * @property {Colour[]} winners
 * @property {Card | null} card
 */

/**
 * @typedef {object} Step
 * @property {"ice" | "fire" | "start" | "forward" | "back" | "swap" | "swapped" | "sorry" | "jump" | "escort"} kind
 * @property {Pawn | null} pawn
 * @property {Place | null} to
 * @property {Place[]} path
 * @property {Place[]} slide
 * @property {Place | null} end
 * @property {Pawn[]} bumped
 */

/**
 * @typedef {object} Move
 * @property {string} move
 * @property {string} text
 * @property {"draw" | "jump" | "play" | "pass" | "discard"} kind
 * @property {Card | null} card
 * @property {string | null} reason
 * @property {Step[]} steps
 * @property {{move: string, steps: Step[]}[]} ways
 */

/**
 * @typedef {object} TableEvent
 * @property {number} n
 * @property {Colour} colour
 * @property {Move["kind"] | "takeback"} kind
 * @property {string} move
 * @property {string} text
 * @property {Card | null} card
 * @property {string | null} reason
 * @property {Step[]} steps
 * @property {Board} board
 */

/**
 * @typedef {object} Seat
 * @property {Colour} colour
 * @property {string} name
 * @property {"here" | "open" | "remote" | "bot"} kind
 * @property {string | null} bot
 * @property {boolean} away
 * @property {boolean} lent
 */

/**
 * @typedef {object} View
 * @property {string} id
 * @property {number} version
 * @property {"lobby" | "playing" | "over"} status
 * @property {string} rules
 * @property {Options} options
 * @property {string} position
 * @property {Board} board
 * @property {Seat[]} seats
 * @property {{colours: Colour[], host: boolean}} you
 * @property {Partial<Record<Colour, Card[]>>} hands
 * @property {number} pile
 * @property {Card | null} discard
 * @property {Move[]} moves
 * @property {Record<Pawn, Record<Card, string>>} stuck
 * @property {TableEvent[]} events
 * @property {Partial<Record<Colour, number>> | null} scores
 * @property {Partial<Record<Colour, number>> | null} totals
 */

export {};
