import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { pack, unpack } from './packing';
import { DEFLATE_DICTIONARY } from './deflate-dictionary';

const json = JSON.stringify({ lines: [{ itemName: 'Ölfilter 过滤器', quantity: '10', unitPrice: '12.00' }] });

test('what is packed unpacks, and so does an answer that was only deflated', () => {
  expect([unpack(pack(json)), unpack(deflateRawSync(json))]).toEqual([json, json]);
});

test('the dictionary is the one that stored events were packed with', () => {
  expect(createHash('sha256').update(DEFLATE_DICTIONARY).digest('base64url')).toBe(
    '73LaqOCdYgvXJdgulZ9_TZ37gcmzLuDZwEpbkwqEuFA',
  );
});
