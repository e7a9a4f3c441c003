// The lead through a game, and how its dice fell.

import { make, makeSvg } from "../common/dom.js";
import { msg, plural } from "../common/words.js";

/** @import { History, Race } from "../contract.js" */

const WIDTH = 400;
const RACE_COLOURS = ["#2f7de1", "#d98a00", "#2d8a4e", "#c9485b", "#9a7fd1", "#8a8494"];

/** @type {(x: number, y: number, text: string, anchor?: string) => SVGElement} */
const label = (x, y, text, anchor = "middle") => makeSvg("text", { x, y, "text-anchor": anchor }, text);

/**
 * @param {History} history
 * @param {number} at  the action to mark
 */
export function leadChart({ leads, names, paints, count }, at) {
  const lines = leads.length === 2 ? leads.slice(0, 1) : leads;
  const most = lines.flat().reduce((top, lead) => Math.max(top, Math.abs(lead)), 1);
  /** @param {number} step */
  const x = (step) => 10 + ((WIDTH - 20) * step) / Math.max(count, 1);
  /** @param {number} lead */
  const y = (lead) => 65 - (45 * lead) / most;
  const ahead = names.map((name) => msg("{name} ahead", { name }));
  const keys =
    lines.length === 1
      ? [label(10, 14, ahead[0], "start"), label(10, 124, ahead[1], "start")]
      : names.flatMap((name, seat) => [
          makeSvg("circle", { cx: 12 + seat * 65, cy: 10, r: 4, fill: paints[seat] }),
          label(19 + seat * 65, 14, [...name].slice(0, 8).join(""), "start"),
        ]);
  const summary = names.map((name, seat) => `${name} ${leads[seat][at]}`).join(", ");
  return [
    make("h2", {}, msg("The lead")),
    makeSvg(
      "svg",
      { viewBox: `0 0 ${WIDTH} 130`, role: "img", "aria-label": msg("Lead at this move: {summary}", { summary }) },
      makeSvg("path", { d: `M10 65H${WIDTH - 10}`, stroke: "#9a8f86" }),
      ...lines.map((line, seat) =>
        makeSvg("polyline", {
          points: line.map((lead, step) => `${x(step)},${y(lead)}`).join(" "),
          fill: "none",
          stroke: paints[seat],
          "stroke-width": 2,
          "stroke-linejoin": "round",
        }),
      ),
      makeSvg("path", { d: `M${x(at)} 18V112`, stroke: "currentColor" }),
      ...keys,
    ),
  ];
}

/** @param {History} history */
export function diceChart({ dice, faces }) {
  if (!dice.length) return [];
  const most = Math.max(1, ...dice.flatMap(([, seen, expected]) => [seen, expected]));
  const step = WIDTH / dice.length;
  /** @param {number} times */
  const y = (times) => 80 - (68 * times) / most;
  const summary = dice
    .map(([, count, expected], at) =>
      plural("{face}: {count} time, {expected} expected", "{face}: {count} times, {expected} expected", {
        face: faces[at],
        count,
        expected: expected.toFixed(1),
      }),
    )
    .join("; ");
  return [
    make("h2", {}, msg("The dice, with a line at what the odds expect")),
    makeSvg(
      "svg",
      { viewBox: `0 0 ${WIDTH} 100`, role: "img", "aria-label": summary },
      ...dice.flatMap(([, seen, expected], at) => [
        makeSvg("rect", {
          x: step * (at + 0.25),
          y: y(seen),
          width: step / 2,
          height: 80 - y(seen),
          rx: 3,
          fill: "#9a7fd1",
        }),
        makeSvg("path", {
          d: `M${step * (at + 0.15)} ${y(expected)}h${step * 0.7}`,
          stroke: "#d98a00",
          "stroke-width": 2,
        }),
        label(step * (at + 0.5), 94, `${faces[at]}: ${seen}×`),
      ]),
    ),
  ];
}

/**
 * Each line has its own dashes, and its name at its end.
 * @param {Race} race
 */
export function raceChart({ names, wins, dates }) {
  const most = Math.max(1, ...wins.flat());
  /** @param {number} count */
  const y = (count) => 130 - (115 * count) / most;
  const right = WIDTH - 110;
  let lastLabel = 0;
  const lines = wins.flatMap((line, at) => {
    const points = line.map((count, step) => `${10 + (step * (right - 10)) / (line.length - 1)},${y(count)}`);
    const look = {
      fill: "none",
      stroke: RACE_COLOURS[at],
      "stroke-width": 2.5,
      "stroke-dasharray": at ? `${14 / at} 3` : "",
    };
    const total = line[line.length - 1];
    lastLabel = Math.max(lastLabel + 13, y(total) + 4);
    const name = label(right + 6, lastLabel, `${[...names[at]].slice(0, 12).join("")}: ${total}`, "start");
    return [makeSvg("polyline", { points: points.join(" "), ...look }), name];
  });
  const bottom = Math.max(146, lastLabel);
  const box = {
    viewBox: `0 0 ${WIDTH} ${bottom + 6}`,
    role: "img",
    class: "chart",
    "aria-label": msg("Wins over time"),
  };
  const axis = [label(10, 146, dates[0], "start"), label(right, 146, dates[1], "end")];
  return [make("h3", {}, msg("Wins over time")), makeSvg("svg", box, ...lines, ...axis)];
}
