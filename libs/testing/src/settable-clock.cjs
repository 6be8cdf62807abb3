// Loaded into each process under test, so that the product itself needs no test mode.
const { channel } = require('node:diagnostics_channel');
const { Settings } = require('luxon');

// These are kept, since Node 20 can lose the later subscribers of a channel that it has once collected.
const [wakeUps, clockSet] = [channel('fairlead.wake'), channel('fairlead.clock.set')];

let offsetMs = 0;
Settings.now = () => Date.now() + offsetMs;

process.on('message', (message) => {
  if (message === 'wake') wakeUps.publish({});
  else {
    offsetMs = message.offsetMs;
    clockSet.publish({});
  }
  process.send('done');
});
// Nothing that a test started may outlive it.
process.on('disconnect', () => process.exit(1));
