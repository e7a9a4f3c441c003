// Everything that the page remembers is in `page`, below. Other files read and change it, and then call `redraw`.
// No other file keeps a variable of its own: the linter refuses a `let` at the top of a file.

/** @import { Hello, History, Look, Offer, PlacedPiece, State, Way } from "./contract.js" */

/**
 * A piece that is on the screen. `number` is its place in the game's list of pieces.
 * @typedef {PlacedPiece & { number: number, element: SVGElement }} ShownPiece
 */

/**
 * A past game on show.
 * @typedef {object} Replay
 * @property {string} id
 * @property {boolean} isStored  false for a game that only a link carries
 * @property {number} at  how many of its actions have been played
 * @property {History | null} history  null until it has arrived
 * @property {string} stamp  the state of the live table that "Play on from here" would put away
 * @property {import("./contract.js").Found | null} found  the finding of a look back that is on show
 * @property {string} followed  the state of the live table when the history was fetched
 */

/**
 * Just the popper.
 * @typedef {object} Dice
 * @property {string} kind  "fish", or how many ordinary dice
 * @property {number} players
 * @property {string[]} names
 * @property {Array<{ player: number, faces: number[] }>} rolls  the last few, the newest first
 * @property {number} count  of all rolls
 * @property {number} next  the player whose turn it is, from 0
 */

/**
 * @typedef {object} Page
 *
 * What the session has told the page. link.js writes these.
 * @property {Hello | null} hello
 * @property {State | null} state
 * @property {Look | null} look
 * @property {boolean} online
 * @property {number} orders  how many have been sent; the count is each one's id
 *
 * The live table, which lags behind `state` while actions are acted out.
 * @property {State | null} shown  the state that the page has caught up with
 * @property {boolean} acting
 * @property {boolean} hurried  the person has asked to skip the acting
 * @property {() => void} endPause  ends the pause that the acting is in
 * @property {number} bannerTimer
 * @property {number | null} tunesHeard
 * @property {boolean} wasReady  whether the board was ready at the last drawing
 *
 * The move that a person is making.
 * @property {import("./picking.js").Picking} picking
 * @property {string} sentFor  the stamp for which a move is on its way, or ""
 * @property {string} doubted  the stamp and the action that a coach has asked about
 * @property {MouseEvent | null} lastClick  the last that was not the second half of a double tap
 * @property {{ words: string, cells: number[] } | null} refusal
 * @property {{ number: number, element: SVGElement } | null} held  with simulated sensors, the piece in the hand
 *
 * What is gathered through one game. `game` tells which game that is.
 * @property {{ game: string, taught: Set<string>, waiting: Map<string, string>, asked: string[], hasMovedOn: boolean }} lessons  by topic
 * @property {{ game: string, calls: string[] }} story  by the action's number, with gaps
 *
 * What is on the screen, so that it is drawn again only when it changes.
 * @property {{ floor?: number, sprites?: number, frame: string, lights: string[], cardsUp: boolean[] }} drawn
 * @property {string} changeFor  the stamp of the ending whose news has been fetched
 * @property {ShownPiece[]} pieces
 * @property {Offer | null} menuGame  the game whose frame goes round the board's menu
 *
 * The way of playing.
 * @property {Way} way
 * @property {Hello | null} wayToldAfter  the greeting after which the session was told the way
 * @property {Dice} dice
 * @property {Promise<WakeLockSentinel | null> | null} wakeLock
 *
 * The rest.
 * @property {boolean} wasOwnTurn  with a seat's link: the player has been told that it is their turn
 * @property {boolean} isWithdrawn  this page's link has been
 * @property {(() => void) | null} openMove  on the site: opens the link of a move, once the board is ready
 * @property {Record<string, string>} unkept  what the browser has refused to store
 * @property {Replay | null} replay
 * @property {string} search  what was last typed in the list of past games
 * @property {Record<string, boolean>} settings  each is a button in the More menu, and the browser keeps it
 * @property {AudioContext | null} audio
 * @property {boolean} storageMayGo  on the site: the browser has not promised to keep the games
 * @property {{ reader?: ReadableStreamDefaultReader } | null} serial  on the site: the link to a real board
 */

/** @type {Page} */
export const page = {
  hello: null,
  state: null,
  look: null,
  online: false,
  orders: 0,

  shown: null,
  acting: false,
  hurried: false,
  endPause: () => {},
  bannerTimer: 0,
  tunesHeard: null,
  wasReady: false,

  picking: { moves: [], path: [] },
  sentFor: "",
  doubted: "",
  lastClick: null,
  refusal: null,
  held: null,

  lessons: { game: "", taught: new Set(), waiting: new Map(), asked: [], hasMovedOn: false },
  story: { game: "", calls: [] },

  drawn: { frame: "", lights: [], cardsUp: [] },
  changeFor: "",
  pieces: [],
  menuGame: null,

  way: "screen",
  wayToldAfter: null,
  dice: { kind: "1", players: 2, names: [], rolls: [], count: 0, next: 0 },
  wakeLock: null,

  wasOwnTurn: false,
  isWithdrawn: false,
  openMove: null,
  unkept: {},
  replay: null,
  search: "",
  settings: {
    flipped: false,
    sound: true,
    voice: false,
    guided: false,
    dark: matchMedia("(prefers-color-scheme: dark)").matches,
    lights: false,
  },
  audio: null,
  storageMayGo: false,
  serial: null,
};

/** @type {Array<() => void>} */
const drawers = [];

/** @param {() => void} draw */
export const onRedraw = (draw) => drawers.push(draw);
export const redraw = () => drawers.forEach((draw) => draw());

/**
 * For a value that is sure to be there by now, such as `page.hello` once a button is enabled.
 * @template Value
 * @param {Value | null | undefined} value
 */
export function known(value) {
  if (value === null || value === undefined) throw new TypeError("a part of the page ran before its data had come");
  return value;
}

export const hasRealPieces = () => page.way === "tablet" || page.way === "beside";
// The seat of the one person who plays against computers, if that is how it is.
export function onlyPerson() {
  const people = page.state?.game?.seats.filter((seat) => !seat.level) ?? [];
  return people.length === 1 ? people[0] : null;
}

// Whether this page may answer what the game asks now: the table's always, and a seat's in its own turn.
export function isOwnTurn() {
  const { hello, state } = page;
  const seat = state?.game?.seats[(hello?.seat ?? 0) - 1];
  return hello?.role === "play" || Boolean(seat?.turn && !seat.level);
}

// Whether this page has come by a far player's link, with a seat or without.
export const isFar = () => Boolean(page.hello?.seat) || page.hello?.role === "unseated";
export const isTheTable = () => page.hello?.role === "play";

export const inMenu = () => ["menu", "test"].includes(known(page.state).due);

// With no game yet, the page offers its own dialog in place of the board's menu.
export const asksForAGame = () => page.state?.due === "menu" && !page.state.game && !page.hello?.build;
export const showsLights = () =>
  !isFar() && (Boolean(page.hello?.build) || page.settings.lights || (isTheTable() && inMenu() && !asksForAGame()));
