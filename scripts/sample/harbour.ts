import {
  assignments,
  billingRuns,
  contracts,
  crew,
  crewDocumentImport,
  customers,
  dispatch,
  insurancePolicies,
  ranks,
  shipCertificateImport,
  siteImport,
  tariffs,
  vessels,
} from '@fairlead/contracts';
import { VAT_RATE } from './facts/company';
import { agents, berths, harbourTugs, type PortCall, portCalls } from './facts/harbour';
import { documentsOf } from './moving-in/crew';
import { type Ids, idsOf, listedIds, type Sample } from './sample';

const JOINED_ON = -10;

/** Gives the ids of their assets. */
async function enterTugs({ admin, diary, ids }: Sample): Promise<Ids> {
  const rankId = (await listedIds(admin, ranks.list))('MASTER');
  const days = { startsOn: diary.date(JOINED_ON), endsOn: diary.date(100) };
  const entered = [];
  for (const { code, name, skipper } of harbourTugs) {
    const particulars = { type: 'tug', homePort: 'Marram Haven', lengthMetres: '16.8', grossTonnage: '48' } as const;
    const { id, assetId } = await admin.call(vessels.create, {
      code,
      name,
      ...particulars,
      divisionId: ids.division('TOW'),
    });
    await admin.call(vessels.setManning, { id, posts: [{ rankId }] });
    await admin.import(shipCertificateImport, [
      { vesselCode: code, typeCode: 'REGISTRY', issuedOn: days.startsOn, neverExpires: 'yes' },
    ]);
    const { id: crewId } = await admin.call(crew.create, { ...skipper, rankId, divisionId: ids.division('TOW') });
    await admin.import(crewDocumentImport, documentsOf({ ...skipper, rank: 'MASTER' }, diary));
    await admin.call(assignments.create, { crewId, vesselId: id, ...days, status: 'signed-on' });
    entered.push({ id: assetId, code });
  }
  await admin.call(insurancePolicies.create, {
    ...{ number: 'HM-HARBOUR', insurer: 'Sheet Anchor Marine', kind: 'hull-and-machinery' },
    ...{ startsOn: days.startsOn, endsOn: diary.date(JOINED_ON + 364), assetIds: entered.map(({ id }) => id) },
  });
  return idsOf(entered);
}

/** Gives the ids of the customers. The agent has a contract, and the line pays the published prices. */
async function enterTariff({ admin, accountant, diary, ids }: Sample): Promise<Ids> {
  await admin.import(siteImport, berths);
  const { id: tariffId } = await accountant.call(tariffs.create, {
    ...{ code: 'HAVEN', name: 'Marram Haven towage', area: 'Marram Haven', taxRate: VAT_RATE },
    ...{ validFrom: diary.date(-90), firstMinutes: 60, furtherMinutes: 30 },
    bands: [
      { upTo: '5000', first: '420', further: '210' },
      { upTo: '10000', first: '640', further: '320' },
      { upTo: '25000', first: '980', further: '490' },
    ],
    ...{ nightRate: '25', weekendRate: '50', holidayRate: '100', holidays: [`${diary.time(0).year}-12-25`] },
    ...{ waitingPrice: '120', freeWaitingMinutes: 15, cancellationHours: 2, cancellationRate: '50' },
    fuelSurcharges: [{ from: diary.date(-90), rate: '8' }],
  });
  const entered = [];
  for (const agent of agents) entered.push(await accountant.call(customers.create, { ...agent, country: 'NL' }));
  const customer = idsOf(entered);
  await accountant.call(contracts.create, {
    ...{ title: 'Harbour towage', customerId: customer('TIDEWAY'), divisionId: ids.division('TOW') },
    ...{ tariffId, discountRate: '5', taxRate: VAT_RATE },
  });
  return customer;
}

async function serve({ accountant, diary, ids }: Sample, call: PortCall, asset: Ids, customer: Ids): Promise<void> {
  const { day, hour, agent, tugs, ...order } = call;
  const after = (minutes: number): string => diary.time(day, hour).plus({ minutes }).toJSDate().toISOString();
  const { id } = await diary.asOn(Math.min(day, 0) - 1, async () => {
    const named = { customerId: customer(agent), divisionId: ids.division('TOW') };
    const job = await accountant.call(dispatch.order, { ...order, ...named, startsAt: after(0) });
    for (const code of tugs) await accountant.call(dispatch.assign, { id: job.id, assetId: asset(code) });
    return job;
  });
  if (day >= 0) return;
  const [underWayAt, madeFastAt, letGoAt, backAt] = [0, 12, order.minutes - 8, order.minutes].map(after);
  const boats = tugs.map((code) => ({ assetId: asset(code), underWayAt, madeFastAt, letGoAt, backAt }));
  await accountant.call(dispatch.setTimes, { id, boats });
}

/** Ten days of harbour towage: a weekly invoice to check, a job to invoice, and orders on today's board. */
export async function enterHarbourWork(sample: Sample): Promise<void> {
  const [asset, customer] = await sample.diary.asOn(
    JOINED_ON,
    async () => [await enterTugs(sample), await enterTariff(sample)] as const,
  );
  for (const call of portCalls) await serve(sample, call, asset, customer);
  await sample.accountant.call(billingRuns.run, {});
}
