import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { units } from '@fairlead/contracts';
import { freePort } from '@fairlead/servers';
import { eventually, FairleadProcess, Member, PASSWORD, scratchFolder } from '@fairlead/testing';

const administrator = { FAIRLEAD_ADMIN_EMAIL: 'admin@example.com', FAIRLEAD_ADMIN_PASSWORD: PASSWORD };
const started: FairleadProcess[] = [];
const folders: string[] = [];

afterEach(async () => {
  await Promise.all(started.splice(0).map((fairlead) => fairlead.stop()));
  await Promise.all(folders.splice(0).map((folder) => rm(folder, { recursive: true })));
});

/** Only its owner can enter a scratch folder, so under root this also proves that PostgreSQL needs no way in. */
async function start(settings = {}) {
  folders.push(await scratchFolder());
  const ports = { PORT: String(await freePort()), MQTT_PORT: String(await freePort()) };
  const env = { FAIRLEAD_DATA_DIR: join(folders.at(-1), 'my data'), ...ports, ...settings };
  started.push(new FairleadProcess(['start'], env));
  return { fairlead: started.at(-1), env };
}

async function serverPortsOf({ FAIRLEAD_DATA_DIR: folder }) {
  const postgres = (await readFile(join(folder, 'postgres/data/postmaster.pid'), 'utf8')).split('\n')[3];
  const [, nats] = /:(\d+)"/.exec(await readFile(join(folder, 'nats/nats.conf'), 'utf8'));
  return [postgres, nats];
}

const isClosed = (port) =>
  expect(fetch(`http://127.0.0.1:${port}`)).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });

test('it prints its address and the set-up link, and Ctrl+C stops all that it started', async () => {
  const { fairlead, env } = await start();
  await fairlead.ready();
  await eventually(() => expect(fairlead.output).toContain(`${fairlead.url}/setup#`));
  const ports = await serverPortsOf(env);

  expect(await fairlead.stop('SIGINT')).toBe(0);
  for (const port of [env.PORT, env.MQTT_PORT, ...ports]) await isClosed(port);
});

test('after a kill -9 its servers end too, and the next start has the data', async () => {
  const { fairlead, env } = await start(administrator);
  const admin = await Member.signIn((await fairlead.ready()).url, 'admin@example.com');
  await admin.call(units.create, { code: 'EA', name: 'Each' });
  const ports = await serverPortsOf(env);

  await fairlead.stop('SIGKILL');
  await fairlead.startAgain();

  expect(await admin.all(units.list, {})).toMatchObject([{ code: 'EA' }]);
  for (const port of ports) await isClosed(port);
  expect(fairlead.output).not.toContain('/setup');
});

test("its metrics hold telemetry's, which are kept on another thread", async () => {
  const METRICS_PORT = String(await freePort());
  await (await start({ METRICS_PORT })).fairlead.ready();

  const metrics = await (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
  expect(metrics).toContain('fairlead_parked_events{part="purchasing"} 0');
  expect(metrics).toContain('fairlead_parked_events{part="telemetry"} 0');
});

test('two data folders run side by side, but not on one port, nor twice on one folder', async () => {
  const [first, second] = [await start(), await start()];
  await Promise.all([first.fairlead.ready(), second.fairlead.ready()]);

  const { fairlead: samePort } = await start({ PORT: first.env.PORT });
  expect(await samePort.ended()).toBe(1);
  expect(samePort.output).toMatch(new RegExp(`^Port ${first.env.PORT} is already in use\\. .*\\n$`));

  const { fairlead: sameMqttPort } = await start({ MQTT_PORT: first.env.MQTT_PORT });
  expect(await sameMqttPort.ended()).toBe(1);
  expect(sameMqttPort.output).toMatch(new RegExp(`^Port ${first.env.MQTT_PORT} is already in use\\. .* MQTT_PORT=`));

  const { fairlead: sameFolder } = await start({ FAIRLEAD_DATA_DIR: first.env.FAIRLEAD_DATA_DIR });
  expect(await sameFolder.ended()).toBe(1);
  expect(sameFolder.output).toMatch(/^Fairlead is already running on /);
});

test('a wrong setting gets a plain message', async () => {
  const { fairlead } = await start({ PORT: 'eighty' });

  expect(await fairlead.ended()).toBe(1);
  expect(fairlead.output).toBe('PORT: Give a port from 1 to 65535.\n');
});
