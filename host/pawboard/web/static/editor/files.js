// Turns a draft into a board's file, and a file into a draft. docs/own-boards.md has the format.

import { msg } from "../common/words.js";
import { emptyDraft, onSheet, squareSize } from "./draft.js";
import { kindOf } from "./games/kinds.js";

/** @import { OwnBoard } from "../contract.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export function fileOf(draft) {
  const { width, height, photo } = draft;
  const fields = {
    pawboard_board: 1,
    title: draft.title.trim() || msg("My board"),
    tags: { Game: draft.game, ...kindOf(draft.game).tagsOf(draft) },
    sheet: { width, height, square: squareSize(draft), places: draft.squares.map(({ at }) => at) },
    photo,
  };
  return new File([JSON.stringify(fields)], "");
}

/** @type {(board: OwnBoard, text: string) => Draft} */
export function draftOf(board, text) {
  const { tags, sheet, photo = "" } = JSON.parse(text);
  if (!sheet) throw new Error(msg("this board lies on the 8 by 8 grid, so the editor cannot change it"));
  const own = board.is_shipped ? {} : { title: board.title, replaces: board.id };
  const bare = { ...emptyDraft(tags.Game), ...onSheet(sheet), ...own, photo };
  return { ...bare, ...kindOf(tags.Game).fromTags(tags, bare) };
}
