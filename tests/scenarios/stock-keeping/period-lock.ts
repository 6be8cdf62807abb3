import { audit, periodLock, stockSettings } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { given, isRefused, storekeeper, stores } from './set-up';

test('a locked period takes no posting by its effective date, and reopening it is an audited override', async () => {
  const accountant = await given.member('accountant');
  const [idle, busy] = [await stores.stocked('5', '1', '2018-01-10'), await stores.stocked('5', '1', '2018-02-10')];
  const { id } = await accountant.call(periodLock.lock, { through: '2018-01-31' });

  await isRefused(storekeeper.issues(idle, '1', '2018-01-31'), 'period-locked', { errors: [{ path: 'date' }] });
  expect((await storekeeper.issues(busy, '1', '2018-01-31')).lines).toMatchObject([{ effectiveDate: '2018-02-10' }]);
  await isRefused(accountant.call(periodLock.lock, { through: '2018-01-01' }), 'already-locked');
  await isRefused(accountant.call(periodLock.lock, { through: '2999-01-01' }), 'future-date');

  await accountant.call(periodLock.reopen, { from: '2018-01-20', reason: 'A late issue slip' });
  await storekeeper.issues(idle, '1', '2018-01-20');
  expect(await storekeeper.call(stockSettings.get, {})).toMatchObject({ lockedThrough: '2018-01-19', actions: [] });
  await eventually(async () => {
    const [entry] = await given.admin.all(audit.list, { flag: 'override', recordId: id });
    expect(entry).toMatchObject({ action: 'reopened', actor: { id: accountant.id } });
    expect(entry.changes).toContainEqual(
      expect.objectContaining({ label: 'Reopening reason', to: 'A late issue slip' }),
    );
  });
});
