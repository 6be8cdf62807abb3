import { approvalRules, items, purchaseOrders, users, vendors } from '@fairlead/contracts';
import { Company, eventually, Member } from '@fairlead/testing';

let given: Company;
let buyer: Member;
let approver: Member;
let director: Member;

beforeAll(async () => {
  given = await Company.open();
  [buyer, approver, director] = [
    await given.member('buyer'),
    await given.member('approver'),
    await given.member('approver'),
  ];
});
afterEach(async () => {
  for (const { id } of await given.admin.all(approvalRules.list, {}))
    await given.admin.call(approvalRules.remove, { id });
});
afterAll(() => given.close());

const named = (...members) => ({ userIds: members.map(({ id }) => id) });
const costing = (unitPrice, terms = {}) => given.submittedOrder({ by: buyer, quantity: '1', unitPrice, ...terms });
const approve = (member, { id }) => member.call(purchaseOrders.approve, { id });
const queueOf = async (member) => (await member.all(purchaseOrders.list, { waitingOnMe: true })).map(({ id }) => id);

describe('drafting', () => {
  test('an order has lines, tax, totals and the next number of its year', async () => {
    const [vendor, { item, warehouse }] = [await given.vendor(), await given.place()];
    const draft = {
      vendorId: vendor.id,
      warehouseId: warehouse.id,
      date: '2021-06-01',
      lines: [
        { itemId: item.id, quantity: '3', unitPrice: '33.335', taxRate: '21' },
        { itemId: item.id, quantity: '0.5', unitPrice: '10' },
      ],
    };
    const response = await buyer.send(purchaseOrders.create, draft);

    expect(response.status).toBe(201);
    expect(await response.json()).toMatchObject({
      number: 'PO-2021-00001',
      status: 'draft',
      net: '105.01',
      tax: '21.00',
      total: '126.01',
      actions: ['edit', 'submit', 'cancel', 'duplicate'],
      lines: [{ net: '100.01', receivedQuantity: '0' }, { net: '5.00' }],
    });

    const more = await Promise.all(Array.from({ length: 8 }, () => buyer.call(purchaseOrders.create, draft)));
    expect(more.map(({ number }) => Number(number.slice(-5))).sort()).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
  });

  test('a change touches only what it sends, and a stale version is refused', async () => {
    const order = await given.draftOrder({ by: buyer, taxRate: '10' });
    const { id, version } = order;

    const changed = await buyer.call(purchaseOrders.update, { id, version, note: 'Urgent' });

    expect(changed).toMatchObject({ note: 'Urgent', total: '110.00', lines: order.lines, version: version + 1 });
    await expect(buyer.call(purchaseOrders.update, { id, version, note: 'Late' })).rejects.toMatchObject({
      status: 409,
      code: 'stale-version',
    });
  });

  test('what is deactivated can be neither ordered nor submitted', async () => {
    await given.rule();
    const item = await given.item();
    const order = await given.draftOrder({ item });
    await given.admin.call(items.deactivate, item);

    await expect(given.draftOrder({ item })).rejects.toMatchObject({
      code: 'inactive-item',
      errors: [{ path: 'lines.0.itemId' }],
    });
    await expect(buyer.call(purchaseOrders.submit, order)).rejects.toMatchObject({ code: 'inactive-item' });

    await given.admin.call(items.activate, { id: item.id });
    await given.admin.call(vendors.deactivate, { id: order.vendorId });
    await expect(buyer.call(purchaseOrders.submit, order)).rejects.toMatchObject({ code: 'inactive-vendor' });
  });
});

describe('the matrix', () => {
  test('a band includes its lower limit, excludes its upper one, and counts tax', async () => {
    await given.rule({ from: '0', to: '1000' });
    await given.rule({ from: '1000', levels: [named(approver)] });

    expect(await costing('999.99')).toMatchObject({ status: 'approved' });
    expect(await costing('1000')).toMatchObject({ status: 'pending' });
    expect(await costing('900', { taxRate: '21' })).toMatchObject({ status: 'pending' });
  });

  test("a division's own rule beats the general one, which fills its gaps", async () => {
    const division = await given.division();
    const warehouse = await given.warehouse(division.id);
    await given.rule();
    await given.rule({ divisionId: division.id, from: '50', levels: [named(director)] });

    expect(await costing('50', { warehouse })).toMatchObject({ status: 'pending', divisionId: division.id });
    expect(await costing('49', { warehouse })).toMatchObject({ status: 'approved' });
    expect(await costing('50')).toMatchObject({ status: 'approved', divisionId: null });
  });

  test('overlapping bands are refused, even when added at once', async () => {
    const { id } = await given.rule({ from: '0', to: '100' });
    await expect(given.rule({ from: '99.99' })).rejects.toMatchObject({ status: 422, code: 'overlapping-band' });
    await expect(given.rule({ from: '300', to: '300' })).rejects.toMatchObject({ code: 'empty-band' });

    const results = await Promise.allSettled([given.rule({ from: '100' }), given.rule({ from: '200' })]);
    expect(results.flatMap((result) => result.reason?.code ?? [])).toEqual(['overlapping-band']);
    await expect(given.admin.call(approvalRules.update, { id, to: null })).rejects.toMatchObject({
      code: 'overlapping-band',
    });
  });

  test('with no matching rule, submission is refused with the remedy', async () => {
    await given.rule({ to: '100' });
    await expect(costing('100')).rejects.toMatchObject({
      status: 422,
      code: 'no-approval-rule',
      detail: expect.stringMatching(/100\.00 USD.*approval matrix/),
    });
  });

  test.each([
    ['only the buyer is named', async (by) => [named(by)]],
    ['nobody holds the role', async () => [{ role: 'accountant' }]],
    ['one person would have to sign twice', async () => [named(approver), named(approver)]],
    ['the named user may not approve', async () => [named(await given.member('storekeeper'))]],
    [
      'the named user works elsewhere',
      async () => [named(await given.member('approver', [(await given.division()).id]))],
    ],
    [
      'the named user has left',
      async () => {
        const leaver = await given.member('approver');
        await given.admin.call(users.update, { id: leaver.id, active: false });
        return [named(leaver)];
      },
    ],
  ])('submission is refused when %s', async (_case, levelsFor) => {
    await given.rule({ levels: await levelsFor(given.admin) });
    await expect(given.submittedOrder()).rejects.toMatchObject({ status: 422, code: 'no-eligible-approver' });
  });

  test("a rule follows a signer's change of name", async () => {
    const signer = await given.member('approver');
    const { id } = await given.rule({ levels: [named(signer), { role: 'accountant' }] });
    await given.admin.call(users.update, { id: signer.id, firstName: 'Fleet', lastName: 'Manager' });

    await eventually(async () =>
      expect(await buyer.call(approvalRules.get, { id })).toMatchObject({
        signedBy: 'Fleet Manager, then any accountant',
      }),
    );
  });
});

describe('signing', () => {
  test('levels are signed in order, and the queue follows', async () => {
    await given.rule({ levels: [named(approver), named(director)] });
    const order = await costing('10');
    expect(await queueOf(approver)).toContain(order.id);
    expect(await queueOf(director)).not.toContain(order.id);
    await expect(approve(director, order)).rejects.toMatchObject({ status: 403, code: 'not-your-step' });

    expect(await approve(approver, order)).toMatchObject({ status: 'pending', waitingOn: director.session.user.name });
    expect(await queueOf(approver)).not.toContain(order.id);
    expect(await queueOf(director)).toContain(order.id);

    expect(await approve(director, order)).toMatchObject({ status: 'approved', waitingOn: null });
    expect(await queueOf(director)).not.toContain(order.id);
  });

  test('nobody signs two levels, even by sending both at once', async () => {
    await given.rule({ levels: [{ role: 'approver' }, { role: 'approver' }] });
    const order = await costing('10');

    const results = await Promise.allSettled([approve(approver, order), approve(approver, order)]);

    expect(results.flatMap((result) => result.reason?.code ?? [])).toEqual(['already-signed']);
    expect(await approve(director, order)).toMatchObject({ status: 'approved' });
  });

  test('nobody approves an order that they raised or submitted, administrators included', async () => {
    await given.rule({ levels: [named(given.admin, approver)] });
    const raised = await buyer.call(purchaseOrders.submit, await given.draftOrder({ by: given.admin }));
    const submitted = await given.admin.call(purchaseOrders.submit, await given.draftOrder({ by: buyer }));

    expect(submitted.actions).toEqual(['withdraw', 'cancel', 'duplicate']);
    for (const order of [raised, submitted]) {
      await expect(approve(given.admin, order)).rejects.toMatchObject({ status: 403, code: 'own-order' });
      expect(await queueOf(given.admin)).not.toContain(order.id);
    }
  });

  test('the only signer of a later level is kept for it', async () => {
    await given.rule({ levels: [named(approver, director), named(director)] });
    const order = await costing('10');

    await expect(approve(director, order)).rejects.toMatchObject({ code: 'needed-later' });
    await approve(approver, order);
    expect(await approve(director, order)).toMatchObject({ status: 'approved' });
  });

  test('the route is frozen on submission', async () => {
    const { id } = await given.rule({ levels: [named(approver)] });
    const order = await costing('10');
    await given.admin.call(approvalRules.update, { id, levels: [named(director)] });

    await expect(approve(director, order)).rejects.toMatchObject({ code: 'not-your-step' });
    expect(await approve(approver, order)).toMatchObject({ status: 'approved' });
  });

  test('a rejected order needs a reason, and can be edited and submitted again', async () => {
    await given.rule({ levels: [named(approver), named(director)] });
    const { id, lines } = await costing('10');
    await approve(approver, { id });

    await expect(director.call(purchaseOrders.reject, { id, reason: ' ' })).rejects.toMatchObject({ status: 400 });
    expect(await director.call(purchaseOrders.reject, { id, reason: 'Too dear' })).toMatchObject({
      status: 'rejected',
      reason: 'Too dear',
    });

    await buyer.call(purchaseOrders.update, { id, lines: [{ ...lines[0], unitPrice: '8' }] });
    expect(await buyer.call(purchaseOrders.submit, { id })).toMatchObject({
      status: 'pending',
      total: '8.00',
      reason: null,
      approvals: [{ decision: null }, { decision: null }],
    });
  });

  test('a pending order must be withdrawn before it is edited, and a cancelled one is final', async () => {
    await given.rule({ levels: [named(approver)] });
    const { id } = await costing('10');
    await expect(buyer.call(purchaseOrders.update, { id, note: 'x' })).rejects.toMatchObject({ code: 'wrong-state' });

    expect(await buyer.call(purchaseOrders.withdraw, { id })).toMatchObject({ status: 'draft', approvals: [] });
    await buyer.call(purchaseOrders.update, { id, note: 'Corrected' });
    await buyer.call(purchaseOrders.submit, { id });

    expect(await buyer.call(purchaseOrders.cancel, { id })).toMatchObject({
      status: 'cancelled',
      actions: ['duplicate'],
    });
    expect(await queueOf(approver)).not.toContain(id);
    await expect(approve(approver, { id })).rejects.toMatchObject({ status: 409, code: 'wrong-state' });
  });
});
