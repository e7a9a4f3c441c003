// Reads a photo, turns it and straightens it. Only pixels pass through a canvas, so nothing hidden in a file is kept.

import { UNITS } from "../board/geometry.js";
import { make } from "../common/dom.js";
import { known } from "../common/known.js";
import { msg } from "../common/words.js";
import { projection, proportionsOf } from "./perspective.js";

/** @import { Draft, Point } from "./draft.js" */

const LARGEST_MB = 40;
const MOST_MEGAPIXELS = 110;
const SIDE_OF_A_PHOTO = 2000; // pixels
const PIXELS_A_UNIT = 2; // once it is straight
const SHORTEST_SIDE = 100; // units
const MARGIN = 0.08; // round the corners that a photo begins with

/** @param {string} photo */
export const addressOf = (photo) => `data:image/jpeg;base64,${photo}`;

/** @type {(address: string) => Promise<HTMLImageElement>} */
const loaded = (address) =>
  new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () =>
      reject(new Error(msg("this browser cannot read that kind of picture. Save it as a JPEG or a PNG")));
    image.src = address;
  });

/** @type {(file: File) => Promise<string>} */
const asAnAddress = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
function whiteCanvas(width, height) {
  const pen = known(make("canvas", { width, height }).getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  return pen;
}

/** @param {CanvasRenderingContext2D} pen */
const jpegOf = (pen) => pen.canvas.toDataURL("image/jpeg", 0.8).split(",")[1];

/**
 * A browser turns a picture upright by what its file says.
 * @type {(file: File) => Promise<Partial<Draft>>}
 */
export async function readPhoto(file) {
  if (file.size > LARGEST_MB << 20) throw new Error(msg("a photo may have {most} MB at most", { most: LARGEST_MB }));
  const image = await loaded(await asAnAddress(file));
  if (image.width * image.height > MOST_MEGAPIXELS * 1e6) {
    throw new Error(msg("a photo may have {most} megapixels at most", { most: MOST_MEGAPIXELS }));
  }
  const scale = SIDE_OF_A_PHOTO / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const pen = whiteCanvas(width, height);
  pen.drawImage(image, 0, 0, width, height);
  const [near, far] = [MARGIN, 1 - MARGIN];
  /** @type {Point[]} */
  const corners = [
    [near * width, near * height],
    [far * width, near * height],
    [far * width, far * height],
    [near * width, far * height],
  ];
  return { photo: jpegOf(pen), width, height, corners };
}

/**
 * A quarter turn clockwise.
 * @type {(draft: Draft) => Promise<Partial<Draft>>}
 */
export async function turned({ photo, width, height, corners }) {
  const pen = whiteCanvas(height, width);
  pen.setTransform(0, 1, -1, 0, height, 0);
  pen.drawImage(await loaded(addressOf(photo)), 0, 0);
  const moved = known(corners).map(([x, y]) => /** @type {Point} */ ([height - y, x]));
  return { photo: jpegOf(pen), width: height, height: width, corners: [moved[3], ...moved.slice(0, 3)] };
}

/**
 * Between the four nearest pixels.
 * @type {(picture: ImageData, x: number, y: number, colour: number) => number}
 */
function levelAt({ data, width }, x, y, colour) {
  const above = 4 * (Math.floor(y) * width + Math.floor(x)) + colour;
  const below = above + 4 * width;
  const upper = data[above] + (x % 1) * (data[above + 4] - data[above]);
  const lower = data[below] + (x % 1) * (data[below + 4] - data[below]);
  return upper + (y % 1) * (lower - upper);
}

/** @type {(from: ImageData, corners: Point[], to: ImageData) => void} */
function project(from, corners, to) {
  const { across, down, origin } = projection(corners);
  for (let pixel = 0; pixel < to.width * to.height; pixel++) {
    const u = ((pixel % to.width) + 0.5) / to.width;
    const v = (Math.floor(pixel / to.width) + 0.5) / to.height;
    const depth = u * across[2] + v * down[2] + origin[2];
    const x = Math.min(from.width - 2, (u * across[0] + v * down[0] + origin[0]) / depth);
    const y = Math.min(from.height - 2, (u * across[1] + v * down[1] + origin[1]) / depth);
    for (let colour = 0; colour < 3; colour++) to.data[4 * pixel + colour] = levelAt(from, x, y, colour);
  }
}

/**
 * The part between the corners, as if seen from straight above.
 * @type {(draft: Draft) => Promise<Partial<Draft>>}
 */
export async function straightened({ photo, width, height, corners }) {
  const source = whiteCanvas(width, height);
  source.drawImage(await loaded(addressOf(photo)), 0, 0);
  const proportions = proportionsOf(known(corners), width, height);
  const [wide, high] = [proportions, 1 / proportions].map((share) =>
    Math.max(SHORTEST_SIDE, Math.round(UNITS * Math.min(1, share))),
  );
  const pen = whiteCanvas(wide * PIXELS_A_UNIT, high * PIXELS_A_UNIT);
  const straight = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  project(source.getImageData(0, 0, width, height), known(corners), straight);
  pen.putImageData(straight, 0, 0);
  return { photo: jpegOf(pen), width: wide, height: high, corners: null };
}
