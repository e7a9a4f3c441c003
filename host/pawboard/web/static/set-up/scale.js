// The true size of the squares on a tablet, and a printed board that fits them.

import { SIDE, UNITS } from "../board/geometry.js";
import { $, fieldOf, make, showInDialog, sprite } from "../common/dom.js";
import { language, msg } from "../common/words.js";
import { order } from "../net/link.js";
import { keep, recall } from "./settings.js";

/** @import { Tags } from "../contract.js" */

const CARD_MM = 53.98; // the short side of a bank card, by ISO/IEC 7810
const RULER_MM = 50;
const USUAL_PIXELS_A_MM = 5.2;
const ROOM_BESIDE = 0.24; // of the screen's long side, for the popper and the words
const ONE_SHEET_MM = 23; // squares that fit A4 and Letter
const PIECE = 0.72; // of a square

const pixelsAMm = () => Number(recall("scale")) || USUAL_PIXELS_A_MM;

// Whole half millimetres, so that a printed board can be asked for by its size.
function squareMm() {
  const { clientWidth, clientHeight } = $("whole-screen");
  const room = Math.min(clientWidth, clientHeight, (1 - ROOM_BESIDE) * Math.max(clientWidth, clientHeight));
  return Math.floor((2 * room) / SIDE / pixelsAMm()) / 2;
}

export function fitBoard() {
  document.body.style.setProperty("--true-board", `${SIDE * squareMm() * pixelsAMm()}px`);
}

/** @type {(tags: Tags, square: number) => Promise<void>} */
async function printBoard(tags, square) {
  const { floor, pieces } = await order({ do: "paper", tags }, "");
  const board = sprite(floor, "floor");
  board.setAttribute("viewBox", `0 0 ${UNITS} ${UNITS}`);
  board.style.width = `${SIDE * square}mm`;
  const cutOuts = pieces.map((piece) => sprite(piece));
  for (const piece of cutOuts) piece.style.width = `${PIECE * square}mm`;
  const ruler = make("p", { className: "ruler" }, msg("This ruler must measure 100 mm. Print at 100%."));
  $("printout").replaceChildren(board, ruler, ...cutOuts);
  print();
}

/** @param {Tags} tags  of the game to print */
export function printRow(tags) {
  const onclick = () => printBoard(tags, ONE_SHEET_MM).catch(showInDialog);
  return make("button", { onclick }, msg("Print this game's board and pieces"));
}

/** @param {Tags} tags  of the game to print */
export function scaleRow(tags) {
  const card = make("div", { id: "bank-card" }, msg("Bank card"));
  const ruler = make("div", { id: "ruler" }, msg("{length} mm", { length: RULER_MM }));
  const size = make("p", { id: "square-size" });
  const draw = () => {
    card.style.width = `${CARD_MM * pixelsAMm()}px`;
    ruler.style.width = `${RULER_MM * pixelsAMm()}px`;
    size.textContent = tags.Layout
      ? msg("The board's longer side is {size} mm.", { size: (SIDE * squareMm()).toLocaleString(language) })
      : msg("The squares are {size} mm wide.", { size: squareMm().toLocaleString(language) });
    fitBoard();
  };
  /** @param {Event} event */
  const oninput = (event) => {
    keep("scale", fieldOf(event).value);
    draw();
  };
  const range = { type: "range", min: "2", max: "8", step: "0.01", value: String(pixelsAMm()) };
  draw();
  return make(
    "details",
    { id: "scale" },
    make("summary", {}, msg("Lay a printed board over it (you need not)")),
    make(
      "div",
      { className: "stack" },
      msg("Hold a bank card upright on the picture, or a ruler on the line. Slide until they are as wide."),
      make("input", { ...range, ariaLabel: msg("The screen's scale"), oninput }),
      card,
      ruler,
      size,
      make(
        "button",
        { onclick: () => printBoard(tags, squareMm()).catch(showInDialog) },
        msg("Print a board that fits"),
      ),
      make("small", {}, msg("Touch through paper has not been tried on a real tablet. Use thin paper.")),
    ),
  );
}
