// The editor's first screen: which kind of game, and whether from a photo or a blank sheet.

import { make, takeFile } from "../common/dom.js";
import { msg } from "../common/words.js";
import { get } from "../net/link.js";
import { emptyDraft, onSheet, replaceDraft } from "./draft.js";
import { KINDS } from "./games/kinds.js";
import { pictureButton, plainButton, row } from "./parts.js";
import { readPhoto } from "./photo.js";

/** @import { Bench } from "./parts.js" */

let chosen = KINDS[0];

/** @param {Bench} bench */
function fromAPhoto({ act }) {
  const field = make("input", { type: "file", name: "photo", accept: "image/*", className: "unseen" });
  field.onchange = () => {
    const file = takeFile(field);
    if (file) act(async () => replaceDraft({ ...emptyDraft(chosen.game), ...(await readPhoto(file)) }));
  };
  return make("label", { className: "button main" }, field, msg("Take or choose a photo"));
}

/** @param {Bench} bench */
function fromABlankSheet({ act }) {
  const count = make("input", { type: "text", name: "squares", inputMode: "numeric", value: String(chosen.usual) });
  const layOut = async () => {
    const sheet = await get("boards/blank", { squares: count.value.trim(), loop: chosen.isALoop ? "on" : "" });
    replaceDraft({ ...emptyDraft(chosen.game), ...onSheet(sheet) });
  };
  return row(
    make("label", {}, msg("Squares"), count),
    plainButton(msg("Lay out a track"), () => act(layOut)),
  );
}

/** @param {Bench} bench */
export function beginning(bench) {
  const kinds = KINDS.filter(({ game }) => game in bench.signs).map((kind) =>
    pictureButton(bench.signs[kind.game][kind.emblem], kind.title, kind === chosen, () =>
      bench.act(() => (chosen = kind)),
    ),
  );
  return [
    make("h3", {}, msg("What kind of game?")),
    make("div", { className: "doings kinds" }, ...kinds),
    make("small", {}, chosen.about),
    make("h3", {}, msg("Have you a printed board?")),
    fromAPhoto(bench),
    make("h3", {}, msg("Or begin with a blank sheet")),
    fromABlankSheet(bench),
  ];
}
