import { randomUUID } from 'node:crypto';
import { operations, serviceNames, toHttpCall } from '@fairlead/contracts';
import { Company, inParallel, type Member } from '@fairlead/testing';
import fc from 'fast-check';
import { areas } from '../record-pages';
import { hostileFile, hostileInput } from './hostile-input';

const RUNS = Number(process.env.BAD_INPUT_RUNS ?? 6);
const seed = Number(process.env.FAIRLEAD_SEED ?? 2026);

/** These record a refusal on purpose: as a failed sign-in, or as an intent that another service turned down. */
const NOTES_A_REFUSAL = /^identity\.(session|own-account|two-factor|single-sign-on)\.|\.(amend|cancel|close)$/;

const routed = operations.filter(({ path }) => path);
const ids = new Map<string, string[]>();
let given: Company;
let sender: Member;

beforeAll(async () => {
  given = await Company.open();
  await given.rule({ to: '1000' });
  for (const makeRecords of areas) await makeRecords(given);

  for (const list of routed.filter(
    ({ kind, path, input }) => kind === 'query' && !path.includes(':') && input.shape.cursor,
  )) {
    const { items = [] } = await (await given.admin.send(list, { limit: 20 })).json();
    // Requiring a second factor of administrators would lock the sender out.
    ids.set(
      list.path,
      items.filter(({ id, key }) => id && key !== 'admin').map(({ id }) => id),
    );
  }
  sender = await given.member('admin');
}, 300_000);
afterAll(() => given.close());

/** The records of the list that a route is under, or whose name ends as the field's does. */
function idsFor({ path }, field) {
  const noun = field
    .replace(/Ids?$/, '')
    .replace(/^(from|to)(?=[A-Z])/, '')
    .toLowerCase();
  const isMeant = (list) =>
    field === 'id' ? path.startsWith(`${list}/:id`) : list.replaceAll('-', '').endsWith(`${noun}s`);
  const meant = [...ids].flatMap(([list, own]) => (isMeant(list) ? own : []));
  return meant.length > 0 ? meant : [randomUUID(), ...ids.get('/users'), ...ids.get('/assets')];
}

function send(operation, input, file, requestId) {
  const asText = (value) =>
    typeof value === 'string' ? value.toWellFormed().slice(0, 4000) : JSON.stringify(value)?.slice(0, 4000);
  const inAddress = toHttpCall(
    operation,
    Object.fromEntries(Object.entries(input).map(([name, value]) => [name, asText(value)])),
  );
  const isUpload = operation.kind === 'upload';
  const json = inAddress.body && JSON.stringify(input);
  return sender.fetch(inAddress.url, {
    method: operation.method,
    headers: { 'x-request-id': requestId, 'content-type': isUpload ? 'text/csv' : 'application/json' },
    body: isUpload ? file : json,
    signal: AbortSignal.timeout(30_000),
  });
}

test('malformed and extreme input to every operation gets no 500, no hang and no partial write', async () => {
  const failures = [];
  const refused = new Map();
  const statuses = new Set();

  // Signing out comes last, since it ends the sender's session.
  const endsSessions = ({ path }) => /sign-out|sessions/.test(path);
  for (const batch of [routed.filter((each) => !endsSessions(each)), routed.filter(endsSessions)]) {
    await inParallel(batch, 3, async (operation) => {
      const arbitrary = fc.tuple(
        hostileInput(operation, (field) => idsFor(operation, field)),
        hostileFile,
      );
      for (const [input, file] of fc.sample(arbitrary, { seed: seed + operation.subject.length, numRuns: RUNS })) {
        const requestId = randomUUID();
        const response = await send(operation, input, file, requestId);
        await response.arrayBuffer();
        statuses.add(response.status);

        if (response.status >= 400 && !NOTES_A_REFUSAL.test(operation.subject))
          refused.set(requestId, operation.subject);
        if (response.status < 500) continue;
        const cause = given.product.log.split('\n').find((line) => line.includes(requestId) && line.includes('"err"'));
        failures.push(
          `${response.status} ${operation.subject} ${JSON.stringify(input).slice(0, 400)} ${cause?.slice(60, 300)}`,
        );
      }
    });
    expect(failures).toEqual([]);
    if (!endsSessions(batch[0])) expect((await sender.fetch('/vendors')).status).toBe(200);
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 404, 409, 413, 422]));

  const events = serviceNames.map((name) => `SELECT event ->> 'requestId' AS id FROM ${name}.outbox`).join(' UNION ');
  expect((await given.product.sql(events)).flatMap(({ id }) => refused.get(id) ?? [])).toEqual([]);
  const { output } = await given.product.run(['doctor']);
  expect(output).toContain('All is in order.');
}, 900_000);
