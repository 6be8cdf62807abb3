// Loaded into each process under test, so that the product itself needs no test mode.
const { channel } = require('node:diagnostics_channel');
const { Settings } = require('luxon');

let offsetMs = 0;
Settings.now = () => Date.now() + offsetMs;

process.on('message', (message) => {
  if (message === 'wake') channel('fairlead.wake').publish({});
  else {
    offsetMs = message.offsetMs;
    channel('fairlead.clock.set').publish({});
  }
  process.send('done');
});
// Nothing that a test started may outlive it.
process.on('disconnect', () => process.exit(1));
