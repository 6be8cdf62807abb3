import { pages, webhookDeliveries, webhooks } from '@fairlead/contracts';
import { eventually, Receiver } from '@fairlead/testing';
import { Webhook } from 'standardwebhooks';
import { fill, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { admin, given, page, stored } from './set-up';
import { choose, inDialog, pickIn, row } from './steps';

async function saveSecret() {
  const secret = await page.getByText(/^whsec_/).textContent();
  await press(page, 'I have saved it');
  return secret;
}

const verified = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);

journey(
  'a webhook is added, tested, given a new secret, changed and removed',
  [webhooks.create, webhooks.test, webhooks.rotateSecret, webhooks.update, webhooks.remove],
  async () => {
    const receiver = await Receiver.start();
    await page.goto('/dashboard/admin/webhooks');
    await press(page, 'New webhook');
    await fill(page, { Address: receiver.url, Name: 'Accounts' });
    await pickIn(page, 'Events', 'Vendor: created');
    await choose('Role', 'buyer');
    const hook = await send(page, 'Add webhook');
    const secret = await saveSecret();
    expect(await stored(webhooks, hook)).toMatchObject({
      url: receiver.url,
      events: ['vendor.created'],
      role: 'buyer',
    });

    await send(page, 'Send a test');
    expect(verified(secret, await receiver.awaited())).toMatchObject({ type: 'webhook.tested' });
    await row('Webhook: tested').getByText('Delivered').waitFor();

    await press(page, 'Rotate secret');
    await choose('The old secret goes on working', '0');
    await send(page, 'Rotate secret');
    const newSecret = await saveSecret();
    const { id } = await given.vendor();
    expect(verified(newSecret, await receiver.awaited(2))).toMatchObject({ data: { id } });
    expect(() => verified(secret, receiver.received[1])).toThrow('signature');

    await press(page, 'Edit');
    await pickIn(page, 'Events', 'Invoice: issued');
    await choose('Role', '');
    await admin.call(webhooks.update, { id: hook.id, name: 'Ledger' });
    await page.getByRole('dialog', { name: 'Edit Ledger' }).waitFor();
    await sendDialog(page, 'Save');
    expect(await stored(webhooks, hook)).toMatchObject({
      name: 'Ledger',
      events: ['vendor.created', 'invoice.issued'],
      role: null,
    });

    await inDialog('Remove');
    await sees(page, 'No webhooks yet');
    expect(await admin.all(webhooks.list, {})).toEqual([]);
    receiver.stop();
  },
);

journey(
  "a webhook's attempts are looked into and replayed, and it is paused and resumed",
  [webhookDeliveries.replay, webhooks.replayFailed, webhooks.pause, webhooks.resume],
  async () => {
    const receiver = await Receiver.start();
    receiver.answer = (response) => response.writeHead(500, { 'retry-after': '3600' }).end();
    const hook = await admin.call(webhooks.create, { url: receiver.url, events: ['vendor.created'] });
    const { code } = await given.vendor();
    await page.goto(pages.webhook(hook.id));
    await sees(page, 'Its address is not taking deliveries');
    await row(code).getByText('Answered 500').waitFor();

    expect(await send(page, 'Replay failed')).toEqual({ replayed: 1 });
    await press(page, '2 attempts');
    receiver.answer = 200;
    await send(page, 'Replay');
    await page.getByRole('group', { name: 'Attempts' }).getByText('Answered 200').waitFor();
    await page.keyboard.press('Escape');

    await send(page, 'Pause');
    const waiting = await given.vendor();
    await row(waiting.code).getByText('Not tried yet').waitFor();
    await send(page, 'Resume');
    await eventually(() =>
      expect(receiver.received.map(({ event }) => event.data.code)).toEqual([code, code, code, waiting.code]),
    );
    await page.goto('/dashboard/admin/webhooks');
    await admin.call(webhooks.remove, { id: hook.id });
    receiver.stop();
  },
);
