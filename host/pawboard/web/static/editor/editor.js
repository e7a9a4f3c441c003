// The editor of boards, which is loaded only when it is opened. This file leads from one screen to the next.

import { dialog, make, openDialog, problem, showInDialog } from "../common/dom.js";
import { msg } from "../common/words.js";
import { get, getText, order, upload } from "../net/link.js";
import { newGame } from "../set-up/new-game.js";
import { keep } from "../set-up/settings.js";
import { beginning } from "./beginning.js";
import { cornersScreen } from "./corners.js";
import { canUndo, change, draft, forgetDraft, isStored, replaceDraft, undo } from "./draft.js";
import { draftOf, fileOf } from "./files.js";
import { finishing } from "./finishing.js";
import { kindOf } from "./games/kinds.js";
import { plainButton, row } from "./parts.js";
import { ask, openSquare, squaresScreen } from "./squares.js";

/** @import { OwnBoard } from "../contract.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Bench } from "./parts.js" */

/** @type {"squares" | "rules" | "finishing"} */
let screen = "squares"; // once there is a straight sheet

const styles = make("link", { rel: "stylesheet", href: new URL("editor.css", import.meta.url).href });
const styled = new Promise((resolve) => (styles.onload = styles.onerror = resolve));
document.head.append(styles);

/** @type {Bench} */
const bench = {
  signs: {},
  async act(work) {
    try {
      await work();
      if (dialog.open) draw();
    } catch (error) {
      showInDialog(error);
    }
  },
};

/** @type {(words: string, next: typeof screen, className?: string) => HTMLElement} */
const leadingTo = (words, next, className = "") =>
  plainButton(words, () => bench.act(() => (screen = next)), { className });

/** @param {Draft} made */
function checkItsLength({ game, squares }) {
  const { fewest } = kindOf(game);
  if (squares.length < fewest) throw new Error(msg("this game needs {fewest} squares at least", { fewest }));
}

/** @param {Draft} made */
async function tryIt(made) {
  checkItsLength(made);
  keep("board on trial", "yes");
  await order({ do: "try", tags: await upload("boards/try", fileOf(made)) }, "");
  dialog.close();
}

/** @param {Promise<OwnBoard>} keeping */
async function play(keeping) {
  const board = await keeping;
  forgetDraft();
  newGame(board);
}

/** @type {(square: number, refusal: string) => Promise<void>} */
async function showTrap(square, refusal) {
  screen = "squares";
  await bench.act(() => openSquare(draft?.squares[square]?.id));
  showInDialog(refusal);
}

function undoButton() {
  const takeBack = () => {
    ask(null);
    undo();
  };
  return plainButton(msg("Undo"), () => bench.act(takeBack), { name: "undo", disabled: !canUndo() });
}

/** @param {Draft} made */
function withSquares(made) {
  const { parts, isBusy } = squaresScreen(made, bench);
  const finish = () => {
    checkItsLength(made);
    screen = "finishing";
  };
  const tools = row(
    undoButton(),
    leadingTo(kindOf(made.game).optionsTitle, "rules"),
    plainButton(msg("Try it"), () => bench.act(() => tryIt(made))),
    plainButton(msg("Finish"), () => bench.act(finish), { className: "main" }),
  );
  return isBusy ? parts : [...parts, tools];
}

/** @param {Draft} made */
function withRules(made) {
  const rows = kindOf(made.game).optionRows(made, {
    change: (changes) => bench.act(() => change(changes)),
    ask: (question) =>
      bench.act(() => {
        screen = "squares";
        ask(question);
      }),
  });
  return [...rows, row(undoButton(), leadingTo(msg("Back to the board"), "squares", "main"))];
}

/** @returns {Node[]} */
function partsOfTheScreen() {
  if (!draft) return [...beginning(bench), ...(canUndo() ? [row(undoButton())] : [])];
  if (draft.corners) {
    const { parts, tools } = cornersScreen(draft, bench);
    return [...parts, row(undoButton(), ...tools)];
  }
  if (screen === "squares") return withSquares(draft);
  if (screen === "rules") return withRules(draft);
  const form = finishing(showTrap, (keeping) => play(keeping).catch(showInDialog));
  return [form, row(leadingTo(msg("Back to the board"), "squares"))];
}

function draw() {
  const focused = document.activeElement?.getAttribute("name");
  const unsafe = isStored ? [] : [problem(msg("This browser has no room to keep your work. Finish before you leave."))];
  const parts = partsOfTheScreen();
  const className = parts.some((part) => part instanceof Element && part.id === "sheet") ? "stack with-sheet" : "stack";
  openDialog(msg("Make your own board"), make("div", { id: "editor", className }, ...parts, ...unsafe));
  const again = focused && dialog.querySelector(`[name="${focused}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

export async function goOn() {
  [bench.signs] = await Promise.all([get("boards/signs"), styled]);
  keep("board on trial", "");
  screen = "squares";
  ask(null);
  draw();
}

/**
 * Work that has not been kept is given up only if its maker says so.
 * @param {Draft | null} next
 */
async function turnTo(next) {
  const giveUp = () => {
    if (draft || next) replaceDraft(next);
    return goOn();
  };
  if (!draft) return giveUp();
  const answers = [
    plainButton(msg("Go on with it"), () => goOn().catch(showInDialog), { className: "main" }),
    plainButton(msg("Throw it away"), () => giveUp().catch(showInDialog)),
  ];
  openDialog(msg("You have a board that is not finished"), row(...answers));
}

export const begin = () => turnTo(null);

/** @param {OwnBoard} board */
export const edit = async (board) => turnTo(draftOf(board, await getText(`boards/${board.id}`)));
