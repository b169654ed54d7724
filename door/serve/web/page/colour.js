// The door in colour, played by keyboard, mouse or finger.

import { KEYS, control, isTable, shownKeys, tableKeys } from './keys.js';
import { Painter, loadFont } from './painter.js';
import { COLUMNS, ROWS, Terminal } from './terminal.js';

const byId = id => document.getElementById(id);
// A click so soon after the window came forward was only meant to bring it there.
const FOCUS_MS = 300;
// The hidden field always holds this, because a phone reports no Backspace in an empty one.
const FILLER = '  ';

export class ColourView {
  root = byId('colour');
  canvas = byId('screen');
  field = byId('typing');
  touch = matchMedia('(pointer: coarse)');
  terminal = new Terminal();
  keys = [];

  constructor(send) {
    this.send = send;
    this.listenToKeyboard();
    this.listenToScreen();
    this.listenToButtons();
    new ResizeObserver(() => this.painter?.paint(this.terminal)).observe(this.canvas);
  }

  // prepare returns the query with which to call.
  async prepare() {
    this.painter ??= new Painter(this.canvas, await loadFont());
    return '';
  }

  begin() {
    this.terminal = new Terminal();
    if (!this.touch.matches) this.field.focus();
  }

  end() {
    this.terminal.cursor = false;
    this.write('');
  }

  write(text) {
    const { terminal } = this;
    terminal.write(text);
    this.keys = shownKeys(terminal);
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      this.painter?.paint(this.terminal);
      this.canvas.textContent = this.terminal.rows.map((_, y) => this.terminal.line(y)).join('\n');
    });
    this.offerKeys();
    const wantsText = terminal.cursor && !isTable(terminal);
    if (this.touch.matches && wantsText !== this.wantedText) wantsText ? this.field.focus() : this.field.blur();
    byId('keyboard').classList.toggle('wanted', this.wantedText = wantsText);
  }

  // offerKeys repeats the screen's keys as buttons that are large enough for a finger.
  offerKeys() {
    const labelled = this.keys.filter(key => key.label && !key.inProse);
    const offered = labelled.filter(key => !labelled.some(other => other.name === key.name && other.y > key.y));
    const words = JSON.stringify(offered.map(key => [key.name, key.label]));
    if (words === this.offered) return;
    this.offered = words;
    const few = offered.length < 12;
    byId('shown').replaceChildren(...offered.map(({ name, label, sends }) => {
      const button = Object.assign(document.createElement('button'), { type: 'button', onclick: () => this.press(sends) });
      const rest = name.length === 1 && label.startsWith(name) ? label.slice(1) : ' ' + label;
      button.append(Object.assign(document.createElement('b'), { textContent: name }), rest);
      button.classList.toggle('wide', few || name.length + rest.length > 11);
      return button;
    }));
  }

  press(keys) {
    this.field.value = this.typed = FILLER;
    this.send(keys);
  }

  listenToKeyboard() {
    const { field } = this;
    field.value = this.typed = FILLER;
    addEventListener('keydown', event => {
      const keys = !this.root.hidden && !event.isComposing && this.keysOf(event);
      if (!keys) return;
      event.preventDefault();
      this.press(keys);
    });
    // A phone's keyboard names no keys, and may rewrite a word. So the change in the field is sent.
    field.addEventListener('input', event => {
      const before = [...this.typed], now = [...field.value];
      let same = 0;
      while (same < before.length && before[same] === now[same]) same++;
      this.send(KEYS.Backspace.repeat(before.length - same) + now.slice(same).join(''));
      this.typed = field.value;
      if (!event.isComposing) this.press('');
    });
    field.addEventListener('compositionend', () => setTimeout(() => this.press('')));
    field.addEventListener('focus', () => field.setSelectionRange(field.value.length, field.value.length));
    addEventListener('paste', event => {
      if (this.root.hidden) return;
      event.preventDefault();
      // Anywhere but in a field, each letter would be a command.
      if (this.terminal.cursor) this.press(event.clipboardData.getData('text').trim().replace(/\p{Cc}+/gu, ' '));
    });
  }

  // keysOf returns what a key sends, or nothing if it is the browser's.
  keysOf({ key, target, ctrlKey, altKey, metaKey, shiftKey }) {
    if (target.closest?.('a, button') && (key === 'Enter' || key === ' ')) return '';
    if (ctrlKey && !altKey) return /^[uz]$/i.test(key) ? control(key) : '';
    if (metaKey || altKey && !ctrlKey) return '';
    if (key === 'Tab') return this.terminal.cursor && (shiftKey ? '\x1b[Z' : KEYS.Tab); // elsewhere it leads out to the links
    return KEYS[key] ?? ([...key].length === 1 && target !== this.field ? key : ''); // the field reports its own letters
  }

  // keysAt returns what a click sends. A finger may miss by a little.
  keysAt({ offsetX, offsetY }) {
    const x = offsetX / this.canvas.clientWidth * COLUMNS, y = offsetY / this.canvas.clientHeight * ROWS;
    const miss = key => Math.max(0, key.from - x, x - key.to) / 2 + Math.max(0, key.y - y, y - key.y - 1);
    const [nearest] = this.keys.filter(key => miss(key) <= (this.touch.matches ? 0.5 : 0)).sort((a, b) => miss(a) - miss(b));
    return nearest?.sends ?? tableKeys(this.terminal, Math.floor(y));
  }

  listenToScreen() {
    const { canvas } = this;
    let focusedAt = -Infinity, onlyFocus = false;
    addEventListener('focus', event => { focusedAt = event.timeStamp; });
    canvas.addEventListener('pointerdown', event => {
      onlyFocus = event.pointerType === 'mouse' && (!document.hasFocus() || event.timeStamp - focusedAt < FOCUS_MS);
    });
    canvas.addEventListener('mousemove', event => canvas.classList.toggle('over-key', Boolean(this.keysAt(event))));
    canvas.addEventListener('click', event => {
      const keys = onlyFocus ? '' : this.keysAt(event);
      if (keys) this.press(keys);
      if (!this.touch.matches || !keys && this.terminal.cursor) this.raiseKeyboard();
    });
  }

  // raiseKeyboard also works on a field that has the focus, but whose keyboard was put away.
  raiseKeyboard() {
    this.field.blur();
    this.field.focus();
  }

  listenToButtons() {
    // A phone's keyboard would close if a button took the focus.
    this.root.addEventListener('mousedown', event => { if (this.touch.matches) event.preventDefault(); });
    for (const button of this.root.querySelectorAll('[data-key]')) button.onclick = () => this.press(KEYS[button.dataset.key]);
    byId('keyboard').onclick = () => this.raiseKeyboard();
  }
}
