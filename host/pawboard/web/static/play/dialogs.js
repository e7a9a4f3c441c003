// The players, and how to play.

import { dialog, make, openDialog, settle } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { replayOnShow } from "../library/on-show.js";
import { order } from "../net/link.js";
import * as told from "../net/told.js";
import { seatRows, seatTags, submitting } from "../set-up/forms.js";

/** @import { Order } from "../contract.js" */

/**
 * @param {{ question: string, yes: string, no?: string }} words
 * @param {Order} given  what a yes orders
 * @param {string} stamp
 */
function confirm({ question, yes, no = msg("No, play on") }, given, stamp) {
  const refuse = make("button", { onclick: () => dialog.close() }, no);
  const agree = make("button", { onclick: () => settle(order(given, stamp)) }, yes);
  openDialog(question, make("div", { className: "row" }, refuse, agree));
  refuse.focus();
}

export function reopen() {
  const question = msg("Take back the end of this game?");
  const words = { question, yes: msg("Yes, take it back"), no: msg("No, leave it") };
  confirm(words, { do: "undo" }, known(told.state).stamp);
}

// Its orders are for the game as it stood when the dialog opened.
export function players() {
  const { stamp } = known(told.state);
  const game = known(told.state?.game);
  const tags = seatTags(game.tags);

  /** @type {(label: string, question: string, yes: string, given: Order) => HTMLElement} */
  const ending = (label, question, yes, given) =>
    make("button", { disabled: game.over, onclick: () => confirm({ question, yes }, given, stamp) }, label);

  const resigning = game.seats.map(({ name }, at) =>
    ending(
      msg("{name} resigns", { name }),
      game.seats.length > 2
        ? msg("Does {name} give up? The computer then takes over that seat.", { name })
        : msg("Does {name} give up?", { name }),
      msg("Yes, {name} resigns", { name }),
      { do: "resign", number: at + 1 },
    ),
  );
  const drawing = ending(msg("We agree a draw"), msg("Does everyone agree to a draw?"), msg("Yes, we agree a draw"), {
    do: "draw",
  });
  const coaches = game.seats.map(({ name, level }, at) => {
    const box = make("input", { type: "checkbox", name: `Coach${at + 1}`, checked: tags[`Coach${at + 1}`] === "on" });
    box.onchange = () => void (tags[box.name] = box.checked ? "on" : "");
    return !level && make("label", {}, box, msg("A coach for {name}", { name }));
  });
  const offer = known(told.hello?.games.find(({ name }) => name === game.name));
  const { seat } = known(told.hello);
  if (seat) return openDialog(msg("Who is playing"), make("div", { className: "row" }, resigning[seat - 1], drawing));
  openDialog(
    msg("Who is playing"),
    submitting(
      msg("Save"),
      () => order({ do: "seat", tags }, stamp),
      ...seatRows(offer, game.seats.length, tags),
      ...coaches,
    ),
    make("div", { className: "row" }, ...resigning, drawing),
  );
}

/** @param {string[]} lines */
const list = (lines) => make("ul", {}, ...lines.map((line) => make("li", {}, line)));

export function howToPlay() {
  const { games, palettes } = known(told.hello);
  const onShow = replayOnShow?.history?.look ?? (told.state?.game && told.look);
  /** @type {Array<[string, string[]]>} */
  const rules = onShow ? onShow.rules : [[msg("The game"), games[0].help]];
  const lights = palettes[told.state?.palette ?? "standard"].key.map(([, seen, means]) => `${seen}: ${means}`);
  const keys = msg(
    "P pops, U takes back, H asks for a hint, F turns the board. Tab to the board, then use the arrows and Enter.",
  );
  openDialog(
    msg("How to play {title}", { title: (onShow || games[0]).title }),
    ...rules.flatMap(([heading, lines]) => [make("h3", {}, heading), list(lines)]),
    make("h3", {}, msg("Keys")),
    make("p", {}, keys),
    make("details", {}, make("summary", {}, msg("If you have built a Pawboard: its lights")), list(lights)),
  );
}
