import { currencies, exchangeRates, webhookDeliveries, webhooks } from '@fairlead/contracts';
import { Company, eventually, Member, Receiver } from '@fairlead/testing';

export let given: Company;
export let admin: Member;
const receivers: Receiver[] = [];

beforeAll(async () => {
  given = await Company.open({ apart: ['purchasing'] });
  admin = given.admin;
  await given.rule();
  await admin.call(currencies.create, { code: 'EUR' });
});
afterEach(async () => {
  for (const { id } of await admin.all(webhooks.list, {})) await admin.call(webhooks.remove, { id });
  for (const receiver of receivers.splice(0)) receiver.stop();
});
afterAll(() => given?.close());

let rates = 0;
/** A record that can be deleted. */
export const newRate = () =>
  admin.call(exchangeRates.create, { currency: 'EUR', date: `${2000 + ++rates}-01-01`, rate: '1.1' });

export async function newReceiver() {
  receivers.push(await Receiver.start());
  return receivers.at(-1);
}

/** A webhook with a receiver of its own. */
export async function subscribed(events, { by = admin, ...more } = {}) {
  const receiver = await newReceiver();
  return { receiver, ...(await by.call(webhooks.create, { url: receiver.url, events, ...more })) };
}

/** Waits until a webhook's deliveries, oldest first, are as expected. */
export const deliveriesAre = ({ id }, expected) =>
  eventually(async () => {
    const deliveries = await admin.all(webhookDeliveries.list, { id, sort: 'at' });
    expect(deliveries).toMatchObject(expected);
    return deliveries;
  });

/** Sets the clock so many hours from the real time. */
export async function hoursLater(hours) {
  await given.product.setClock(new Date(Date.now() + hours * 3_600_000).toISOString());
  given.admin = admin = await Member.signIn(given.product.url, admin.email);
}
