// Loaded into each process under test, so that the product itself needs no test mode.
const { Settings } = require('luxon');

let offsetMs = 0;
Settings.now = () => Date.now() + offsetMs;

process.on('message', (message) => {
  offsetMs = message.offsetMs;
  process.send('clock set');
});
// Nothing that a test started may outlive it.
process.on('disconnect', () => process.exit(1));
