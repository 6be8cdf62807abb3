import { pageOfRecord, renewalPageOf } from '@fairlead/contracts';
import { upToDate } from './earlier-events';

const [id, crewId, typeId] = ['1', '2', '3'].map((digit) => `01a2b20b-c94d-73dd-8239-0e90d49dfa6${digit}`);
const asReleased = (record, rest = {}) => upToDate({ schemaVersion: 1, record: { id, ...record }, state: {}, ...rest });

test.each([
  ['vendor', `/dashboard/vendors/${id}`],
  ['company', '/dashboard/admin/company'],
  ['session', `/dashboard/admin/users/${crewId}`],
  ['currency', '/dashboard/admin/currencies?currency=EUR'],
  ['rest-day', `/dashboard/crew/${crewId}/rest-hours?month=2026-12`],
])('an earlier event of a %s leads to the page that it named', (type, page) => {
  expect(pageOfRecord(asReleased({ type, page }).record)).toBe(page);
});

test('its expiries are renewed where they were, and it is kept to the same vessels', () => {
  const [page, renewalPage] = [
    `/dashboard/crew-documents/${id}`,
    `/dashboard/crew-documents/new?crewId=${crewId}&typeId=${typeId}`,
  ];
  const { record } = asReleased({ type: 'crew-document', page, aboard: [typeId], expiries: [{ renewalPage }, {}] });

  expect(record.expiries.map(({ renewalKeys }) => renewalPageOf(record, renewalKeys))).toEqual([renewalPage, page]);
  expect(record.vesselAssetIds).toEqual([typeId]);
});

test('its state takes the names of today, and its notices keep their words', () => {
  const page = `/dashboard/inventory/issues/${crewId}`;
  const { state, notices } = asReleased(
    { type: 'stock-value-change', page },
    {
      state: { aboardId: typeId, documentPage: page, value: '8.00' },
      notices: [{ kind: 'alarm', title: 'Hot', detail: '96 °C', to: { roles: ['master'] } }],
    },
  );

  expect(state).toEqual({ vesselAssetId: typeId, documentKey: `stock-issue/${crewId}`, value: '8.00' });
  expect(notices).toEqual([
    { kind: 'alarm', template: 'already-worded', facts: { title: 'Hot', detail: '96 °C' }, to: { roles: ['master'] } },
  ]);
});
