import { assignments, pages, permits, restHours, shipCertificates } from '@fairlead/contracts';
import { type Company, inDays, Seafaring } from '@fairlead/testing';

export async function marinePages(given: Company) {
  const { admin } = given;
  const sea = new Seafaring(given);
  const particulars = {
    name: 'Fulmar',
    type: 'tug',
    imo: '8814275',
    flag: 'Malta',
    grossTonnage: '480',
    powerKw: '3800',
  } as const;
  const vessel = await sea.soundVessel(['MASTER', 'CE', 'AB'], particulars);
  await sea.soundVessel([], { name: 'Pontoon 7', type: 'barge' });
  const certificate = await sea.certificate(vessel, 'CLASS', { issuedOn: inDays(-790), authority: 'Class society' });
  await admin.call(shipCertificates.recordSurvey, { id: certificate.id, date: inDays(-420) });

  const [master, engineer, hand] = [
    await sea.qualified('MASTER'),
    await sea.qualified('CE'),
    await sea.qualified('AB', ['MEDICAL', 'PASSPORT']),
  ];
  const medical = await sea.document(hand, 'MEDICAL', { printedExpiry: inDays(45) });
  await sea.trip(master, vessel, [inDays(-30), inDays(100)], { status: 'signed-on' });
  const rotation = await sea.trip(engineer, vessel, [inDays(0), inDays(27)]);
  await admin.call(assignments.repeat, { id: rotation.id, daysOff: 28, times: 1 });
  const trip = await sea.trip(hand, vessel, [inDays(0), inDays(70)], { overrideReason: 'The examination is booked' });
  const days = [-9, -8, -7, -6, -5, -4, -3].map((day) => ({
    date: inDays(day),
    work: [{ from: '06:00', to: '19:30' }],
  }));
  await admin.call(restHours.recordDays, { id: master.id, days });

  const entry = {
    vesselId: vessel.id,
    kind: 'enclosed-entry',
    title: 'Inspect the fore peak',
    attendant: 'The bosun',
  } as const;
  const { id: permitId } = await admin.call(permits.create, entry);
  await admin.call(permits.testGas, { id: permitId, oxygen: '20.1', carbonDioxide: '0.1', flammable: '0' });
  await admin.call(permits.request, { id: permitId });

  return [
    pages.vessel(vessel.id),
    ...['equipment', 'spares', 'papers', 'crew', 'work', 'costs'].map((tab) => `${pages.vessel(vessel.id)}/${tab}`),
    pages.vessel('new'),
    pages.permit('blank'),
    pages.manning(vessel.id),
    pages.shipCertificate(certificate.id),
    pages.newShipCertificate(vessel.id),
    pages.crewMember(hand.id),
    pages.crewMember('new'),
    pages.crewDocument(medical.id),
    pages.newCrewDocument(master.id, await sea.type('FLAG')),
    pages.restHours(master.id),
    pages.assignment(trip.id),
    pages.newAssignment({ vesselId: vessel.id, startsOn: inDays(30), endsOn: inDays(50) }),
    pages.permit(permitId),
    pages.permit('new'),
    pages.rank(master.rankId),
    pages.certificateType(''),
    pages.shipCertificateType(''),
    `${pages.requirements}/new`,
    pages.permitTypes,
  ];
}
