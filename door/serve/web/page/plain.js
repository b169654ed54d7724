// The door as lines and prompts: a log that a screen reader announces, and an ordinary field.

import { KEYS } from './keys.js';

const byId = id => document.getElementById(id);
const MOST_LINES = 1000;
// The prompts of door/lobby.go that ask for a password.
const SECRET = /^(Password|Once more):/;
// The door echoes a line a letter at a time. A reader should hear only how it ends.
const SETTLE_MS = 80;

export class PlainView {
  root = byId('plain');
  log = byId('log');
  field = byId('answer');
  text = '';

  constructor(send) {
    const press = keys => {
      send(keys);
      this.field.value = '';
      this.field.focus();
    };
    byId('ask').onsubmit = event => {
      event.preventDefault();
      press(this.field.value.replace(/\p{Cc}/gu, ' ') + KEYS.Enter);
    };
    byId('back').onclick = () => press(KEYS.Escape);
    this.field.onkeydown = event => { if (event.key === 'Escape') press(KEYS.Escape); };
  }

  // prepare returns the query with which to call. It has the columns that fit.
  async prepare() {
    const pen = document.createElement('canvas').getContext('2d'), style = getComputedStyle(this.log);
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    const columns = (this.log.clientWidth - 2 * parseFloat(style.paddingLeft)) / pen.measureText('0').width;
    return '?plain=' + Math.max(20, Math.min(80, Math.floor(columns)));
  }

  begin() {
    this.text = '';
    this.field.focus();
  }

  end() {}

  write(text) {
    for (const char of text) {
      if (char === '\b') this.text = this.text.replace(/.$/u, '');
      else if (char !== '\r') this.text += char;
    }
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.show(), SETTLE_MS);
  }

  show() {
    const { log } = this, lines = this.text.split('\n');
    byId('prompt').textContent = this.text = lines.pop();
    const type = SECRET.test(this.text) ? 'password' : 'text';
    if (type === 'text' && this.field.type !== type) this.field.value = ''; // or a half-typed password would show
    this.field.type = type;
    log.append(...lines.map(line => Object.assign(document.createElement('div'), { textContent: line })));
    while (log.childElementCount > MOST_LINES) log.firstChild.remove();
    log.scrollTop = log.scrollHeight;
  }
}
