// The last screen: the board is played many times over, gets its title, and is kept.

import { dialog, make, problem, reasonOf } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { upload } from "../net/link.js";
import { change, draft } from "./draft.js";
import { fileOf } from "./files.js";

/** @import { OwnBoard, Verdict } from "../contract.js" */

const LONGEST_TITLE = 40;

/**
 * Returns null if nobody waits for it any more.
 * @type {(progress: HTMLProgressElement) => Promise<Verdict | null>}
 */
async function verdictOn(progress) {
  const file = fileOf({ ...known(draft), title: "", photo: "" });
  do {
    /** @type {Verdict} */
    const verdict = await upload("boards/check", file);
    if (verdict.is_over) return verdict;
    progress.value = verdict.done;
  } while (progress.isConnected && dialog.open);
  return null;
}

/**
 * @param {(square: number, refusal: string) => void} onTrap
 * @param {(keeping: Promise<OwnBoard>) => void} onKeep
 */
export function finishing(onTrap, onKeep) {
  const progress = make("progress", { value: 0, ariaLabel: msg("Playing it many times over…") });
  const report = make("div", { id: "findings", role: "status" }, msg("Playing it many times over…"), progress);
  const { title, replaces } = known(draft);
  const field = make("input", {
    type: "text",
    name: "title",
    maxLength: LONGEST_TITLE,
    placeholder: msg("My board"),
    value: title,
  });
  field.onchange = () => change({ title: field.value });
  const keepIt = make("button", { className: "main", disabled: true }, msg("Keep it"));
  /** @param {Verdict | null} verdict */
  const show = (verdict) => {
    if (!verdict || !report.isConnected) return;
    if (verdict.refusal) return onTrap(verdict.square ?? 0, verdict.refusal);
    report.replaceChildren(make("ul", {}, ...verdict.findings.map((finding) => make("li", {}, finding))));
    keepIt.disabled = false;
  };
  verdictOn(progress).then(show, (error) => report.replaceChildren(problem(reasonOf(error))));
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onKeep(upload("boards", fileOf({ ...known(draft), title: field.value }), { replaces }));
  };
  return make("form", { onsubmit }, make("label", { className: "wide" }, msg("Its title"), field), report, keepIt);
}
