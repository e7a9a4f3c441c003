// A race: what its squares can do.

import { msg, plural } from "../../common/words.js";
import { change, numberOf, withSquare } from "../draft.js";
import { optionRows } from "./race-options.js";
import { fromTags, isAGoal, isAStart, pathsOf, tagsOf } from "./race-tags.js";

/** @import { Draft, Square } from "../draft.js" */
/** @import { Question } from "../squares.js" */
/** @import { Kind } from "./kinds.js" */

/** @param {number} count */
const missing = (count) => plural("Miss {count} turn", "Miss {count} turns", { count });

const EFFECTS = [
  { does: "Again", times: 1, words: msg("Throw again") },
  { does: "Miss", times: 1, words: missing(1) },
  { does: "Miss", times: 2, words: missing(2) },
  { does: "Repeat", times: 1, words: msg("Go as far again") },
  { does: "Wait", times: 1, words: msg("Wait until someone comes") },
];

/** @type {(draft: Draft, square: Square) => "up" | "down" | ""} */
function wayOf(draft, { id, to }) {
  if (to === undefined) return "";
  const path = pathsOf(draft).find((ids) => ids.includes(id) && ids.includes(to)) ?? [];
  return path.indexOf(to) > path.indexOf(id) ? "up" : "down";
}

/** @type {(draft: Draft, start: number) => Question} */
const askWhereTo = (draft, start) => ({
  words: msg("Tap the square that square {square} leads to.", { square: numberOf(draft, start) }),
  marked: [start],
  onSquare(now, to) {
    if (to !== start) change(withSquare(now, start, { does: "", to }));
    return null;
  },
});

/** @type {Kind} */
export const RACE = {
  game: "race",
  title: msg("A race game"),
  about: msg("Throw the dice, and race to the goal. Squares can be ladders, snakes and more."),
  emblem: "up",
  isALoop: false,
  fewest: 2,
  usual: 30,
  most: 128,
  firstTap: msg("Tap where the pieces start. Then tap each square in order, as far as the goal."),
  optionsTitle: msg("Dice and rules"),
  optionRows,
  tagsOf,
  fromTags,

  asks(draft, { id }) {
    const square = numberOf(draft, id);
    if (isAStart(draft, id)) return msg("This is the start.");
    if (isAGoal(draft, id))
      return msg("Square {square} is the goal. It does something only if more squares follow.", { square });
    return msg("What happens on square {square}?", { square });
  },

  doings(draft, square) {
    const { id, isSafe = false } = square;
    if (isAStart(draft, id)) return [];
    /** @param {Partial<Square>} changes */
    const setting = (changes) => () => change(withSquare(draft, id, changes));
    const way = wayOf(draft, square);
    const isPlain = !way && !square.does && !isSafe;
    return [
      { sign: "", words: msg("Nothing"), isOn: isPlain, choose: setting({ does: "", to: undefined, isSafe: false }) },
      { sign: "up", words: msg("Climb ahead to…"), isOn: way === "up", choose: () => askWhereTo(draft, id) },
      { sign: "down", words: msg("Slide back to…"), isOn: way === "down", choose: () => askWhereTo(draft, id) },
      ...EFFECTS.map(({ does, times, words }) => ({
        ...{ sign: does, words, isOn: square.does === does && (square.times ?? 1) === times },
        choose: setting({ does, times, to: undefined }),
      })),
      { sign: "Safe", words: msg("Nobody can push you off"), isOn: isSafe, choose: setting({ isSafe: !isSafe }) },
    ];
  },

  signsOf(draft, square) {
    const { id, does, times = 1, to, isSafe } = square;
    if (isAStart(draft, id)) return [{ sign: "start", words: msg("the start") }];
    if (isAGoal(draft, id)) return [{ sign: "goal", words: msg("the goal") }];
    const effect = does === "Miss" ? missing(times) : EFFECTS.find((other) => other.does === does)?.words;
    const signs = [
      { sign: does, words: effect ?? "" },
      { sign: wayOf(draft, square), words: msg("leads to square {square}", { square: numberOf(draft, to) }) },
      { sign: isSafe ? "Safe" : "", words: msg("Nobody can push you off") },
    ];
    return signs.filter(({ sign }) => sign);
  },
};
