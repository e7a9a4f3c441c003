// A race's dice, pieces and ending, and the ways of players who have their own.

import { make } from "../../common/dom.js";
import { msg, plural } from "../../common/words.js";
import { change } from "../draft.js";
import { chooser, plainButton, row, typed } from "../parts.js";
import { MOST_PLAYERS, pathsOf } from "./race-tags.js";

/** @import { Draft } from "../draft.js" */
/** @import { Question } from "../squares.js" */
/** @import { Hands } from "./kinds.js" */

/** @type {(most: number, words: (count: number) => string) => string[][]} */
const counting = (most, words) => Array.from({ length: most }, (_, at) => [String(at + 1), words(at + 1)]);

/** @type {Array<[tag: string, label: string, options: string[][]]>} */
const CHOICES = [
  ["Dice", msg("Dice"), counting(4, (count) => plural("{count} die", "{count} dice", { count }))],
  [
    "Faces",
    msg("A die shows"),
    [6, 4, 3, 8, 10, 12].map((last) => [`1-${last}`, msg("1 to {last}", { last })]).concat([["0 1", msg("0 or 1")]]),
  ],
  ["Pieces", msg("Each player has"), counting(7, (count) => plural("{count} piece", "{count} pieces", { count }))],
  [
    "Finish",
    msg("A throw that goes past the goal"),
    [
      ["reach", msg("wins all the same")],
      ["exact", msg("does not count")],
      ["bounce", msg("bounces back")],
    ],
  ],
  [
    "Meet",
    msg("When you land on another player"),
    [
      ["share", msg("you share the square")],
      ["bump", msg("they go back to the start")],
      ["swap", msg("you change places")],
      ["block", msg("you may not go there")],
    ],
  ],
  ["Enter", msg("To leave the start, throw"), [["", msg("anything")], ...counting(12, String)]],
  ["AgainOn", msg("Another throw after a"), [["", msg("never")], ...counting(12, String)]],
];

/**
 * The player's way changes with each tap, from the second on.
 * @type {(seat: number, tapped: number[]) => Question}
 */
function askForAWay(seat, tapped) {
  return {
    words: tapped.length
      ? msg("Tap the next square of player {seat}. The last one is the goal.", { seat: seat + 1 })
      : msg("Tap the square on which player {seat} starts.", { seat: seat + 1 }),
    marked: tapped,
    wayOut: msg("That is the whole way"),
    onSquare(draft, id) {
      const way = tapped.includes(id) ? tapped.slice(0, tapped.indexOf(id) + 1) : [...tapped, id];
      const paths = pathsOf(draft);
      const each = paths.length > 1 ? paths : [paths[0], paths[0]];
      if (way.length > 1) change({ paths: each.toSpliced(seat, 1, way) });
      return askForAWay(seat, way);
    },
  };
}

/** @type {(draft: Draft, hands: Hands) => Node[]} */
function ownWays({ paths }, hands) {
  const seats = Math.min(MOST_PLAYERS, Math.max(2, paths.length + 1));
  const buttons = Array.from({ length: seats }, (_, seat) =>
    plainButton(msg("Player {seat}", { seat: seat + 1 }), () => hands.ask(askForAWay(seat, []))),
  );
  const together = paths.length > 0 && plainButton(msg("One way for all"), () => hands.change({ paths: [] }));
  return [make("p", {}, msg("Give a player a way of their own:")), row(...buttons, together)];
}

let isRarerOpen = false;

/** @type {(draft: Draft, hands: Hands) => Node[]} */
export function optionRows(draft, hands) {
  const { options } = draft;
  /** @type {(tag: string) => (value: string) => void} */
  const setter = (tag) => (value) => hands.change({ options: { ...options, [tag]: value } });
  const rarer = make(
    "div",
    { className: "stack" },
    typed(msg("A die's own faces"), "own-faces", "1 1 2 3 -2", options.Faces ?? "", setter("Faces")),
    typed(
      msg("Short cuts from the start, such as a 3 and a 6 to square 26"),
      "Openings",
      "3+6>26",
      options.Openings ?? "",
      setter("Openings"),
    ),
    ...ownWays(draft, hands),
  );
  const summary = make("summary", { onclick: () => (isRarerOpen = !isRarerOpen) }, msg("Rarer rules"));
  return [
    ...CHOICES.map(([tag, label, values]) => chooser(label, tag, values, options[tag] || values[0][0], setter(tag))),
    make("details", { open: isRarerOpen }, summary, rarer),
  ];
}
