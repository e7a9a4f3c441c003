// The screen on which a photo is straightened by the board's four corners.

import { make, makeSvg } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { change } from "./draft.js";
import { guidance, makeMovable, plainButton, pointOf, sheetOf } from "./parts.js";
import { isABoard } from "./perspective.js";
import { straightened, turned } from "./photo.js";

/** @import { Draft, Point } from "./draft.js" */
/** @import { Bench } from "./parts.js" */

/** @param {Draft} draft */
async function straighten(draft) {
  if (!isABoard(known(draft.corners)))
    throw new Error(msg("put one ring on each corner, so that the lines do not cross"));
  change(await straightened(draft));
}

/** @type {(draft: Draft, bench: Bench) => { parts: Node[], tools: Node[] }} */
export function cornersScreen(draft, { act }) {
  const corners = known(draft.corners);
  const sheet = sheetOf(draft, makeSvg("polygon", { points: corners.join(" "), class: "outline" }));
  /** @type {(which: number, point: Point) => unknown} */
  const move = (which, point) => act(() => change({ corners: corners.with(which, point) }));
  corners.forEach((corner, which) => {
    const ariaLabel = msg("Corner {number}", { number: which + 1 });
    const ring = sheet.appendChild(make("button", { className: "corner", name: `corner${which}`, ariaLabel }));
    makeMovable(ring, corner, draft, (point) => move(which, point));
  });
  sheet.onclick = (event) => {
    if (!event.detail || !sheet.isConnected) return;
    const [x, y] = pointOf(event, sheet, draft);
    const away = corners.map(([left, top]) => Math.hypot(x - left, y - top));
    move(away.indexOf(Math.min(...away)), [x, y]);
  };
  return {
    parts: [guidance(msg("Tap the board's four corners, or drag the rings onto them.")), sheet],
    tools: [
      plainButton(msg("Turn the photo"), () => act(async () => change(await turned(draft)))),
      plainButton(msg("Straighten it"), () => act(() => straighten(draft)), { className: "main" }),
    ],
  };
}
