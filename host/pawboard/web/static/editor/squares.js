// The screen on which squares are tapped: first to place them, and again to say what they do.

import { fieldOf, make } from "../common/dom.js";
import { msg, plural } from "../common/words.js";
import { change, numberOf, squareSize, withNewSquare, withoutSquare, withSquare } from "./draft.js";
import { kindOf } from "./games/kinds.js";
import { guidance, pictureButton, plainButton, row } from "./parts.js";
import { trackOf } from "./track.js";

/** @import { Draft, Point, Square } from "./draft.js" */
/** @import { Bench } from "./parts.js" */

/**
 * What the next taps mean, where they neither place a square nor open one. An answer returns the next question.
 * @typedef {object} Question
 * @property {string} words
 * @property {number[]} marked  the ids of the squares that it is about
 * @property {(draft: Draft, id: number) => Question | null} [onSquare]
 * @property {(draft: Draft, point: Point) => Question | null} [onSheet]
 * @property {string} [wayOut]  the words on the button that ends it
 */

const [SMALLEST_SQUARE, LARGEST_SQUARE] = [20, 200];

/** @type {number | undefined} */
let open; // the id of the square whose doings are on offer
/** @type {Question | null} */
let question = null;

/** @param {Question | null} next */
export function ask(next) {
  question = next;
  open = undefined;
}

/** @param {number | undefined} id */
export function openSquare(id) {
  question = null;
  open = id;
}

/** @type {(draft: Draft, number: number, point: Point) => null} */
function place(draft, number, point) {
  const { most } = kindOf(draft.game);
  if (draft.squares.length >= most) throw new Error(msg("this game has {most} squares at most", { most }));
  change(withNewSquare(draft, number, point));
  return null;
}

/** @type {(draft: Draft, square: Square, bench: Bench) => Node[]} */
function doingsOf(draft, square, { act, signs }) {
  const number = numberOf(draft, square.id);
  const doings = kindOf(draft.game)
    .doings(draft, square)
    .map(({ sign, words, isOn, choose }) =>
      pictureButton(signs[draft.game][sign] ?? "", words, isOn, () => act(() => ask(choose() || null))),
    );
  /** @type {Question} */
  const between = {
    words: msg("Tap the place of the square that comes after square {square}.", { square: number }),
    marked: [square.id],
    onSheet: (now, point) => place(now, number + 1, point),
  };
  return [
    make("div", { className: "doings" }, ...doings),
    row(
      plainButton(msg("Remove this square"), () => act(() => change(withoutSquare(draft, square.id)))),
      plainButton(msg("Add one after it"), () => act(() => ask(between))),
      plainButton(msg("Close"), () => act(() => ask(null))),
    ),
  ];
}

/** @type {(draft: Draft, bench: Bench) => HTMLElement} */
function sizeSlider(draft, { act }) {
  const range = { type: "range", name: "size", min: String(SMALLEST_SQUARE), max: String(LARGEST_SQUARE) };
  /** @param {Event} event */
  const onchange = (event) => act(() => change({ size: Number(fieldOf(event).value) }));
  return make(
    "label",
    {},
    msg("Size of the squares"),
    make("input", { ...range, value: String(squareSize(draft)), onchange }),
  );
}

/** @param {Draft} draft */
function nextStep({ game, squares, photo }) {
  if (!squares.length) return kindOf(game).firstTap;
  if (!photo) return msg("Tap a square to say what it does. Drag it to move it.");
  return plural(
    "{count} square so far. Tap the next one, or tap a numbered one to say what it does.",
    "{count} squares so far. Tap the next one, or tap a numbered one to say what it does.",
    { count: squares.length },
  );
}

/**
 * It `isBusy` while a square or a question is open.
 * @type {(draft: Draft, bench: Bench) => { parts: Node[], isBusy: boolean }}
 */
export function squaresScreen(draft, bench) {
  const { act } = bench;
  const [asked, square] = [question, draft.squares.find(({ id }) => id === open)];
  const marked = (asked?.marked ?? [open]).filter((id) => id !== undefined && numberOf(draft, id) >= 0);
  const sheet = trackOf(draft, bench.signs[draft.game], /** @type {number[]} */ (marked), {
    square: (id) =>
      act(() => (asked?.onSquare ? ask(asked.onSquare(draft, id)) : openSquare(id === open ? undefined : id))),
    sheet: (point) =>
      act(() => {
        if (asked) ask(asked.onSheet ? asked.onSheet(draft, point) : asked);
        else ask(square ? null : place(draft, draft.squares.length, point));
      }),
    drop: (id, at) => act(() => change(withSquare(draft, id, { at }))),
  });
  if (asked) {
    const wayOut = plainButton(asked.wayOut ?? msg("Cancel"), () => act(() => ask(null)));
    return { parts: [guidance(asked.words), sheet, row(wayOut)], isBusy: true };
  }
  if (square) {
    const words = kindOf(draft.game).asks(draft, square);
    return { parts: [guidance(words), sheet, ...doingsOf(draft, square, bench)], isBusy: true };
  }
  return { parts: [guidance(nextStep(draft)), sheet, sizeSlider(draft, bench)], isBusy: false };
}
