import { Company, eventually, Fleet } from '@fairlead/testing';

export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
export const NOON = Date.UTC(2025, 2, 1, 12);

export let given: Company;
export let fleet: Fleet;
export let mqttUrl: string;

beforeAll(async () => {
  given = await Company.open();
  fleet = new Fleet(given);
  ({ mqttUrl } = given.product.processOf('telemetry'));
});
afterAll(async () => {
  await fleet.disconnect();
  await given.close();
});

export const iso = (at) => new Date(at).toISOString();
export const timed = (ts, values) => ({ ts, values });
export const valuesOf = (rows) => rows.map(({ value }) => value);
export const post = (token, path, body) =>
  fetch(`${given.product.url}/api/v1/${token}/${path}`, { method: 'POST', body });
export const ended = (client) => eventually(() => expect(client.connected).toBe(false));
export const rowsBecome = (list, input, rows) =>
  eventually(async () => expect(await given.admin.all(list, input)).toMatchObject(rows));
