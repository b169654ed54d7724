// A terminal that knows what ansi/render.go sends: CSI A-D, H, J, K, m and ?25.

export const COLUMNS = 80, ROWS = 24;
export const BLUE = 4, CYAN = 6, SILVER = 7, BRIGHT = 8, YELLOW = 11;

const TOKEN = /\x1b\[(\??)([\d;]*)([A-Za-z])|(\x1b(?:\[\??[\d;]*)?$)|[^]/gu;
const clamp = (n, size) => Math.max(0, Math.min(size - 1, n));

export class Terminal {
  constructor() {
    Object.assign(this, { x: 0, y: 0, fg: SILVER, bg: 0, cursor: false, unfinished: '' });
    this.clear();
  }

  blank() { return { char: ' ', fg: SILVER, bg: this.bg }; }

  clear() { this.rows = Array.from({ length: ROWS }, () => Array(COLUMNS).fill(this.blank())); }

  // line has one UTF-16 unit for each cell, so that its indexes are columns.
  line(y) { return this.rows[y].map(cell => cell.char.length > 1 ? '?' : cell.char).join(''); }

  write(text) {
    const tokens = (this.unfinished + text).matchAll(TOKEN);
    this.unfinished = '';
    for (const [char, mark, numbers, final, unfinished] of tokens) {
      if (unfinished) this.unfinished = unfinished;
      else if (mark) this.cursor = final === 'h';
      else if (final) this.control(final, numbers.split(';').map(Number));
      else if (char === '\r') this.x = 0;
      else if (char === '\n') this.y = clamp(this.y + 1, ROWS);
      else if (char >= ' ' && this.x < COLUMNS) this.rows[this.y][this.x++] = { char, fg: this.fg, bg: this.bg };
    }
  }

  control(final, numbers) {
    const n = numbers[0] || 1;
    switch (final) {
      case 'A': return this.move(this.x, this.y - n);
      case 'B': return this.move(this.x, this.y + n);
      case 'C': return this.move(this.x + n, this.y);
      case 'D': return this.move(this.x - n, this.y);
      case 'H': return this.move((numbers[1] || 1) - 1, n - 1);
      case 'J': return this.clear();
      case 'K': return this.rows[this.y].fill(this.blank(), this.x);
      case 'm': return numbers.forEach(code => this.colour(code));
    }
  }

  move(x, y) { [this.x, this.y] = [clamp(x, COLUMNS), clamp(y, ROWS)]; }

  colour(code) {
    if (code === 0) [this.fg, this.bg] = [SILVER, 0];
    else if (code === 1) this.fg |= BRIGHT;
    else if (code >= 30 && code <= 37) this.fg = this.fg & BRIGHT | code - 30;
    else if (code >= 40 && code <= 47) this.bg = code - 40;
  }
}
