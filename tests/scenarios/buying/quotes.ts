import {
  currencies,
  exchangeRates,
  items,
  notifications,
  priceLists,
  printedDay,
  purchaseOrders,
  purchasingReports,
  quoteImport,
  quoteRequests,
  quoteRules,
  requisitions,
  vendorBills,
  vendorLinks,
  vendors,
} from '@fairlead/contracts';
import { Client, eventually, inDays, Mailbox } from '@fairlead/testing';
import { amend, approved, approver, buyer, current, given, receive, storekeeper } from './set-up';

const PRICES = { x: ['200', '100'], y: ['170', '90'], z: ['150'] };
let made = 0;

beforeAll(async () => {
  await given.admin.call(currencies.create, { code: 'GBP' });
  await given.admin.call(exchangeRates.create, { currency: 'GBP', date: '2020-01-01', rate: '1.125' });
});

/** Ten of A and two of B on a requisition, and a request to X, Y and Z. */
async function asked(terms = {}, divisionId?) {
  const [a, b, warehouse] = [await given.item(), await given.item(), await given.warehouse(divisionId)];
  await buyer.call(items.update, { id: a.id, makerPartNumber: 'MK-4471' });
  const vendor = (name) =>
    buyer.call(vendors.create, { code: `Q${++made}`, name: `${name} ${made}`, email: `q${made}@example.com` });
  const [x, y, z] = [await vendor('X'), await vendor('Y'), await vendor('Z')];
  const lines = [
    { itemId: a.id, quantity: '10' },
    { itemId: b.id, quantity: '2' },
  ];
  const requisition = await storekeeper.call(requisitions.create, { warehouseId: warehouse.id, lines });
  const request = await buyer.call(quoteRequests.create, {
    requisitionIds: [requisition.id],
    vendorIds: [x.id, y.id, z.id],
    ...terms,
  });
  const priced = (prices) => prices.map((unitPrice, at) => ({ lineId: request.lines[at].id, unitPrice }));
  const { id } = request;
  return {
    ...{ a, b, x, y, z, id, warehouse, requisition, request, priced },
    quote: (from, prices, more = {}) =>
      buyer.call(quoteRequests.enterQuote, { id, vendorId: from.id, lines: priced(prices), ...more }),
    award: (winners, more = {}) => {
      const awards = winners.map((won, at) => ({ lineId: request.lines[at].id, vendorId: won.id }));
      return buyer.call(quoteRequests.award, { id, awards, ...more });
    },
  };
}

async function quoted(terms = {}) {
  const story = await asked(terms);
  await story.quote(story.x, PRICES.x, { freight: '100', leadDays: 3 });
  await story.quote(story.y, PRICES.y, { currency: 'GBP', leadDays: 12 });
  await story.quote(story.z, PRICES.z);
  return story;
}

const tokenFor = async (address, count = 1) =>
  (await Mailbox.of(given.product).awaited(address, /./, count)).link.split('#')[1];
const visitor = () => new Client(given.product.url);
const refusal = (code) => expect.objectContaining({ code });

describe('a request for quotes', () => {
  test('is compared delivered, in the base currency, with what is late and what was last paid', async () => {
    const { id, a } = await quoted({ sailsOn: inDays(7) });
    await receive(await approved([{ itemId: a.id, quantity: '1', unitPrice: '180' }]), '1');
    await eventually(async () =>
      expect(await approver.call(quoteRequests.comparison, { id })).toMatchObject({
        items: [
          { total: '2300.00', cheapest: false, late: false },
          { total: '2115.00', cheapest: true, late: true },
          { total: '1500.00', cheapest: false, incomplete: true },
        ],
        lines: [{ lastPaid: { basePrice: '180.00' } }, { lastPaid: null }],
      }),
    );
  });

  test('is awarded once, also by two buyers at one moment, and its requisition follows the order', async () => {
    const { y, award, requisition } = await quoted({ port: 'Den Helder' });
    const outcomes = await Promise.allSettled([award([y, y]), award([y, y])]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await expect(award([y, y])).rejects.toMatchObject({ status: 409 });

    const [order, ...others] = await buyer.all(purchaseOrders.list, { vendorId: y.id });
    expect(others).toEqual([]);
    expect(await current(order)).toMatchObject({
      status: 'draft',
      currency: 'GBP',
      net: '1880.00',
      deliveryAddress: 'Den Helder',
      expectedOn: inDays(12),
    });
    expect(await buyer.call(requisitions.get, requisition)).toMatchObject({ status: 'ordered' });
  });

  test('is counted in the report, with what each vendor won in the base currency', async () => {
    const { x, y, request, award } = await quoted();
    const { orders } = await award([y, y]);
    const totalsOf = async (asked) =>
      (await buyer.call(purchasingReports.quotes, { q: request.number, ...asked })).totals;
    expect(await totalsOf({})).toMatchObject({ asked: 3, quoted: 3, won: 1, awarded: '2115.00' });
    expect(await totalsOf({ vendorId: x.id })).toMatchObject({ asked: 1, won: 0, awarded: '0.00' });
    await buyer.call(purchaseOrders.cancel, { id: orders[0].id });
    expect(await totalsOf({})).toMatchObject({ won: 0, awarded: '0.00' });
  });

  test('is split by line with no reason, and takes one to pass over the cheapest', async () => {
    const { x, y, z, id, award } = await quoted();
    await expect(award([x, x])).rejects.toEqual(refusal('reason-required'));
    await expect(award([z, z])).rejects.toEqual(refusal('not-quoted'));
    const { orders } = await award([z, x]);
    expect(await Promise.all(orders.map(current))).toMatchObject([
      { net: '1500.00' },
      { net: '300.00', freight: '100.00' },
    ]);

    await expect(buyer.call(quoteRequests.reopen, { id })).rejects.toEqual(refusal('wrong-state'));
    for (const order of orders) await buyer.call(purchaseOrders.cancel, { id: order.id });
    await buyer.call(quoteRequests.reopen, { id });
    expect(await award([y, x], { reason: 'Only they have it in port' })).toMatchObject({
      reason: 'Only they have it in port',
    });
  });

  test('asks before an expired quote is awarded, and leaves the rest of the requisition open', async () => {
    const { z, quote, award, requisition } = await asked();
    await quote(z, PRICES.z, { validUntil: inDays(-1) });
    await expect(award([z])).rejects.toEqual(refusal('quote-expired'));
    await award([z], { despiteExpiry: true });
    expect((await buyer.call(requisitions.get, requisition)).lines).toMatchObject([
      { status: 'ordered' },
      { status: 'open' },
    ]);
  });

  test('orders nothing that a colleague has ordered meanwhile, and is not raised twice for one requisition', async () => {
    const { x, y, award, requisition } = await quoted();
    const again = buyer.call(quoteRequests.create, { requisitionIds: [requisition.id], vendorIds: [x.id] });
    await expect(again).rejects.toEqual(refusal('already-asked'));
    await buyer.call(requisitions.order, { id: requisition.id, lineIds: [requisition.lines[1].id], vendorId: x.id });
    await expect(award([y, y])).rejects.toEqual(refusal('already-supplied'));
    expect(await buyer.all(purchaseOrders.list, { vendorId: y.id })).toEqual([]);
  });

  test('keeps its lines and its vendors once they have quoted', async () => {
    const { id, x, a } = await quoted();
    await expect(buyer.call(quoteRequests.update, { id, vendorIds: [x.id] })).rejects.toEqual(
      refusal('vendor-answered'),
    );
    const lines = [{ itemId: a.id, quantity: '99' }];
    await expect(buyer.call(quoteRequests.update, { id, lines })).rejects.toEqual(refusal('already-quoted'));
  });

  test('wants its answers by the day of delivery, if that is within two weeks', async () => {
    const replyDays = [];
    for (const days of [5, 20, -1]) replyDays.push((await asked({ neededBy: inDays(days) })).request.replyBy);
    expect(replyDays).toEqual([inDays(5), inDays(14), inDays(14)]);
  });

  test('is hidden from another division', async () => {
    const { id } = await asked({}, (await given.division()).id);
    const stranger = await given.member('buyer', [(await given.division()).id]);
    await expect(stranger.call(quoteRequests.comparison, { id })).rejects.toMatchObject({ status: 404 });
    expect(await stranger.all(quoteRequests.list, {})).toEqual([]);
  });
});

describe("a vendor's link", () => {
  test('shows their own request alone, takes their quote, and makes an award on the old figures stale', async () => {
    const { id, x, y, priced, quote, award } = await asked({ port: 'Den Helder', neededBy: inDays(20) });
    await buyer.call(quoteRequests.send, { id });
    const mail = await Mailbox.of(given.product).awaited(y.email);
    for (const words of ['MK-4471', 'Den Helder', printedDay(inDays(20))]) expect(mail.text).toContain(words);

    const { version } = await quote(x, ['777.77', '100']);
    const token = await tokenFor(y.email);
    const seen = JSON.stringify(await visitor().call(vendorLinks.openRequest, { token }));
    expect(seen).toContain(y.name);
    for (const secret of [x.name, x.id, '777.77']) expect(seen + mail.text).not.toContain(secret);

    await visitor().call(vendorLinks.quote, { token, lines: priced(PRICES.y) });
    await expect(award([x, x], { version })).rejects.toEqual(refusal('stale-version'));
    await eventually(async () =>
      expect(await buyer.all(notifications.list, { kind: 'vendor-answered' })).toMatchObject([
        { title: expect.stringContaining(y.name) },
      ]),
    );
    expect((await award([y, y])).quotes[1]).toMatchObject({ status: 'quoted', enteredBy: null });
    await expect(visitor().call(vendorLinks.quote, { token, lines: priced(['1']) })).rejects.toEqual(
      refusal('link-closed'),
    );
  });

  test('is given to buyers alone where it could not be mailed, and takes no quote that has run out', async () => {
    const { id, x, priced, request } = await asked();
    expect(request.quotes[0].unsentLink).toBeNull();
    const { quotes } = await buyer.call(quoteRequests.send, { id });
    const token = quotes[0].unsentLink.split('#')[1];
    expect(token).toBe(await tokenFor(x.email));
    expect(JSON.stringify(await approver.call(quoteRequests.get, { id }))).not.toContain(token);
    expect(JSON.stringify(await visitor().call(vendorLinks.openRequest, { token }))).not.toContain('/vendor/');
    const lapsed = { token, lines: priced(PRICES.x), validUntil: inDays(-1) };
    await expect(visitor().call(vendorLinks.quote, lapsed)).rejects.toEqual(refusal('past-date'));

    const order = await approved([['10', '5']]);
    await buyer.call(purchaseOrders.send, { id: order.id, to: 'by-hand@example.com' });
    const linkSeenBy = async (member) => (await member.call(purchaseOrders.get, { id: order.id })).unsentLink;
    expect(await linkSeenBy(buyer)).toContain(await tokenFor('by-hand@example.com'));
    expect(await linkSeenBy(approver)).toBeNull();
  });

  test('is refused when it is altered, replaced or expired', async () => {
    const { id, x, y } = await asked({ replyBy: inDays(0) });
    const { quotes } = await buyer.call(quoteRequests.send, { id });
    const [ofX, ofY] = [await tokenFor(x.email), await tokenFor(y.email)];
    const open = (token) => visitor().call(vendorLinks.openRequest, { token });
    await buyer.call(quoteRequests.send, { id, recipients: [{ vendorId: x.id, to: 'right-desk@example.com' }] });
    for (const token of [ofX, `${quotes[2].id}.${ofY.split('.')[1]}`, ofY.slice(0, -1), '']) {
      await expect(open(token)).rejects.toEqual(refusal('invalid-link'));
    }
    expect(await open(await tokenFor('right-desk@example.com'))).toMatchObject({ vendorName: x.name });

    await given.product.setClock(`${inDays(1)}T00:00:01Z`);
    await expect(open(ofY).finally(() => given.product.setClock())).rejects.toEqual(refusal('link-expired'));
  });

  test('confirms an order with its day of delivery, until the order is amended', async () => {
    const order = await approved([['10', '5']], { expectedOn: inDays(5), note: 'Secret purpose' });
    await buyer.call(purchaseOrders.send, { id: order.id, to: 'confirming@example.com' });
    const token = await tokenFor('confirming@example.com');
    expect(JSON.stringify(await visitor().call(vendorLinks.confirm, { token, deliveryOn: inDays(8) }))).not.toContain(
      'Secret',
    );
    expect(await current(order)).toMatchObject({ confirmation: { deliveryOn: inDays(8) }, dueOn: inDays(5) });

    expect(await amend(order, { lines: [{ id: order.lines[0].id, quantity: '8' }] })).toMatchObject({
      confirmation: null,
    });
    await expect(visitor().call(vendorLinks.openOrder, { token })).rejects.toEqual(refusal('invalid-link'));
  });
});

describe('the rule of three quotes above 1,000', () => {
  beforeEach(() => given.admin.call(quoteRules.update, { above: '1000', waivable: false }));
  afterAll(() => given.admin.call(quoteRules.update, { above: null }));

  test('lets 1,000 pass, and stops an order, an amendment and an award above it', async () => {
    const order = await approved([['10', '100']]);
    await expect(approved([['1', '1000.01']])).rejects.toEqual(refusal('quotes-required'));
    await expect(amend(order, { lines: [{ id: order.lines[0].id, quantity: '11' }] })).rejects.toEqual(
      refusal('quotes-required'),
    );
    const { x, quote, award } = await asked();
    await quote(x, PRICES.x);
    await expect(award([x, x], { reason: 'In a hurry' })).rejects.toEqual(refusal('quotes-required'));
  });

  test('is met by an award of three quotes, unless its order is then enlarged', async () => {
    const { y, award } = await quoted();
    const { id, lines } = await current((await award([y, y])).orders[0]);
    await buyer.call(purchaseOrders.update, { id, lines: [{ ...lines[0], quantity: '50' }, lines[1]] });
    await expect(buyer.call(purchaseOrders.submit, { id })).rejects.toEqual(refusal('quotes-required'));
    await buyer.call(purchaseOrders.update, { id, lines });
    expect(await buyer.call(purchaseOrders.submit, { id })).toMatchObject({
      status: 'pending',
      sourcing: { waiver: null },
    });
  });

  test('can be waived with a reason, where it says so', async () => {
    await given.admin.call(quoteRules.update, { waivable: true });
    const { id } = await given.draftOrder({ quantity: '1', unitPrice: '5000' });
    await expect(buyer.call(purchaseOrders.submit, { id })).rejects.toEqual(refusal('quotes-or-reason-required'));
    expect(await buyer.call(purchaseOrders.submit, { id, waiver: 'Sole maker' })).toMatchObject({
      sourcing: { waiver: 'Sole maker' },
    });
  });
});

test('the price list that is in force, and began last, fills an order and finds its vendor', async () => {
  const [{ item, warehouse }, vendor] = [await given.place(), await given.vendor()];
  for (const [unitPrice, from, to] of [
    ['9', -400, -40],
    ['10', -300, 30],
    ['11', -5, 0],
    ['12', 1, 90],
  ]) {
    const dates = { validFrom: inDays(from), validTo: inDays(to) };
    await buyer.call(priceLists.create, {
      vendorId: vendor.id,
      name: `At ${unitPrice}`,
      ...dates,
      lines: [{ itemId: item.id, unitPrice }],
    });
  }
  const { id } = await buyer.call(requisitions.create, {
    warehouseId: warehouse.id,
    lines: [{ itemId: item.id, quantity: '3' }],
  });
  const { lines } = await buyer.call(requisitions.order, { id });
  expect(await current(lines[0].supply)).toMatchObject({ vendorId: vendor.id, net: '33.00' });
});

test("a vendor's price difference is what they billed above the order, and a void bill is left out", async () => {
  const order = await approved([
    ['10', '10'],
    ['10', '30'],
  ]);
  await receive(order, '10', '10');
  const lines = ['12', '30'].map((unitPrice, at) => ({ orderLineId: order.lines[at].id, quantity: '10', unitPrice }));
  const bill = await given.admin.call(vendorBills.create, {
    vendorId: order.vendorId,
    vendorNumber: '1',
    purchaseOrderId: order.id,
    lines,
  });
  const shows = (figures) =>
    eventually(async () =>
      expect(await buyer.call(vendors.performance, { id: order.vendorId })).toMatchObject(figures),
    );
  await shows({ billedLines: 2, differingLines: 1, priceDifferenceRate: '5' });
  await given.admin.call(vendorBills.void, { id: bill.id, reason: 'Wrong price' });
  await shows({ billedLines: 0, priceDifferenceRate: null });
});

describe('another part that is offered', () => {
  async function offered() {
    const story = await asked();
    const lines = story
      .priced(PRICES.x)
      .map((line, at) => (at === 0 ? { ...line, alternative: 'Our own make' } : line));
    await story.quote(story.x, [], { lines });
    const awardAs = (...itemIds) =>
      buyer.call(quoteRequests.award, {
        id: story.id,
        awards: story.request.lines.map(({ id }, at) => ({ lineId: id, vendorId: story.x.id, itemId: itemIds[at] })),
      });
    return { ...story, awardAs };
  }

  test('is ordered as the item that the buyer names, and supplies the requisition', async () => {
    const { a, b, awardAs, requisition } = await offered();
    const theirs = await buyer.call(items.create, { code: 'OWN-MAKE', name: 'Own make', unitId: a.unitId });
    await expect(awardAs(b.id)).rejects.toEqual(refusal('other-unit'));
    await expect(awardAs()).rejects.toEqual(refusal('item-required'));
    await expect(awardAs(theirs.id, a.id)).rejects.toEqual(refusal('not-offered'));

    const { orders } = await awardAs(theirs.id);
    expect(await current(orders[0])).toMatchObject({
      lines: [{ itemId: theirs.id, quantity: '10' }, { itemId: b.id }],
      net: '2200.00',
      instructions: expect.stringContaining(`In place of ${a.name}: Our own make`),
    });
    expect((await buyer.call(requisitions.get, requisition)).lines.map(({ status }) => status)).toEqual([
      'ordered',
      'ordered',
    ]);
  });

  test('can be kept as the item that was asked for', async () => {
    const { a, awardAs } = await offered();
    expect((await current((await awardAs(a.id)).orders[0])).lines[0]).toMatchObject({ itemId: a.id });
  });
});

test("a file of several vendors' prices is compared as if each were typed, and changes nothing the second time", async () => {
  const { id, request, a, b, x, y, z } = await asked();
  const rows = [
    [x, 'MK-4471', '200', '', '100'],
    [x, b.code, '100', '', '100'],
    [y, a.name, '170', 'GBP', ''],
    [y, b.name, '90', '', ''],
    [z, a.code, '150', '', ''],
    [z, b.code, '', '', ''],
  ].map(([vendor, ...cells]) => [request.number, vendor.code, ...cells].join());
  const file = ['Request,Vendor,Item,Price,Currency,Freight', ...rows].join('\n');

  await expect(buyer.import(quoteImport, file.replace('100,,100', '100,,120'))).rejects.toMatchObject({
    errors: [{ row: 3, column: 'Freight' }],
  });
  expect(await buyer.import(quoteImport, file)).toMatchObject({ created: 5, skipped: 1 });
  const { items: compared } = await buyer.call(quoteRequests.comparison, { id });
  expect(compared.map(({ total, cheapest, incomplete }) => [total, cheapest, incomplete])).toEqual([
    ['2300.00', false, false],
    ['2115.00', true, false],
    ['1500.00', false, true],
  ]);

  const { version } = await buyer.call(quoteRequests.get, { id });
  expect(await buyer.import(quoteImport, file)).toMatchObject({ created: 0, updated: 5 });
  expect(await buyer.call(quoteRequests.get, { id })).toMatchObject({ version, quotedCount: 3 });
});
