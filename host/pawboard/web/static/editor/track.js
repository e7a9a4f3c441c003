// Draws a draft's squares on its sheet, with their signs and the ways between them.

import { make, makeSvg, sprite } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { numberOf, squareSize } from "./draft.js";
import { kindOf } from "./games/kinds.js";
import { makeMovable, pointOf, sheetOf } from "./parts.js";

/** @import { Draft, Point } from "./draft.js" */

/**
 * @typedef {object} Touches
 * @property {(id: number) => void} square  a tap on one
 * @property {(point: Point) => void} sheet  a tap beside the squares
 * @property {(id: number, point: Point) => void} drop  the end of a drag
 */

/**
 * On a photo, a loop is joined up once its last square is near its first.
 * @param {Draft} draft
 */
function isClosed(draft) {
  const { isALoop, fewest } = kindOf(draft.game);
  if (!isALoop || draft.squares.length < fewest) return false;
  const [first, last] = [draft.squares[0].at, draft.squares[draft.squares.length - 1].at];
  return !draft.photo || Math.hypot(first[0] - last[0], first[1] - last[1]) < 2.5 * squareSize(draft);
}

/** @type {(draft: Draft, ids: number[], className: string) => SVGElement} */
function line({ squares }, ids, className) {
  const points = ids.map((id) => known(squares.find((square) => square.id === id)).at);
  return makeSvg("polyline", { points: points.join(" "), class: className });
}

/**
 * @param {Draft} draft
 * @param {Record<string, string>} signs
 * @param {number[]} marked  the ids of the squares that a question is about, in their order
 * @param {Touches} touches
 */
export function trackOf(draft, signs, marked, touches) {
  const kind = kindOf(draft.game);
  const order = draft.squares.map(({ id }) => id);
  const ways = draft.paths.length ? draft.paths : [isClosed(draft) ? [...order, order[0]] : order];
  const leads = draft.squares.flatMap(({ id, to }, number) =>
    to === undefined ? [] : [line(draft, [id, to], numberOf(draft, to) > number ? "leads ahead" : "leads")],
  );
  const lines = order.length ? [...ways.map((ids) => line(draft, ids, "way")), line(draft, marked, "marked")] : [];
  const sheet = sheetOf(draft, ...lines, ...leads);
  sheet.style.setProperty("--square", `${(100 * squareSize(draft)) / draft.width}cqw`);
  draft.squares.forEach((square, number) => {
    const doings = kind.signsOf(draft, square);
    const ariaLabel = [msg("Square {square}", { square: number }), ...doings.map(({ words }) => words)].join(", ");
    const button = make(
      "button",
      { className: "square", name: `square${square.id}`, ariaLabel, ariaPressed: String(marked.includes(square.id)) },
      ...doings.map(({ sign }) => sprite(signs[sign])),
      make("b", {}, String(number)),
    );
    button.onclick = () => touches.square(square.id);
    makeMovable(button, square.at, draft, (point) => touches.drop(square.id, point));
    sheet.append(button);
  });
  sheet.onclick = (event) => event.target === sheet && touches.sheet(pointOf(event, sheet, draft));
  return sheet;
}
