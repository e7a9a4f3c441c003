// A Pico 2 in rp2350js, for pico2.py: node pico2.js FILE.uf2
// Each line of input is {ms, send, resets}, and is answered with {ms, received}. Bytes are in hex.

import { createInterface } from "node:readline";
import { RP2350, USBCDC } from "rp2350js";

const FLASH = 0x10000000;
const ROM_TABLE = 0x14;
const FOR_SECURE_ARM = 0x4;
const FORCE_OFF = 0x04;
const SECOND_CORE = 1 << 24;
const RANDOM_BIT = 0x20;
const NANOS_A_CYCLE = 1e9 / 150e6;
const silent = { debug() {}, info() {}, warn() {}, error() {} };
const bitsIn = (number) => number.toString(2).replaceAll("0", "").length;

// The address of one of the boot ROM's functions, by its two letters.
function romFunction(chip, letters) {
  const wanted = letters.charCodeAt(0) | (letters.charCodeAt(1) << 8);
  for (let at = chip.readUint16(ROM_TABLE); chip.readUint16(at); at += 4 + 2 * bitsIn(chip.readUint16(at + 2))) {
    const flags = chip.readUint16(at + 2);
    if (chip.readUint16(at) === wanted && flags & FOR_SECURE_ARM) {
      return chip.readUint16(at + 4 + 2 * bitsIn(flags & (FOR_SECURE_ARM - 1))) & ~1;
    }
  }
  throw new Error(`the boot ROM has no ${letters}`);
}

// MicroPython's soft reset restarts the second core, and waits for its ROM to answer with a 0. The emulator's power
// switches lack that core, so it is answered for, and never run.
function standInForSecondCore(chip) {
  const switches = chip.peripherals[0x40018];
  switches.writeUint32 = (offset, value) => {
    if (offset !== FORCE_OFF) return;
    if (switches.frceOff & ~value & SECOND_CORE) chip.sio.sioCore[0].rxFIFO.push(0);
    switches.frceOff = value;
  };
}

// The dice come from the ring oscillator's noise. The emulator has no such part, and would roll only ones.
function standInForRingOscillator(chip) {
  let state = 1;
  const noise = () => (state = (state * 48271) % 0x7fffffff) & 1;
  chip.peripherals[0x400e8] = {
    readUint32: (offset) => (offset === RANDOM_BIT ? noise() : 0xffffffff),
    writeUint32Atomic() {},
  };
}

class Pico2 {
  constructor(uf2, flash) {
    this.chip = new RP2350({ coreArch: "arm" });
    this.chip.logger = silent;
    this.chip.loadFirmware(uf2);
    if (flash) this.chip.flash.set(flash);
    for (const pin of this.chip.gpio) pin.setInputValue(true); // no button is pressed
    standInForSecondCore(this.chip);
    standInForRingOscillator(this.chip);
    this.erase = romFunction(this.chip, "RE");
    this.program = romFunction(this.chip, "RP");
    this.received = [];
    this.toSend = [];
    this.usb = new USBCDC(this.chip.usbCtrl);
    this.usb.onSerialData = (data) => this.received.push(...data);
    this.usb.onDeviceConnected = () => (this.isConnected = true);
  }

  // The emulator's flash cannot be written, so the ROM's two functions for that are carried out here.
  writeFlash(core) {
    const { chip } = this;
    const [offset, second, third] = core.regs.r;
    if (core.regs.pc === this.erase) chip.flash.fill(0xff, offset, offset + second);
    else for (let at = 0; at < third; at++) chip.flash[offset + at] &= chip.readUint8(second + at);
    core.regs.pc = core.regs.r[14] & ~1;
  }

  // The emulator's ADR.W does not round the program counter down to a word.
  step() {
    const { chip } = this;
    const { regs } = chip.armCore0;
    const { pc } = regs;
    if (pc === this.erase || pc === this.program) this.writeFlash(chip.armCore0);
    const first = pc & 2 && pc >>> 28 === FLASH >>> 28 ? chip.flash16[(pc - FLASH) >> 1] & 0xfbff : 0;
    const target = first === 0xf20f || first === 0xf2af ? (chip.readUint16(pc + 2) >> 8) & 15 : -1;
    const cycles = chip.armCore0.executeInstruction();
    if (target >= 0 && regs.pc === pc + 4) regs.r[target] -= 2;
    chip.clock.tick(cycles * NANOS_A_CYCLE);
  }

  // A sleeping core wakes only at one of the clock's alarms, so the time until then is skipped.
  run(ms) {
    while (this.isConnected && this.toSend.length && !this.usb.txFIFO.full)
      this.usb.sendSerialByte(this.toSend.shift());
    const { clock, armCore0 } = this.chip;
    const end = clock.nanos + ms * 1e6;
    while (clock.nanos < end) {
      if (!armCore0.waiting) this.step();
      else clock.tick(Math.max(NANOS_A_CYCLE, Math.min(clock.nanosToNextAlarm || Infinity, end - clock.nanos)));
    }
  }
}

const uf2 = process.argv[2];
let pico = new Pico2(uf2);
for await (const line of createInterface({ input: process.stdin })) {
  const { ms, send, resets } = JSON.parse(line);
  if (resets) pico = new Pico2(uf2, pico.chip.flash);
  if (pico.isConnected) pico.toSend.push(...Buffer.from(send, "hex"));
  pico.run(ms);
  const received = Buffer.from(pico.received.splice(0)).toString("hex");
  console.log(JSON.stringify({ ms: pico.chip.clock.nanos / 1e6, received }));
}
