// Carries bytes between a serial port and the worker, and opens the port again whenever it comes back.

import { hearing, tell } from "./line.js";

const PICO = { usbVendorId: 0x2e8a, usbProductId: 0x0005 };
const LOOK_MS = 700;
let link = null;

export const isConnected = () => link !== null;

async function carry(mine, port) {
  const writer = port.writable.getWriter();
  mine.reader = port.readable.getReader();
  hearing.serial = (bytes) => writer.write(bytes).catch(() => {});
  tell("plugged", true);
  try {
    for (let read = await mine.reader.read(); !read.done; read = await mine.reader.read()) tell("serial", read.value);
  } catch {
    // it was unplugged
  }
  hearing.serial = () => {};
  mine.reader.releaseLock();
  writer.releaseLock();
  await port.close().catch(() => {});
}

const opened = (port) => port.open({ baudRate: 115200, bufferSize: 16384 }).then(() => port);

async function follow(mine, first) {
  for (let port = first; link === mine;) {
    if (port) await carry(mine, port);
    if (link !== mine) return;
    if (port) tell("plugged", false);
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    const allowed = link === mine ? await navigator.serial.getPorts() : [];
    port = await Promise.any(allowed.slice(-1).map(opened)).catch(() => null);
  }
}

export async function connect() {
  const port = await navigator.serial.requestPort({ filters: [PICO] }).catch(() => {
    throw new Error(
      "no Pico was chosen. If none was listed: a new one needs MicroPython, and some cables carry no data",
    );
  });
  await opened(port).catch(() => {
    throw new Error("the port does not open. Close any other program that uses it; on Linux, join the group dialout");
  });
  tell("real", true);
  follow((link = {}), port);
}

export function disconnect() {
  link.reader?.cancel().catch(() => {});
  link = null;
  tell("real", false);
}

hearing.serial = () => {};
