// What each key sends, and which keys a screen shows. The door draws every key, and nothing else that reads like one, in yellow.

import { BLUE, CYAN, ROWS, YELLOW } from './terminal.js';

// Esc goes as a whole sequence, so that the door need not wait to see what follows it.
export const KEYS = {
  Enter: '\r', Escape: '\x1b[27u', Backspace: '\x7f', Tab: '\t', Delete: '\x1b[3~',
  ArrowUp: '\x1b[A', ArrowDown: '\x1b[B', ArrowRight: '\x1b[C', ArrowLeft: '\x1b[D',
  Home: '\x1b[H', End: '\x1b[F', PageUp: '\x1b[5~', PageDown: '\x1b[6~',
};
const NAMED = { Enter: KEYS.Enter, Esc: KEYS.Escape, Tab: KEYS.Tab, Left: KEYS.ArrowLeft, Right: KEYS.ArrowRight,
  Up: KEYS.ArrowUp, Down: KEYS.ArrowDown };
const SHOWN = /\[(\S)\]|\[?\b(Enter|Esc|Tab|Left|Right|Up|Down|Ctrl-[A-Z]|[A-Z])\b\]?/g;

export const control = letter => String.fromCharCode(letter.toUpperCase().charCodeAt(0) & 31);

// panelRows is the rows of the open panel, or else all. Keys that show from beneath a panel do not work.
function panelRows(terminal) {
  const rowWith = corner => terminal.rows.findLastIndex(row => row.some(cell => cell.char === corner && cell.fg === CYAN));
  const top = rowWith('╔'), bottom = rowWith('╚');
  return top >= 0 && bottom > top ? [top, bottom] : [0, ROWS - 1];
}

// shownKeys lists the keys on the screen. Each has the cells of its label too, from one column up to another.
export function shownKeys(terminal) {
  const keys = [], [top, bottom] = panelRows(terminal), inPanel = bottom - top < ROWS - 1;
  for (let y = top; y <= bottom; y++) {
    const line = terminal.line(y), yellow = terminal.rows[y].map((cell, x) => cell.fg === YELLOW ? line[x] : ' ').join('');
    const inWord = match => match[0].length === 1 && /\w/.test(line[match.index + 1] ?? '');
    const matches = [...yellow.matchAll(SHOWN)].filter(match => !inWord(match));
    matches.forEach((match, i) => {
      const name = match[1] ?? match[2], end = match.index + match[0].length;
      const words = line.slice(end, matches[i + 1]?.index).split(/[─-▟]/)[0].trimEnd();
      const label = ((/^\w/.test(words) ? name : '') + words.trim().split('  ')[0]).replace(/^\W+$/, '');
      const sends = NAMED[name] ?? (name.startsWith('Ctrl-') ? control(name.at(-1)) : name);
      const inProse = y < bottom && inPanel && !match[0].startsWith('[');
      keys.push({ name, label, sends, inProse, y, from: match.index, to: end + words.length });
    });
  }
  return keys;
}

// isTable reports whether the cursor is only in a table's filter, which needs no keyboard until it is asked for.
export const isTable = terminal => terminal.cursor && terminal.line(terminal.y).includes('Type to find:');

// tableKeys is what a tap on a row sends: it moves the lightbar there, or chooses the row that has it.
export function tableKeys(terminal, y) {
  const [top] = panelRows(terminal), lit = terminal.rows.findIndex((row, i) => i > top && row[40].bg === BLUE);
  if (!isTable(terminal) || lit < 0 || y <= top || y >= terminal.y || !/\w/.test(terminal.line(y))) return '';
  return y === lit ? KEYS.Enter : (y < lit ? KEYS.ArrowUp : KEYS.ArrowDown).repeat(Math.abs(y - lit));
}
