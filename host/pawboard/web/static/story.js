// The referee's calls so far. The server sends the latest, and earlier ones when they are asked for.

import { $, fill, make, openDialog } from "./dom.js";
import { order, table } from "./link.js";

let game = null;
let calls = []; // by the action's number, with gaps

export function drawStory(state) {
  const { tags, count = 0, calls: latest = [] } = state.game ?? {};
  const key = JSON.stringify([tags, state.palette]);
  if (game !== key) [game, calls] = [key, []];
  calls.length = count;
  latest.forEach((call, at) => (calls[count - latest.length + at] = call));
  const known = calls.slice(calls.findLastIndex((call) => call === undefined) + 1);
  $("calls").start = count;
  $("earlier").hidden = known.length === count;
  $("earlier").value = count - known.length;
  fill($("calls"), [key, state.stamp, known.length], () => known.map((call) => make("li", {}, call)).reverse());
}

export function startStory() {
  $("earlier").onclick = async () => {
    const before = Number($("earlier").value);
    const earlier = await order("calls", table.state.stamp, { before }).catch(() => []);
    earlier.forEach((call, at) => (calls[before - earlier.length + at] = call));
    drawStory(table.state);
  };
  $("show-story").onclick = () => {
    const list = $("calls").parentElement;
    openDialog("The moves so far", list);
    $("dialog").addEventListener("close", () => $("story").append(list), { once: true });
  };
}
