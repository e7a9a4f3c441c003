// Making a first position by dragging pieces, or by tapping a piece and then its squares.

import { SIDE, UNITS } from "../board/geometry.js";
import { make, openDialog, showInDialog, sprite } from "../common/dom.js";
import { msg } from "../common/words.js";
import { order } from "../net/link.js";
import { choice } from "./forms.js";

/** @import { Offer, SetUp, Tags } from "../contract.js" */

const DRAG_PIXELS = 6;

class Editor {
  /**
   * @param {Offer} game
   * @param {SetUp} setUp
   * @param {Record<number, string>} pieces  sprites, by cell
   */
  constructor(game, setUp, pieces) {
    this.setUp = setUp;
    this.pieces = { ...pieces };
    this.inHand = setUp.kinds[0][0];
    this.cells = Array.from({ length: SIDE * SIDE }, (_, cell) => this.square(cell));
    this.kinds = setUp.kinds.map(([name, ariaLabel]) => this.kind(name, ariaLabel));
    const floor = sprite(game.floor.ground + game.floor.lines);
    floor.setAttribute("viewBox", `0 0 ${UNITS} ${UNITS}`);
    this.board = make("div", { id: "set-up" }, floor, ...this.cells);
    this.draw();
  }

  /** @param {string} name */
  kindNamed = (name) => this.setUp.kinds.find(([other]) => other === name) ?? ["", "", ""];

  /** @param {number} cell */
  square(cell) {
    const square = make("button", { value: String(cell), disabled: !(cell in this.setUp.squares) });
    square.onclick = () => this.put(cell, this.pieces[cell] === this.inHand ? "" : this.inHand);
    square.onpointerdown = (event) => this.pieces[cell] && this.drag(event, this.pieces[cell], cell);
    return square;
  }

  /** @type {(name: string, ariaLabel: string) => HTMLButtonElement} */
  kind(name, ariaLabel) {
    const kind = make("button", { value: name, ariaLabel }, sprite(this.kindNamed(name)[2]));
    kind.onclick = () => {
      this.inHand = name;
      this.draw();
    };
    kind.onpointerdown = (event) => this.drag(event, name, null);
    return kind;
  }

  /** @type {(cell: number, name: string) => void} */
  put(cell, name) {
    if (name) this.pieces[cell] = name;
    else delete this.pieces[cell];
    this.draw();
  }

  /** @type {(start: PointerEvent, name: string, from: number | null) => void} */
  drag(start, name, from) {
    const watching = new AbortController();
    const ghost = sprite(this.kindNamed(name)[2], "ghost");
    /** @param {PointerEvent} event */
    const move = ({ clientX, clientY }) => {
      if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > DRAG_PIXELS) this.board.append(ghost);
      Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
    };
    /** @param {PointerEvent} event */
    const drop = ({ type, clientX, clientY }) => {
      const wasDragged = ghost.isConnected && type === "pointerup";
      watching.abort();
      ghost.remove();
      const under = document.elementFromPoint(clientX, clientY);
      const cell = this.cells.findIndex((square) => square === under && !square.disabled);
      if (!wasDragged || cell === from) return;
      if (from !== null) this.put(from, "");
      if (cell >= 0) this.put(cell, name);
    };
    addEventListener("pointermove", move, { signal: watching.signal });
    addEventListener("pointerup", drop, { signal: watching.signal });
    addEventListener("pointercancel", drop, { signal: watching.signal });
  }

  draw() {
    for (const kind of this.kinds) kind.ariaPressed = String(kind.value === this.inHand);
    this.cells.forEach((square, cell) => {
      const [, words, drawing] = this.kindNamed(this.pieces[cell]);
      square.ariaLabel = [this.setUp.squares[cell] ?? msg("Floor"), words].filter(Boolean).join(", ");
      square.replaceChildren(...(drawing ? [sprite(drawing)] : []));
    });
  }
}

/**
 * @param {Offer} game
 * @param {SetUp} setUp
 * @param {Tags} tags  the game's options so far. If the rules can start from their position, the editor does too
 * @param {(tags: Tags) => void} onDone  is given no tags if the person goes back
 */
export async function setUpPosition(game, setUp, tags, onDone) {
  const usual = { pieces: setUp.start, seat: 1 };
  const given = await order({ do: "placed", tags: { Game: game.name, ...tags } }, "").catch(() => usual);
  const editor = new Editor(game, setUp, given.pieces);
  const seats = game.seats.map((name, at) => [String(at + 1), name]);
  const seat = choice(seats, String(given.seat), { name: "first" });
  const clear = () => {
    editor.pieces = {};
    editor.draw();
  };
  const use = () =>
    order({ do: "position", game: game.name, pieces: editor.pieces, seat: Number(seat.value) }, "").then(
      onDone,
      showInDialog,
    );
  openDialog(
    msg("Set up a position"),
    make("small", {}, msg("Drag pieces onto the board, and off it. Or tap a piece here, and then its squares.")),
    make("div", { id: "kinds" }, ...editor.kinds),
    editor.board,
    make("label", {}, msg("First to move"), seat),
    make(
      "div",
      { className: "row" },
      make("button", { onclick: () => onDone({}) }, msg("Back")),
      make("button", { onclick: clear }, msg("Clear the board")),
      make("button", { className: "main", onclick: use }, msg("Use this position")),
    ),
  );
}
