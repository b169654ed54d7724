// Joins the line to one of the two views, and works the buttons around them.

import { ColourView } from './colour.js';
import { Line } from './line.js';
import { PlainView } from './plain.js';

const byId = id => document.getElementById(id);
const send = keys => line.send(keys);
const colour = new ColourView(send), plain = new PlainView(send);
let view;

function tell(why, button) {
  byId('notice').classList.toggle('shown', Boolean(why));
  byId('why').textContent = why;
  Object.assign(byId('again'), { hidden: !button, textContent: button });
}

const line = new Line({
  query: () => view.prepare(),
  opened() {
    tell('', '');
    byId('sign-out').hidden = true;
    view.begin();
  },
  text: text => view.write(text),
  signedIn() { byId('sign-out').hidden = false; },
  closed(why, willRetry) {
    view.end();
    tell(willRetry ? why + ' Calling again…' : why, willRetry ? 'Call now' : 'Call again');
    if (!willRetry) byId('again').focus();
  },
});

function show(chosen) {
  view = chosen;
  for (const each of [colour, plain]) each.root.hidden = each !== view;
  byId('switch').textContent = view === plain ? 'Colour' : 'Plain text';
  line.call();
}

// The address holds the choice, so it can be bookmarked or sent to someone.
const viewInAddress = () => location.hash === '#plain' ? plain : colour;
addEventListener('hashchange', () => show(viewInAddress()));
byId('switch').onclick = () => { location.hash = view === plain ? '' : 'plain'; };
byId('again').onclick = () => line.call();
byId('sign-out').onclick = async () => {
  const answer = await fetch('sign-out', { method: 'POST' }).catch(() => null);
  if (!answer?.ok) return line.stop('You are still signed in, because the game could not be reached.');
  line.hangUp();
  location.reload(); // so that nothing of the visit stays on the page
};
// The Back button may bring the page back as it was left.
addEventListener('pagehide', () => line.stop('The call has ended.'));
addEventListener('pageshow', event => { if (event.persisted) line.call(); });
show(viewInAddress());
