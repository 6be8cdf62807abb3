import {
  assignments,
  certificateMatrix,
  compliance,
  crew,
  crewDocuments,
  permits,
  readiness,
  recordSearch,
  restHours,
  shipCertificates,
  vessels,
} from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { type Port, printed, refusal, travelTo } from './port';

export function vesselLimitStories(port: Port) {
  let master, own, other;

  async function manned(name) {
    const { given, sea } = port;
    const vessel = await sea.vessel({ name });
    const person = await sea.qualified('AB', ['PASSPORT'], { lastName: `Of${name}` });
    return {
      vessel,
      person,
      certificate: await sea.certificate(vessel, 'PORT', {}),
      document: await sea.document(person, 'AB'),
      trip: await sea.trip(person, vessel, ['2031-03-05', '2031-03-28'], { status: 'signed-on' }),
      permit: await given.admin.call(permits.create, { vesselId: vessel.id, kind: 'aloft', title: 'Mast light' }),
    };
  }

  beforeAll(async () => {
    await travelTo(port, '2031-03-10T09:00:00Z');
    [own, other] = [await manned('Curlew'), await manned('Dunlin')];
    master = await port.given.member('master', [], [own.vessel.assetId]);
  });

  test('lists his own vessel, her crew, assignments, certificates and permits, and no other', async () => {
    const idsIn = async (list, field = 'id') => [...new Set((await master.all(list, {})).map((row) => row[field]))];
    for (const list of [vessels.list, readiness.board]) expect(await idsIn(list)).toEqual([own.vessel.id]);
    for (const list of [crew.list, certificateMatrix.list]) expect(await idsIn(list)).toEqual([own.person.id]);
    for (const list of [crewDocuments.list, assignments.list, assignments.daysAboard]) {
      expect(await idsIn(list, 'crewId')).toEqual([own.person.id]);
    }
    for (const list of [shipCertificates.list, permits.list])
      expect(await idsIn(list, 'vesselId')).toEqual([own.vessel.id]);

    const findings = JSON.stringify(await master.all(compliance.findings, {}));
    expect([findings.includes('Curlew has no insurance'), findings.includes('Dunlin')]).toEqual([true, false]);
    const search = async (member, q) => JSON.stringify(await member.call(recordSearch.find, { q }));
    await eventually(async () => expect(await search(port.given.admin, 'Dunlin')).toContain(other.permit.id));
    expect(await search(master, 'Curlew')).toContain(own.person.id);
    expect(await search(master, 'Dunlin')).not.toContain('Dunlin');
  });

  test("opens, prints and changes his own records, and finds none of another's", async () => {
    const work = { start: '2031-03-06T06:00:00Z', end: '2031-03-06T12:00:00Z' };
    const attempts = ({ vessel, person, certificate, document, trip, permit }) => [
      [readiness.ofVessel, { id: vessel.id }],
      [compliance.inspectionPack, { id: vessel.id }],
      [shipCertificates.update, { id: certificate.id, number: '7' }],
      [crew.get, { id: person.id }],
      [crewDocuments.get, { id: document.id }],
      [restHours.sheet, { id: person.id }],
      [restHours.addWork, { id: person.id, ...work }],
      [assignments.signOff, { id: trip.id }],
      [permits.request, { id: permit.id }],
      [permits.create, { vesselId: vessel.id, kind: 'aloft', title: 'Aerial' }],
    ];
    const statuses = (records) =>
      Promise.all(attempts(records).map(async ([operation, input]) => (await master.send(operation, input)).status));
    expect(await statuses(own)).toEqual([200, 200, 200, 200, 200, 200, 201, 200, 200, 201]);
    expect(await statuses(other)).toEqual([...Array(9).fill(404), 422]);
  });

  test('does not see the days that one of his crew spent on another vessel', async () => {
    const { id } = own.person;
    await port.sea.trip(own.person, other.vessel, ['2031-03-01', '2031-03-03'], { status: 'signed-off' });
    const overwork = { id, start: '2031-03-02T04:00:00Z', end: '2031-03-02T22:00:00Z' };
    expect(await refusal(master.call(restHours.addWork, overwork))).toBe('403 other-vessel');
    await port.given.admin.call(restHours.addWork, overwork);

    expect((await master.call(restHours.sheet, { id })).days[0].date).toBe('2031-03-04');
    expect((await master.call(restHours.breaches, { id })).items).toEqual([]);
    expect(await printed(master, crew.seaService, { id })).not.toContain('Dunlin');
  });
}
