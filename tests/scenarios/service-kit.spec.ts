import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import {
  assign,
  Bus,
  copiedNames,
  copyNames,
  DatabaseModule,
  migrate,
  openDatabase,
  RecordEntity,
  RestrictedTo,
  Secret,
  ServiceRuntime,
  toProblem,
} from '@fairlead/service-kit';
import { eventually, scratchFolder, startServers } from '@fairlead/testing';
import { Module } from '@nestjs/common';
import { Column, Entity } from 'typeorm';

@Entity('lockers')
class Locker extends RecordEntity {
  @Column('text') name: string;
  @Column('text') @Secret() combination: string;
  @Column('text') @RestrictedTo('user.read') holder: string;

  describe() {
    return { type: 'locker', label: this.name, page: '/', permission: 'item.read', divisionIds: null };
  }
}

@Module({ imports: [DatabaseModule.forFeature({ entities: [Locker] })] })
class LockersModule {}

let folder: string;
let servers;
let runtime: ServiceRuntime;

beforeAll(async () => {
  folder = await scratchFolder();
  servers = await startServers(folder);
  const database = await openDatabase(servers.postgres.url, { name: 'inventory', module: LockersModule });
  await migrate(database, 'inventory');
  await database.synchronize();
  const settings = { secret: 'a secret for this test alone', filesFolder: folder };
  runtime = new ServiceRuntime('inventory', settings, database, await Bus.connect(servers.nats.url, 'test'));
});
afterAll(async () => {
  await runtime.bus.close();
  await runtime.database.destroy();
  await Promise.all([servers.nats.stop(), servers.postgres.stop()]);
  await rm(folder, { recursive: true });
});

const newLocker = () => assign(new Locker(), { name: 'Bosun store', combination: '4711', holder: 'Bosun' });
const eventsOf = async ({ id }) =>
  (await runtime.database.query(`SELECT event FROM outbox WHERE event -> 'record' ->> 'id' = $1`, [id])).map(
    ({ event }) => event,
  );
const ask = (subject, input, deadlineMs?) => runtime.bus.request(subject, { requestId: 'test', input }, deadlineMs);

test('an event never holds a secret field, and marks a restricted one', async () => {
  const [event] = await eventsOf(await runtime.commit((work) => work.save(newLocker())));

  expect(event.changes).toEqual([
    { field: 'name', from: null, to: 'Bosun store' },
    { field: 'combination', secret: true },
    { field: 'holder', from: null, to: 'Bosun', restrictedTo: 'user.read' },
  ]);
  expect(Object.keys(event.state).sort()).toEqual(['createdAt', 'id', 'name', 'updatedAt', 'version']);
});

test('a transaction that fails leaves no event, and a save that changes nothing makes none', async () => {
  const [lost, kept] = [newLocker(), newLocker()];
  const failing = runtime.commit((work) => work.save(lost).then(() => Promise.reject(new Error('Later step'))));
  await expect(failing).rejects.toThrow('Later step');
  await runtime.commit((work) => work.save(kept));
  await runtime.commit(async (work) => work.save(await work.lock(Locker, kept)));

  expect([await eventsOf(lost), await eventsOf(kept)]).toMatchObject([[], [{ action: 'created' }]]);
});

test("a record can't be changed without its event, nor without its lock", async () => {
  const { id } = await runtime.commit((work) => work.save(newLocker()));

  await expect(runtime.commit(({ db }) => db.update(Locker, id, { name: 'x' }))).rejects.toThrow('without an event');
  await expect(runtime.commit(({ db }) => db.delete(Locker, id))).rejects.toThrow('without an event');
  await expect(runtime.commit(async (work) => work.save(await work.get(Locker, id)))).rejects.toThrow('not locked');
});

test.each([
  ['a statement', (work) => work.db.query('SELECT 1')],
  ['a lock', (work) => work.lock(Locker, newLocker())],
  ['a save', (work) => work.save(newLocker())],
  ['the commit', () => Promise.resolve()],
])('a connection that is lost just before %s is an outage, and no fault of ours', async (_next, step) => {
  const failure = await runtime
    .commit(async (work) => {
      const [{ pid }] = await work.db.query('SELECT pg_backend_pid() AS pid');
      await runtime.database.query('SELECT pg_terminate_backend($1)', [pid]);
      await eventually(() => expect(work.db.queryRunner.isReleased).toBe(true));
      await step(work);
    })
    .catch((error) => error);

  expect(toProblem(failure, 'test')).toMatchObject({ status: 503, code: 'database-away' });
});

test('a copy keeps the highest version, in whatever order the versions come', async () => {
  const id = randomUUID();
  const nameAfter = (...versions) =>
    runtime.commit(async (work) => {
      await copyNames(
        work,
        versions.map((version) => ({ id, version, name: `Name ${version}` })),
      );
      return (await copiedNames(work, [id, null])).get(id).name;
    });

  expect([await nameAfter(1, 3, 2), await nameAfter(2), await nameAfter(4)]).toEqual(['Name 3', 'Name 3', 'Name 4']);
});

test('asking another service inside a transaction throws', async () => {
  await expect(runtime.commit(() => ask('other.thing.get', {}))).rejects.toThrow('inside a transaction');
});

test('an oversized message, a silent service and an absent one each get an answer', async () => {
  runtime.bus.serve('other.thing.repeat', async ({ input }) => String(input).repeat(3));
  runtime.bus.serve('other.thing.hang', () => new Promise(() => undefined));

  expect(await ask('other.thing.repeat', 'x')).toBe('xxx');
  await expect(ask('other.thing.repeat', 'x'.repeat(400_000))).rejects.toMatchObject({ status: 413 });
  await expect(ask('other.thing.repeat', 'x'.repeat(1_100_000))).rejects.toMatchObject({ status: 413 });
  await expect(ask('other.thing.hang', {}, 100)).rejects.toMatchObject({ status: 503 });
  await expect(ask('nobody.thing.get', {})).rejects.toMatchObject({ status: 503 });
});

test('the outbox gives each wanted event once, in batches that fit a message', async () => {
  const [{ before }] = await runtime.database.query('SELECT count(*)::integer AS before FROM outbox');
  const lockers = Array.from({ length: 1200 }, (_, count) => assign(newLocker(), { name: 'x'.repeat(count) }));
  await runtime.commit((work) => work.saveAll(lockers));
  runtime.outbox.relay.start();
  await runtime.outbox.relay.stop();

  const ids = [];
  for (let batch = { through: before, more: true }; batch.more;) {
    batch = await runtime.outbox.read({ after: batch.through, recordTypes: ['locker'] });
    expect(JSON.stringify(batch).length).toBeLessThan(2 ** 20);
    ids.push(...batch.events.map(({ record }) => record.id));
  }

  expect(ids).toEqual(lockers.map(({ id }) => id));
  const unwanted = await runtime.outbox.read({ after: 0, recordTypes: ['other'] });
  expect(unwanted).toEqual({ events: [], through: before + 1200, more: false });
});
