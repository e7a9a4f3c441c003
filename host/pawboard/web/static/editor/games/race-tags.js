// A race's tags from a draft, and back. docs/own-boards.md explains them.

import { numberOf } from "../draft.js";

/** @import { Tags } from "../../contract.js" */
/** @import { Draft } from "../draft.js" */

export const MOST_PLAYERS = 6;
const EFFECTS = ["Repeat", "Again", "Miss", "Wait"];
const OPTIONS = ["Pieces", "Dice", "Faces", "Finish", "Meet", "Enter", "AgainOn", "Openings"];

/**
 * Each player's, as ids, or one for all.
 * @param {Draft} draft
 */
export const pathsOf = ({ paths, squares }) => (paths.length ? paths : [squares.map(({ id }) => id)]);

/** @type {(draft: Draft, id: number) => boolean} */
export const isAStart = (draft, id) => pathsOf(draft).some((path) => path[0] === id);

/** @type {(draft: Draft, id: number) => boolean} */
export const isAGoal = (draft, id) => pathsOf(draft).some((path) => path.length > 1 && path.at(-1) === id);

/**
 * Numbers that rise by one are written as a range.
 * @param {number[]} numbers
 */
function written(numbers) {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`)).join(" ");
}

/** @param {Draft} draft */
export function tagsOf(draft) {
  /** @param {number | undefined} id */
  const number = (id) => numberOf(draft, id);
  const paths = pathsOf(draft).map((path) => written(path.map(number)));
  const acting = draft.squares.filter(({ id }) => !isAStart(draft, id) && !isAGoal(draft, id));
  const effects = EFFECTS.map((tag) => {
    const squares = acting.filter(({ does }) => does === tag);
    return [tag, squares.flatMap(({ id, times = 1 }) => Array(times).fill(number(id))).join(" ")];
  });
  const jumps = acting.filter(({ to }) => to !== undefined).map(({ id, to }) => `${number(id)}>${number(to)}`);
  return {
    ...Object.fromEntries(paths.map((path, at) => [paths.length > 1 ? `Path${at + 1}` : "Path", path])),
    ...draft.options,
    ...Object.fromEntries(effects),
    Jumps: jumps.join(" "),
    Safe: written(acting.filter(({ isSafe }) => isSafe).map(({ id }) => number(id))),
  };
}

/**
 * A file may have been typed, with any spacing, dashes and arrows that the rules read.
 * @param {string | undefined} text
 */
const wordsOf = (text = "") =>
  text
    .replace(/\s*(→|[-–−]?>)\s*/g, ">")
    .replace(/\s*[-–−]\s*/g, "-")
    .split(/[\s,]+/)
    .filter(Boolean);

/** @param {string | undefined} text */
const squaresIn = (text) =>
  wordsOf(text).flatMap((word) => {
    const [first, last = first] = word.split("-").map(Number);
    return Array.from({ length: Math.abs(last - first) + 1 }, (_, at) => first + at * Math.sign(last - first));
  });

/** @type {(tags: Tags, squares: number) => number[][]} */
function pathsIn(tags, squares) {
  const own = Array.from({ length: MOST_PLAYERS }, (_, at) => tags[`Path${at + 1}`]);
  if (own.some(Boolean)) {
    const given = own.map((path) => squaresIn(path ?? tags.Path));
    return given.filter((_, seat) => given.slice(0, seat + 1).every((path) => path.length));
  }
  const shared = squaresIn(tags.Path);
  return shared.length === squares && shared.every((square, at) => square === at) ? [] : [shared];
}

/** @type {(tags: Tags, bare: Draft) => Partial<Draft>} */
export function fromTags(tags, bare) {
  const jumps = new Map(
    wordsOf(tags.Jumps).map((word) => /** @type {[number, number]} */ (word.split(">").map(Number))),
  );
  const squares = bare.squares.map((square) => {
    const does = EFFECTS.find((tag) => squaresIn(tags[tag]).includes(square.id)) ?? "";
    const times = does === "Miss" ? squaresIn(tags.Miss).filter((id) => id === square.id).length : 1;
    const leadsTo = jumps.get(square.id);
    const to = numberOf(bare, leadsTo) < 0 ? undefined : leadsTo;
    return { ...square, does, times, to, isSafe: squaresIn(tags.Safe).includes(square.id) };
  });
  const options = Object.fromEntries(OPTIONS.filter((tag) => tag in tags).map((tag) => [tag, tags[tag]]));
  return { squares, options, paths: pathsIn(tags, squares.length) };
}
