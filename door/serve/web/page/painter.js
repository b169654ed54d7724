// Draws a terminal as a VGA card would. The whole screen is scaled as one picture, so blocks join at any size.

import { COLUMNS, ROWS, SILVER } from './terminal.js';

const WIDE = 8, HIGH = 16, WIDTH = COLUMNS * WIDE, HEIGHT = ROWS * HIGH, MOST_SCALE = 6;

const PALETTE = '000 a00 0a0 a50 00a a0a 0aa aaa 555 f55 5f5 ff5 55f f5f 5ff fff'.split(' ').map(colour =>
  new Uint32Array(Uint8Array.from(colour + 'f', digit => parseInt(digit, 16) * 17).buffer)[0]);

const surface = (width, height) =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', { willReadFrequently: true });

// loadFont returns each character's rows of dots.
export async function loadFont() {
  const answer = await fetch('font/vga.hex');
  if (!answer.ok) throw new Error(answer.statusText);
  return new Map([...(await answer.text()).matchAll(/(\w+):(\w+)/g)].map(([, code, rows]) =>
    [String.fromCodePoint(parseInt(code, 16)), rows.match(/../g).map(row => parseInt(row, 16))]));
}

// borrow makes a glyph from the system's fonts, for a letter that ours lacks.
function borrow(char) {
  const pen = surface(WIDE, HIGH), rows = Array(HIGH).fill(0);
  pen.font = 'bold 13px monospace';
  pen.fillText(char, 0, 12, WIDE);
  const dots = pen.getImageData(0, 0, WIDE, HIGH).data;
  for (let i = 0; i < WIDE * HIGH; i++) if (dots[4 * i + 3] > 100) rows[i >> 3] |= 0x80 >> i % WIDE;
  return rows;
}

export class Painter {
  constructor(canvas, font) {
    Object.assign(this, { canvas, font, small: surface(WIDTH, HEIGHT), image: new ImageData(WIDTH, HEIGHT) });
    this.dots = new Uint32Array(this.image.data.buffer);
  }

  paint(terminal) {
    terminal.rows.forEach((row, y) => row.forEach((cell, x) => this.cell(x, y, cell)));
    for (let row = HIGH - 3; terminal.cursor && row < HIGH - 1; row++) {
      const at = (terminal.y * HIGH + row) * WIDTH + terminal.x * WIDE;
      this.dots.fill(PALETTE[SILVER], at, at + WIDE);
    }
    this.small.putImageData(this.image, 0, 0);
    // Whole multiples keep the dots even, and the browser smooths only the last small step down.
    const { canvas } = this, scale = Math.min(MOST_SCALE, Math.ceil(canvas.clientHeight * devicePixelRatio / HEIGHT) || 1);
    if (canvas.width !== WIDTH * scale) Object.assign(canvas, { width: WIDTH * scale, height: HEIGHT * scale });
    const pen = canvas.getContext('2d');
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.small.canvas, 0, 0, canvas.width, canvas.height);
  }

  cell(x, y, { char, fg, bg }) {
    if (!this.font.has(char)) this.font.set(char, borrow(char));
    this.font.get(char).forEach((bits, row) => {
      const at = (y * HIGH + row) * WIDTH + x * WIDE;
      for (let i = 0; i < WIDE; i++) this.dots[at + i] = PALETTE[bits & 0x80 >> i ? fg : bg];
    });
  }
}
