import { contracts, customers, jobLogs, jobs, pages } from '@fairlead/contracts';
import { type Company, inDays, Seafaring, Workshop } from '@fairlead/testing';

export async function jobPages(given: Company) {
  const { admin } = given;
  const [sea, shop] = [new Seafaring(given), new Workshop(given)];
  const tug = await sea.soundVessel([], { code: 'SKUA', name: 'Harbour Skua' });
  const barge = await sea.vessel({ code: 'FULMAR', name: 'Dogger Fulmar' });
  const pump = await shop.asset({ code: 'PUMP-8', name: 'Dredge pump' });
  const meter = await shop.hourMeter({ assetId: tug.assetId, name: 'Engine hours' });
  const customer = await admin.call(customers.create, { code: 'WIND', name: 'Outer Bank Wind' });
  const rates = [
    { kind: 'day', activity: 'working', price: '12000' },
    { kind: 'unit', name: 'Cargo', unit: 't', price: '14' },
  ];
  const terms = { title: 'Site support', customerId: customer.id, startsOn: inDays(-30), rates };
  const { id: contractId } = await admin.call(contracts.create, terms);

  const job = await admin.call(jobs.create, {
    title: 'Cable landing',
    contractId,
    startsOn: inDays(-4),
    endsOn: inDays(9),
    bookings: [{ assetId: tug.assetId }, { assetId: pump.id, basis: 'hire' }],
  });
  await admin.call(jobs.start, { id: job.id });
  await admin.call(jobs.onHire, { id: job.id, bookingId: job.bookings[1].id, date: inDays(-3) });
  const planned = await admin.call(jobs.create, {
    title: 'Rock placement',
    contractId,
    startsOn: inDays(3),
    endsOn: inDays(15),
    bookings: [{ assetId: barge.assetId }],
  });

  const log = await admin.call(jobLogs.create, {
    assetId: tug.assetId,
    date: inDays(-2),
    activities: [
      { to: '04:00', activity: 'maintenance', jobId: job.id, remark: 'Changed the fuel filters' },
      { to: '18:00', activity: 'working', jobId: job.id },
      { to: '24:00', activity: 'standby', jobId: job.id },
    ],
    quantities: [{ name: 'Cargo', quantity: '120', unit: 't' }],
    dials: [{ meterId: meter.id, value: '8412.5' }],
    fuel: { opening: '42000', received: '10000', price: '0.82', burnt: '3600', delivered: '2000', sounding: '46150' },
    weather: 'Overcast, showers',
    windForce: 5,
    crewAboard: 6,
    submit: true,
  });
  await admin.call(jobLogs.approve, { id: log.id });
  const draft = await admin.call(jobLogs.create, {
    assetId: tug.assetId,
    date: inDays(-1),
    activities: [{ to: '12:00', activity: 'working', jobId: job.id }],
  });

  return [
    pages.job(job.id),
    `${pages.job(job.id)}/edit`,
    pages.job(planned.id),
    pages.jobLog(log.id),
    `${pages.jobLog(draft.id)}/edit`,
    pages.newJobLog(tug.assetId),
  ];
}
