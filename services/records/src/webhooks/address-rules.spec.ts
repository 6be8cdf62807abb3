import { faultOfAddress } from './address-rules';

const faultOf = (address, allowed = []) => faultOfAddress(new URL(address), allowed);

test.each([
  ...[
    '127.0.0.1',
    '127.1',
    '2130706433',
    '0x7f.0.0.1',
    '0177.0.0.1',
    '0.0.0.0',
    'localhost',
    'LOCALHOST.',
    'a.localhost',
  ],
  ...['10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.1', '169.254.0.1', '100.64.0.1', '198.18.0.1'],
  ...['192.0.2.1', '224.0.0.1', '240.0.0.1', '255.255.255.255'],
  ...['[::]', '[::1]', '[fe80::1]', '[fd00::1]', '[ff02::1]', '[2001:db8::1]'],
  ...['[::ffff:10.0.0.1]', '[::10.0.0.1]', '[64:ff9b::a00:1]', '[2002:a00:1::]'],
])('%s is not public', (host) => expect(faultOf(`https://${host}/hook`)).toBe('not-public'));

test.each(['172.15.255.255', '172.32.0.0', '[2a00::1]', 'example.com', 'localhost.example.com'])(
  '%s may be, and needs https',
  (host) => expect([faultOf(`https://${host}`), faultOf(`http://${host}`)]).toEqual([undefined, 'not-https']),
);

test('a listed host is let through, on the listed port if it has one, and no other host is', () => {
  const allowed = ['10.0.0.5', 'erp.internal', '10.0.0.6:443', '[fd00::1]'];
  const passing = ['http://10.0.0.5:8080', 'http://ERP.internal', 'https://10.0.0.6', 'http://[fd00:0::1]'];
  expect(passing.map((address) => faultOf(address, allowed))).toEqual(passing.map(() => undefined));
  expect(faultOf('https://10.0.0.6:8443', allowed)).toBe('not-public');
  expect(faultOf('https://10.0.0.50', allowed)).toBe('not-public');
  expect(faultOf('http://erp.internal.example.com', allowed)).toBe('not-https');
  expect(faultOf('https://erp.internal@10.0.0.7', allowed)).toBe('has-password');
});
