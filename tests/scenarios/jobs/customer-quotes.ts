import { contracts, customerQuotes, customers, dispatch, jobs, tariffs } from '@fairlead/contracts';
import { inDays, Mailbox, textOfPdf } from '@fairlead/testing';
import { type Charterer, refusal } from './charterer';

const { create, update, issue, send, accept, decline, get, list, pdf } = customerQuotes;
const RATES = [
  { kind: 'day', quantity: '10', price: '5000' },
  { kind: 'day', activity: 'standby', quantity: '2', price: '3500' },
  { kind: 'lump-sum', name: 'Mobilisation', price: '1250.50' },
];

export function customerQuoteStories(office: Charterer) {
  const call = (operation, input) => office.admin.call(operation, input);
  const printed = async (input) => textOfPdf(Buffer.from(await (await office.admin.send(pdf, input)).arrayBuffer()));
  let made = 0;
  const customer = () =>
    call(customers.create, { code: `QC${++made}`, name: `Asker ${made}`, email: `asker${made}@example.com` });

  async function drafted(fields = {}) {
    const work = { title: 'Cable watch', startsOn: inDays(40), endsOn: inDays(51), rates: RATES };
    return call(create, { customerId: (await customer()).id, taxRate: '25', ...work, ...fields });
  }

  test('from rates is mailed, and its acceptance makes one contract and one job', async () => {
    const { assetId } = await office.sea.soundVessel();
    const { id, number, customerId, ...draft } = await drafted({ assetIds: [assetId] });
    expect(draft).toMatchObject({ net: '58250.50', tax: '14562.63', total: '72813.13', status: 'draft' });
    await expect(call(accept, { id })).rejects.toMatchObject(refusal('wrong-state', 409));

    await call(send, { id });
    const { subject } = await Mailbox.of(office.given.product).awaited(`asker${made}@example.com`);
    expect(subject).toContain(`Quote ${number}`);
    expect(await printed({ id })).toMatch(/Standby[^]*3,500\.00[^]*72,813\.13/);

    const tries = await Promise.allSettled([1, 2].map(() => call(accept, { id, customerReference: 'PO 77' })));
    expect(tries.map(({ status }) => status)).toContain('fulfilled');
    await expect(call(accept, { id })).rejects.toMatchObject(refusal('wrong-state', 409));
    const { contractId, jobId } = await call(get, { id });
    expect(await office.admin.all(contracts.list, { customerId })).toHaveLength(1);
    expect(await call(contracts.get, { id: contractId })).toMatchObject({
      ...{ customerReference: 'PO 77', taxRate: '25', startsOn: inDays(40), endsOn: inDays(51) },
      rates: [
        { kind: 'day', activity: 'working', price: '5000.00' },
        { kind: 'day', activity: 'standby', price: '3500.00' },
        { kind: 'lump-sum', name: 'Mobilisation', price: '1250.50', per: null },
      ],
    });
    expect(await office.admin.all(jobs.list, { customerId })).toMatchObject([
      { id: jobId, contractId, status: 'planned' },
    ]);
  });

  test('keeps each revision as the customer got it, and a pencil takes none', async () => {
    const { id } = await call(issue, await drafted());
    const { assetId } = await office.sea.soundVessel();
    expect(await call(update, { id, assetIds: [assetId] })).toMatchObject({ status: 'issued', revision: 1 });

    const cheaper = await call(update, { id, rates: [{ kind: 'day', quantity: '10', price: '4800' }] });
    expect(cheaper).toMatchObject({ status: 'draft', revision: 2, net: '48000.00', earlier: [{ net: '58250.50' }] });
    await expect(call(accept, { id })).rejects.toMatchObject(refusal('wrong-state', 409));
    expect(await call(update, { id, title: 'Guard duty' })).toMatchObject({ revision: 2 });
    await call(issue, { id });
    expect(await printed({ id, revision: 1 })).toMatch(/Cable watch[^]*58,250\.50/);
    expect(await printed({ id })).toMatch(/rev\. 2[^]*48,000\.00/);
  });

  test('holds no boat by its pencil, and leaves no contract behind if she was booked meanwhile', async () => {
    const [first, second] = [await office.sea.soundVessel(), await office.sea.soundVessel()];
    const { id, customerId } = await call(issue, await drafted({ assetIds: [first.assetId] }));
    const pencils = (from) => office.admin.all(list, { customerId, pencilled: true, from, to: inDays(60) });
    expect([(await pencils(inDays(51))).length, (await pencils(inDays(52))).length]).toEqual([1, 0]);

    await office.plan([{ assetId: first.assetId }], { startsOn: inDays(50), endsOn: inDays(55) });
    await expect(call(accept, { id })).rejects.toMatchObject({
      code: 'booking-overlap',
      errors: [{ path: 'assetIds' }],
    });
    expect(await office.admin.all(contracts.list, { customerId })).toEqual([]);

    const { jobId } = await call(accept, { id, assetIds: [second.assetId] });
    expect(await call(jobs.get, { id: jobId })).toMatchObject({ bookings: [{ assetId: second.assetId }] });
    expect(await pencils(inDays(0))).toEqual([]);
  });

  test('that has run out is accepted only on a confirmation, and one that was declined is revised first', async () => {
    const { assetId } = await office.sea.soundVessel();
    const { id } = await call(issue, await drafted({ assetIds: [assetId] }));
    await call(decline, { id, reason: 'Too dear' });
    await expect(call(accept, { id })).rejects.toMatchObject(refusal('wrong-state', 409));
    expect(await call(update, { id, validUntil: inDays(-2) })).toMatchObject({ status: 'draft', revision: 2 });
    await expect(call(issue, { id })).rejects.toMatchObject(refusal('past-date'));

    await call(issue, await call(update, { id, validUntil: inDays(2) }));
    await office.given.product.sql(
      `UPDATE billing.customer_quotes SET valid_until = valid_until - 5 WHERE id = '${id}'`,
    );
    await expect(call(accept, { id })).rejects.toMatchObject(refusal('quote-expired'));
    expect(await call(accept, { id, despiteExpiry: true })).toMatchObject({ status: 'accepted', expired: false });
  });

  test('whose acceptance was cut short gets the same job when it is accepted again', async () => {
    const { assetId } = await office.sea.soundVessel();
    const { id, jobId } = await call(accept, await call(issue, await drafted({ assetIds: [assetId] })));
    await office.given.product.sql(`UPDATE billing.customer_quotes SET job_id = NULL WHERE id = '${id}'`);
    expect(await call(get, { id })).toMatchObject({ actions: ['accept'] });
    expect(await call(accept, { id })).toMatchObject({ jobId, actions: [] });
  });

  test("from a tariff becomes a harbour order, and its discount reaches no other of the customer's", async () => {
    const bands = [{ upTo: '20000', first: '420', further: '210' }];
    const tariff = await call(tariffs.create, {
      code: 'QUOTED',
      name: 'Quoted port',
      firstMinutes: 60,
      furtherMinutes: 30,
      bands,
    });
    const [{ id: customerId }, { assetId }] = [await customer(), await office.sea.soundVessel()];
    const order = {
      tariffId: tariff.id,
      shipName: 'Nordlys',
      grossTonnage: '9000',
      from: 'Roads',
      startsAt: `${inDays(3)}T10:00:00Z`,
    };
    const quoting = (more) =>
      call(create, {
        customerId,
        title: 'Berthing',
        assetIds: [assetId],
        harbourJob: { ...order, minutes: 95, boats: 2, discountRate: '10', ...more },
      });
    await expect(quoting({ grossTonnage: '20001' })).rejects.toMatchObject({
      code: 'past-last-band',
      errors: [{ path: 'harbourJob.grossTonnage' }],
    });
    const { id, net, prices } = await quoting({});
    expect([net, prices[0].unitPrice]).toEqual(['1512.00', '756.00']);

    await call(tariffs.update, { id: tariff.id, bands: [{ ...bands[0], first: '520' }] });
    await expect(call(issue, { id })).rejects.toMatchObject(refusal('tariff-changed', 409));
    expect(await call(issue, await call(update, { id, title: 'Berthing' }))).toMatchObject({ net: '1692.00' });

    const { jobId, contractId } = await call(accept, { id });
    expect(await call(contracts.get, { id: contractId })).toMatchObject({ tariffId: tariff.id, discountRate: '10' });
    expect(await call(dispatch.change, { id: jobId, startsAt: `${inDays(5)}T10:00:00Z` })).toMatchObject({
      contractId,
      harbour: { shipName: 'Nordlys', boats: 2, minutes: 95 },
      bookings: [{ assetId }],
    });
    expect(await call(dispatch.order, { ...order, customerId })).toMatchObject({ contractId: null });
    await call(tariffs.deactivate, { id: tariff.id });
  });

  test('keeps to its division', async () => {
    const [own, other] = [await office.given.division(), await office.given.division()];
    const { id } = await drafted({ divisionId: own.id });
    const stranger = await office.given.member('accountant', [other.id]);
    expect(await stranger.all(list, {})).toEqual([]);
    await expect(stranger.call(issue, { id })).rejects.toMatchObject({ status: 404 });
  });
}
