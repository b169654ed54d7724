// The WebSocket to the door. It calls again after a drop, but not after a visit has ended. call.go is its other end.

const ENDED = 1000, RESTARTING = 1012, REFUSED = 1013;
const MOST_BYTES = 4096;
const OPENING_MS = 15000, SILENCE_MS = 50000, LONGEST_WAIT_MS = 15000;

export class Line {
  failures = 0;

  // events has: query(), opened(), text(string), signedIn(), and closed(why, willRetry).
  constructor(events) {
    this.events = events;
    addEventListener('online', () => { if (this.retrying) this.call(); });
  }

  hangUp() {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = this.attempt = this.retrying = null;
  }

  async call() {
    this.hangUp();
    const attempt = this.attempt = {}, query = await this.events.query().catch(() => null);
    if (attempt !== this.attempt) return;
    if (query === null) return this.retry('The game cannot be reached.');
    const socket = this.socket = new WebSocket(new URL('play' + query, location).href.replace(/^http/, 'ws'));
    const decoder = new TextDecoder();
    let opened = false;
    const expect = ms => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => socket.onclose({}), ms);
    };
    expect(OPENING_MS);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      opened = true;
      this.doubted = false;
      this.events.opened();
    };
    socket.onmessage = ({ data }) => {
      expect(SILENCE_MS);
      if (data === 'alive') this.failures = 0;
      else if (data === 'signed-in') this.events.signedIn();
      else this.events.text(decoder.decode(data, { stream: true }));
    };
    socket.onclose = ({ code, reason }) => {
      if (!opened) this.askWhy();
      else if (code === ENDED) this.stop('The call has ended.');
      else if (code === REFUSED) this.stop(reason);
      else if (code === RESTARTING) this.retry('The server has stopped. Everything is saved.');
      else this.retry('The connection dropped. Everything is saved.');
    };
  }

  // askWhy finds out whether the server is there. It takes two such answers, since it may only just have started.
  async askWhy() {
    this.hangUp();
    const attempt = this.attempt = {};
    const why = await fetch('play', { method: 'POST', signal: AbortSignal.timeout(OPENING_MS) })
      .then(answer => [403, 426].includes(answer.status) ? answer.text() : '').catch(() => '');
    if (attempt !== this.attempt) return;
    if (!why) this.retry('The game cannot be reached.');
    else if (this.doubted) this.stop(why);
    else this.call();
    this.doubted = Boolean(why);
  }

  stop(why) {
    this.hangUp();
    this.events.closed(why, false);
  }

  // retry waits longer each time, and by chance, so that a restarted server is not called by everyone at once.
  retry(why) {
    this.hangUp();
    this.retrying = true;
    this.timer = setTimeout(() => this.call(), Math.min(LONGEST_WAIT_MS, 500 * 2 ** this.failures++) * (1 + Math.random()) / 2);
    this.events.closed(why, true);
  }

  send(keys) {
    const bytes = new TextEncoder().encode(keys);
    for (let at = 0; at < bytes.length && this.socket?.readyState === WebSocket.OPEN; at += MOST_BYTES) {
      this.socket.send(bytes.subarray(at, at + MOST_BYTES));
    }
  }
}
