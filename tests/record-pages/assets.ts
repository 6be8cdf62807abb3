import {
  assetCategories,
  fitnessCertificates,
  insurancePolicies,
  pages,
  pmSchedules,
  sites,
  workOrders,
} from '@fairlead/contracts';
import { type Company, inDays, Workshop } from '@fairlead/testing';

export async function assetPages(given: Company) {
  const { admin } = given;
  const shop = new Workshop(given);
  const place = await given.place();
  await admin.opens(place, '1', '42.50');

  const site = await admin.call(sites.create, { code: 'YARD', name: 'North yard', address: 'Quay 4' });
  const lifting = { code: 'LIFT', name: 'Lifting gear', requiredCertificates: ['Load test', 'Wire inspection'] };
  const category = await admin.call(assetCategories.create, lifting);
  const purchase = { purchasedOn: '2019-04-12', purchaseCost: '4800000', usefulLifeYears: '25' };
  const tug = await shop.asset({ code: 'TUG-1', name: 'Petrel', kind: 'vessel', ...purchase });
  const engine = await shop.asset({
    code: 'TUG-1-ME',
    name: 'Port main engine',
    parentId: tug.id,
    criticality: 'critical',
    model: 'V16',
  });
  const crane = await shop.asset({ code: 'CR-1', name: 'Quay crane', siteId: site.id, categoryId: category.id });

  const meter = await shop.hourMeter({ assetId: engine.id, digits: 5 });
  await shop.reads(meter, '12190', 24 * 30);
  await shop.reads(meter, '12520');
  const service = await shop.service(meter, '500', {
    lastDoneReading: '12000',
    every: { count: 6, unit: 'month' },
    estimatedHours: '6',
    checklist: [
      { text: 'Change the oil and its filters' },
      { text: 'Oil pressure at idle', unit: 'bar', low: '2.5', high: '4' },
    ],
    warehouseId: place.warehouse.id,
    parts: [{ itemId: place.item.id, quantity: '3' }],
  });
  await admin.call(pmSchedules.create, {
    assetId: crane.id,
    title: 'Grease the sheaves',
    mode: 'floating',
    every: { count: 1, unit: 'month' },
  });
  const defect = await admin.call(workOrders.create, {
    assetId: engine.id,
    title: 'Seawater pump leaks',
    priority: 'high',
  });
  await admin.call(workOrders.complete, { id: defect.id, labour: [{ hours: '3', rate: '55' }], downtimeHours: '4' });

  const terms = {
    number: 'HM-20417',
    insurer: 'Harbour Mutual',
    kind: 'hull-and-machinery',
    sumInsured: '4000000',
  } as const;
  const policy = await admin.call(insurancePolicies.create, {
    ...terms,
    startsOn: inDays(-320),
    endsOn: inDays(44),
    assetIds: [tug.id],
  });
  await admin.call(insurancePolicies.claim, {
    id: policy.id,
    assetId: tug.id,
    date: inDays(-90),
    description: 'Fender torn off',
    claimed: '18400',
  });
  const loadTest = {
    assetId: crane.id,
    type: 'Load test',
    number: 'LT-881',
    issuedOn: inDays(-345),
    expiresOn: inDays(20),
  };
  const certificate = await admin.call(fitnessCertificates.create, loadTest);
  const order = await shop.withPartsSettled(await shop.raisedBy(service));

  return [
    pages.asset(tug.id),
    pages.meter(meter.id),
    pages.pmSchedule(service.id),
    `${pages.pmSchedule(service.id)}/edit`,
    `${pages.pmSchedules}/forecast`,
    `${pages.workOrders}/board`,
    `${pages.workOrders}/calendar`,
    `${pages.workOrders}/new`,
    pages.workOrder(order.id),
    `${pages.workOrder(order.id)}/edit`,
    `${pages.workOrder(order.id)}/work`,
    pages.insurancePolicy(policy.id),
    pages.fitnessCertificate(certificate.id),
  ];
}
