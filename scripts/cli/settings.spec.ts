import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { parse } from 'yaml';
import { readSettings, settingNames } from './settings';

const read = (file) => readFileSync(join(__dirname, '../..', file), 'utf8');

test('Compose passes every setting on to every part, but for those that the image fixes', () => {
  const { services } = parse(read('docker-compose.yml'), { merge: true });
  const parts = Object.values(services).filter(({ image }) => image === 'fairlead');

  expect(parts).toHaveLength(10);
  for (const { environment } of parts) {
    const notPassed = settingNames.filter((name) => !environment[name]?.startsWith(`\${${name}:`));
    expect(notPassed).toEqual(['HOST', 'PORT', 'FAIRLEAD_DATA_DIR']);
  }
});

test('every package runs on every version of Node that engines names', () => {
  const { node } = JSON.parse(read('package.json')).engines;
  const packages = Object.entries(JSON.parse(read('package-lock.json')).packages);
  // A range such as "20 || 22 || >=24" is met by its parts.
  const fits = (needed) => node.split('||').every((range) => subset(range, needed));

  expect(
    packages
      .filter(([, { engines, optional }]) => !optional && engines?.node && !fits(engines.node))
      .map(([name]) => name),
  ).toEqual([]);
});

test('each node of NATS must be an address', () => {
  expect(() => readSettings({ NATS_URL: 'tls://one:4222,two:4222' })).toThrow('NATS_URL: Give nats://');
});

test("the bridge's filter is no shared subscription", () => {
  expect(readSettings({ MQTT_BRIDGE_TOPIC: '$share/fairlead/fleet/+/#' }).MQTT_BRIDGE_TOPIC).toBe('fleet/+/#');
});

test('the hosts that webhooks may reach are spelt as a URL spells them', () => {
  const hostsOf = (list) => readSettings({ WEBHOOK_ALLOWED_HOSTS: list }).WEBHOOK_ALLOWED_HOSTS;
  expect(hostsOf(' ERP.internal, 10.0.0.5:80,::1,[fd00:0::1]:8443,')).toEqual([
    'erp.internal',
    '10.0.0.5:80',
    '[::1]',
    '[fd00::1]:8443',
  ]);
  for (const wrong of ['https://erp.internal', '10.0.0.0/8', '*.internal']) {
    expect(() => hostsOf(wrong)).toThrow('Give names or addresses with no scheme or path');
  }
});
