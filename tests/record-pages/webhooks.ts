import { pages, webhooks } from '@fairlead/contracts';
import { type Company, Receiver } from '@fairlead/testing';

export async function webhookPages({ admin }: Company) {
  const receiver = await Receiver.start();
  const { id } = await admin.call(webhooks.create, { url: receiver.url, name: 'Accounts', events: ['tax-rate.*'] });
  await admin.call(webhooks.test, { id });
  await receiver.awaited();
  return [pages.webhook(id)];
}
