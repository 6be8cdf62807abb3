import {
  aboardDevices,
  alarmRules,
  apiKeys,
  auth,
  currencies,
  customFields,
  delegations,
  disposalMethods,
  documents,
  exchangeRates,
  journal,
  savedReports,
  savedViews,
  taxRates,
  topics,
  users,
  vessels,
} from '@fairlead/contracts';
import { PASSWORD } from '@fairlead/testing';
import { upTo } from '../timing';
import { type Company, daysAgo, MASTER_EMAIL, nth, SLICE } from './company';
import { inFirstSlice } from './copier';
import { makeLoggers } from './masters';
import { makeAll } from './progress';
import { connectLogger } from './readings';

const ALARMS_IN_SLICE = 10;

async function makeSettings({ admin, accountant }: Company): Promise<void> {
  await admin.call(currencies.create, { code: 'EUR' });
  await admin.call(taxRates.create, { code: 'STANDARD', name: 'Standard', rate: '21' });
  await admin.call(disposalMethods.create, { code: 'SOLD', name: 'Sold as scrap' });
  await admin.call(customFields.create, { recordType: 'crew-member', label: 'Boot size', type: 'number' });
  await accountant.call(journal.export, { through: daysAgo(720) });

  const { assetId } = nth((await admin.call(vessels.list, { q: inFirstSlice('MV', 0) })).items, 0);
  const master = { email: MASTER_EMAIL, firstName: 'master', lastName: '1', password: PASSWORD };
  await admin.call(users.create, { ...master, roles: ['master'], vesselAssetIds: [assetId] });
}

/** A delegation is for a day ahead, so that no approval meets one. */
async function makeOneOfEach({ admin, approver, designated }: Company, slices: number): Promise<void> {
  const { id: delegateId } = await designated.call(auth.me, {});
  const fleet = (await admin.call(vessels.list, { limit: slices })).items;
  await makeAll('of each register', slices, async (slice) => {
    const [name, day] = [`Number ${slice + 1}`, daysAgo(-60 - slice)];
    await admin.call(apiKeys.create, { name, role: 'auditor', expiresOn: day });
    await approver.call(delegations.create, { delegateId, startsOn: day, endsOn: day });
    await admin.call(aboardDevices.enrol, { vesselAssetIds: [nth(fleet, slice).assetId] });
    await admin.call(savedReports.create, { name, report: 'spend' });
    await admin.call(savedViews.create, { name, list: '/purchase-orders' });
    for (const turn of upTo(SLICE.otherDocuments)) {
      const paper = { fileName: `Survey ${slice}-${turn}.txt`, recordId: nth(fleet, slice).id };
      await admin.upload(documents.create, { ...paper, category: 'report' }, paper.fileName);
    }

    const rate = { currency: 'EUR', rate: '1.08' };
    await admin.call(exchangeRates.create, { ...rate, date: daysAgo(2 * slice) });
    const { id } = await admin.call(exchangeRates.create, { ...rate, date: daysAgo(2 * slice + 1) });
    await admin.call(exchangeRates.remove, { id });
  });
}

/** One more logger. Its bilge fills and is pumped, it names unknown devices, and it sends what is no JSON. */
async function makeTrouble(company: Company, slices: number): Promise<void> {
  const logger = nth(await makeLoggers(company.admin, 'T', 1), 0);
  await company.admin.call(alarmRules.create, {
    name: 'Bilge level',
    deviceId: logger.id,
    condition: { kind: 'threshold', key: 'bilge', direction: 'above', raiseAt: '50', clearAt: '20', holdSeconds: 0 },
  });
  const client = await connectLogger(company, logger);
  const [count, now] = [2 * ALARMS_IN_SLICE * slices, Date.now()];
  const levels = upTo(count).map((at) => ({ ts: now + at, values: { bilge: at % 2 ? 0 : 90 } }));
  for (const slice of upTo(slices)) {
    const own = levels.slice(2 * ALARMS_IN_SLICE * slice, 2 * ALARMS_IN_SLICE * (slice + 1));
    await client.publishAsync(topics.telemetry, JSON.stringify(own), { qos: 1 });
    await client.publishAsync(topics.gateway, JSON.stringify({ [`Stranger ${slice}`]: own.slice(0, 1) }), { qos: 1 });
    await client.publishAsync(topics.telemetry, `Garbled ${slice}`, { qos: 1 });
  }
  await client.endAsync();
}

/** Files, what is one person's, and what identity and telemetry hold are not copied, but entered for each slice. */
export async function makeRegisters(company: Company, slices: number): Promise<void> {
  await makeSettings(company);
  await makeOneOfEach(company, slices);
  await makeTrouble(company, slices);
}
