// The boards that come as files: the family's own, and those that Pawboard brings.

import { UNITS } from "../board/geometry.js";
import { make, openDialog, problem, showInDialog, sprite, takeFile } from "../common/dom.js";
import { msg } from "../common/words.js";
import { download, get, order, post, upload } from "../net/link.js";
import * as told from "../net/told.js";
import { mapLights } from "./mapping.js";
import { printRow } from "./scale.js";

/** @import { Floor, OwnBoard, OwnBoards } from "../contract.js" */
/** @typedef {(board: OwnBoard | null) => void} Play  opens the dialog of a new game */

const LARGEST_FILE_MB = 4;
const editor = () => import("../editor/editor.js");

/** @type {(words: string, work: () => unknown, className?: string) => HTMLElement} */
const doing = (words, work, className = "") =>
  make("button", { className, onclick: () => Promise.resolve().then(work).catch(showInDialog) }, words);

/** @type {(board: OwnBoard) => Promise<Floor>} */
const floorOf = (board) => get(`boards/${board.id}/floor`);

/** @param {OwnBoard} board */
function pictureOf(board) {
  const picture = sprite("", "board-picture");
  picture.setAttribute("viewBox", `0 0 ${UNITS} ${UNITS}`);
  floorOf(board).then(({ ground, lines }) => (picture.innerHTML = ground + lines), showInDialog);
  return picture;
}

/** @type {(board: OwnBoard, play: Play) => Promise<HTMLElement[]>} */
async function forTheLights(board, play) {
  if (!told.hello?.has_lights) return [];
  const { tags, title } = board;
  const isKept = (await order({ do: "kept" }, "")).includes(title);
  const send = async () => {
    await order({ do: "send", tags }, "");
    await showBoard(board, play, msg("The Pawboard has it now, and plays it with no computer."));
  };
  const forget = () => order({ do: "forget", tags }, "").then(() => showBoard(board, play));
  const map = () => floorOf(board).then((floor) => mapLights(floor.is_grid ? null : { floor, tags }));
  return [
    doing(msg("Map its lights"), map),
    doing(msg("Send it to the Pawboard"), send),
    ...(isKept ? [doing(msg("Take it off the Pawboard"), forget)] : []),
  ];
}

/** @type {(board: OwnBoard, play: Play) => void} */
function askToRemove(board, play) {
  const remove = () => post(`boards/${board.id}/remove`).then(() => showShelf(play));
  const answers = [doing(msg("No, leave it"), () => showBoard(board, play)), doing(msg("Yes, remove it"), remove)];
  openDialog(msg("Remove {title}?", { title: board.title }), make("div", { className: "row" }, ...answers));
}

/** @type {(board: OwnBoard, play: Play, news?: string) => Promise<void>} */
async function showBoard(board, play, news = "") {
  const others = [
    doing(board.is_shipped ? msg("Make your own from it") : msg("Change it"), async () => (await editor()).edit(board)),
    doing(msg("Download its file"), () => download(`boards/${board.id}`, `${board.title}.pawboard`)),
    printRow(board.tags),
    ...(await forTheLights(board, play)),
    !board.is_shipped && doing(msg("Remove it"), () => askToRemove(board, play)),
    doing(msg("Back"), () => showShelf(play)),
  ];
  openDialog(
    board.title,
    pictureOf(board),
    make("p", { role: "status" }, news),
    doing(msg("Play it"), () => play(board), "main"),
    make("div", { className: "row" }, ...others),
  );
}

/** @param {Play} play */
function filePicker(play) {
  const field = make("input", { type: "file", name: "board", className: "unseen" });
  const open = async () => {
    const file = takeFile(field);
    if (!file) return;
    if (file.size > LARGEST_FILE_MB << 20)
      throw new Error(msg("a board's file has at most {most} MB", { most: LARGEST_FILE_MB }));
    await showBoard(await upload("boards", file), play);
  };
  field.onchange = () => open().catch(showInDialog);
  return make("label", { className: "button" }, field, msg("Open a board's file"));
}

/** @param {Play} play */
export async function showShelf(play) {
  /** @type {OwnBoards} */
  const { boards, problems } = await get("boards");
  const buttons = boards.map((board) =>
    make("button", { onclick: () => showBoard(board, play).catch(showInDialog) }, pictureOf(board), board.title),
  );
  openDialog(
    msg("More boards"),
    doing(msg("Make your own board"), async () => (await editor()).begin(), "main"),
    make("div", { id: "shelf" }, ...buttons),
    ...problems.map(problem),
    make(
      "div",
      { className: "row" },
      filePicker(play),
      doing(msg("Back"), () => play(null)),
    ),
  );
}
