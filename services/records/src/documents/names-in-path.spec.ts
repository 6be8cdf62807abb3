import { namesInPath } from './names-in-path';

test.each([
  ['ME1.pdf', ['ME1']],
  ['ME1-2_manual.pdf', ['ME1-2_manual', 'ME1-2', 'ME1']],
  ['Assets/601.01 Pump/scan.jpg', ['scan', '601.01 Pump', '601.01', '601', 'Assets']],
])('%s may name %j', (path, names) => expect(namesInPath(path)).toEqual(names));
