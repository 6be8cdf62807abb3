import { PacketLengths } from './packet-lengths';

const ping = Buffer.from([0xc0, 0]);
const fitting = Buffer.concat([Buffer.from([0x30, 0xc8, 0x01]), Buffer.alloc(200, 0xff)]);
const headerOf50Megabytes = Buffer.from([0x30, 0x80, 0x80, 0x80, 0x19]);

test('a length is known from the header alone, wherever the stream is cut', () => {
  const stream = Buffer.concat([ping, fitting, ping, headerOf50Megabytes]);
  for (let cut = 0; cut < stream.length; cut++) {
    const lengths = new PacketLengths(200);
    expect(lengths.findOversized(stream.subarray(0, cut))).toBeUndefined();
    expect(lengths.findOversized(stream.subarray(cut))).toEqual({
      length: 50 * 2 ** 20,
      before: Math.max(207 - cut, 0),
    });
  }
});

test('one byte over the limit is too long', () => {
  expect(new PacketLengths(199).findOversized(fitting)).toEqual({ length: 200, before: 0 });
});
