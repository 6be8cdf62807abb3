import { once } from 'node:events';
import { connect } from 'node:net';
import { devices, topics } from '@fairlead/contracts';
import { eventually, mosquittoPub } from '@fairlead/testing';
import fc from 'fast-check';
import { generate, parser } from 'mqtt-packet';
import { fleet, given, mqttUrl, post, valuesOf } from './set-up';

/** A client that sends exactly what it is told to, all at once. */
function bareClient(username, packets, { protocolVersion = 5, keepalive = 0 } = {}) {
  const socket = connect(Number(new URL(mqttUrl).port), '127.0.0.1').on('error', () => undefined);
  const heard = [];
  const reader = parser({ protocolVersion }).on('packet', (packet) => heard.push(packet));
  socket.on('data', (chunk) => reader.parse(chunk));
  const send = (...each) =>
    socket.write(Buffer.concat(each.map((one) => (Buffer.isBuffer(one) ? one : generate(one, { protocolVersion })))));
  send({ cmd: 'connect', protocolVersion, clientId: '', username, keepalive }, ...packets);
  return { socket, heard, send, closed: new Promise((resolve) => socket.once('close', resolve)) };
}

const message = (payload, rest = {}) => ({ cmd: 'publish', topic: topics.telemetry, payload, qos: 0, ...rest });

describe('the endpoint', () => {
  test('speaks MQTT 3.1, 3.1.1 and 5 with mosquitto_pub, at every QoS', async () => {
    const logger = await fleet.logger();
    const to = ['-h', '127.0.0.1', '-p', new URL(mqttUrl).port, '-t', 'v2/t'];
    for (const version of ['mqttv31', 'mqttv311', 'mqttv5']) {
      for (const qos of ['0', '1', '2']) {
        await mosquittoPub(...to, '-V', version, '-q', qos, '-u', logger.device.token, '-m', `{"${version}":${qos}}`);
      }
      await eventually(async () => expect(valuesOf(await logger.readings(version)).sort()).toEqual([0, 1, 2]));
      await expect(mosquittoPub(...to, '-V', version, '-u', 'wrong', '-m', '{}')).rejects.toThrow(/not authori[sz]ed/i);
    }
  });

  test('tells a client of MQTT 5 its limits, and why it is cut off', async () => {
    const { id, token } = await fleet.device();
    const endOf = async ({ closed, heard }) => closed.then(() => heard.at(-1));
    const [silent, aliased, oversized, revoked] = [
      bareClient(token, [], { keepalive: 1 }),
      bareClient(token, [message('{}', { properties: { topicAlias: 1 } })]),
      bareClient(token, [Buffer.from([0x32, 0x80, 0x80, 0x80, 0x19])]),
      bareClient(token, []),
    ];
    expect(await Promise.all([silent, aliased, oversized].map(endOf))).toMatchObject(
      [0x8d, 0x94, 0x95].map((reasonCode) => ({ cmd: 'disconnect', reasonCode })),
    );
    await eventually(() => expect(revoked.heard).toHaveLength(1));
    await given.admin.call(devices.revokeToken, { id });
    await revoked.closed;
    expect(revoked.heard).toMatchObject([
      { properties: { assignedClientIdentifier: expect.any(String), receiveMaximum: 200, maximumPacketSize: 263_168 } },
      { cmd: 'disconnect', reasonCode: 0x87 },
    ]);
  });

  test('stores a message at QoS 2 once, and what a device sends before it is greeted and then hangs up', async () => {
    const logger = await fleet.logger();
    const exactlyOnce = (n, dup) => message(`{"n":${n}}`, { qos: 2, messageId: 7, dup });
    const { heard, send, socket } = bareClient(logger.device.token, [exactlyOnce(1, false), exactlyOnce(1, true)]);
    await eventually(() => expect(heard).toHaveLength(2));
    send(exactlyOnce(1, true), { cmd: 'pubrel', messageId: 7 }, exactlyOnce(2, false));
    await eventually(() =>
      expect(heard.map(({ cmd }) => cmd)).toEqual(['connack', 'pubrec', 'pubrec', 'pubcomp', 'pubrec']),
    );
    socket.destroy();

    bareClient(logger.device.token, [message('{"n":3}'), { cmd: 'disconnect' }], { protocolVersion: 4 }).socket.end();
    await eventually(async () => expect(valuesOf(await logger.readings())).toEqual([1, 2, 3]));
  });

  test('outlives broken packets of every type', async () => {
    const logger = await fleet.logger();
    const packets = fc.sample(fc.tuple(fc.nat(255), fc.uint8Array({ maxLength: 12 })), { seed: 7, numRuns: 150 });
    for (const [index, [first, body]] of packets.entries()) {
      const broken = Buffer.from([index % 3 ? first : [0x32, 0x82, 0xa2, 0x62][index % 4], body.length, ...body]);
      const { socket, closed } = bareClient(logger.device.token, [broken], { protocolVersion: 4 + (index % 2) });
      socket.end();
      await closed;
    }
    await logger.publishes({ rpm: 720 });
    expect(await logger.readings('rpm')).toHaveLength(1);
  });

  test("takes ThingsBoard's short topics and attributes, and answers what its clients ask", async () => {
    const gateway = await fleet.logger({}, { protocolVersion: 5 });
    const pump = await fleet.logger({ gatewayId: gateway.id, alias: 'Pump' });
    const sent = { 'v2/t': { a: 1 }, 'v2/t/j': { b: 2 }, 'v2/a': { c: '1.10' }, [topics.attributes]: { d: true } };
    for (const [topic, values] of Object.entries(sent)) await gateway.publishes(values, topic);
    await gateway.publishes({ Pump: { model: 'X5' } }, 'v1/gateway/attributes');
    expect((await post(gateway.device.token, 'attributes', '{"serial":"0042"}')).status).toBe(200);
    expect(await gateway.latest()).toEqual({ a: 1, b: 2, c: '1.10', d: true, serial: '0042' });
    expect(await pump.latest()).toEqual({ model: 'X5' });

    await gateway.client.subscribeAsync(['v1/devices/me/rpc/response/+', 'v2/a/res/+']);
    async function ask(topic, question) {
      const [[on, answer]] = await Promise.all([once(gateway.client, 'message'), gateway.publishes(question, topic)]);
      return [on, JSON.parse(answer)];
    }
    expect(await ask('v1/devices/me/rpc/request/1', { method: 'getSessionLimits' })).toMatchObject([
      'v1/devices/me/rpc/response/1',
      { maxPayloadSize: 262_144, rateLimits: {} },
    ]);
    expect(await ask('v2/a/req/2', { sharedKeys: 'interval' })).toEqual(['v2/a/res/2', {}]);
    expect(await gateway.problems()).toEqual([]);
  });
});
