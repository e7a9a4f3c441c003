// Carries bytes between a serial port and the worker, and opens the port again whenever it comes back.

import { known } from "./common/known.js";
import { msg } from "./common/words.js";
import { hearing, tell } from "./net/line.js";

/** @typedef {{ reader?: ReadableStreamDefaultReader }} Link */

/** @type {{ reader?: ReadableStreamDefaultReader } | null} */
export let serial = null; // the link to a real board

const PICO = { usbVendorId: 0x2e8a, usbProductId: 0x0005 };
const LOOK_MS = 700;

/**
 * @param {Link} link
 * @param {SerialPort} port
 */
async function carry(link, port) {
  const writer = known(port.writable).getWriter();
  link.reader = known(port.readable).getReader();
  hearing.serial = (bytes) => writer.write(bytes).catch(() => {});
  tell("plugged", true);
  try {
    for (let read = await link.reader.read(); !read.done; read = await link.reader.read()) tell("serial", read.value);
  } catch {
    // it was unplugged
  }
  hearing.serial = () => {};
  link.reader.releaseLock();
  writer.releaseLock();
  await port.close().catch(() => {});
}

/** @param {SerialPort} port */
const opened = (port) => port.open({ baudRate: 115200, bufferSize: 16384 }).then(() => port);

/**
 * @param {Link} link  it is followed for as long as it is the page's link
 * @param {SerialPort | null} port
 */
async function follow(link, port) {
  while (serial === link) {
    if (port) await carry(link, port);
    if (serial !== link) return;
    if (port) tell("plugged", false);
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    const allowed = serial === link ? await navigator.serial.getPorts() : [];
    port = await Promise.any(allowed.slice(-1).map(opened)).catch(() => null);
  }
}

export async function connect() {
  const port = await navigator.serial.requestPort({ filters: [PICO] }).catch(() => {
    throw new Error(
      msg("no Pico was chosen. If none was listed: a new one needs MicroPython, and some cables carry no data"),
    );
  });
  await opened(port).catch(() => {
    throw new Error(
      msg("the port does not open. Close any other program that uses it; on Linux, join the group dialout"),
    );
  });
  tell("real", true);
  serial = {};
  follow(serial, port);
}

export function disconnect() {
  serial?.reader?.cancel().catch(() => {});
  serial = null;
  tell("real", false);
}

hearing.serial = () => {};
