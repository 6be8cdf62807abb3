import {
  audit,
  certificateMatrix,
  crew,
  crewDocumentImport,
  crewDocuments,
  crewImport,
  documents,
  requirements,
  roles,
} from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { type Port, refusal, travelTo } from './port';

export function crewStories(port: Port) {
  beforeAll(() => travelTo(port, '2031-02-01T09:00:00Z'));

  test('a printed expiry beats the default, and never differs from unknown', async () => {
    const { sea } = port;
    const person = await sea.person('AB');
    const issuedOn = '2030-03-10';
    const expiryOf = async (code, printed) => {
      const { expiresOn, basis, status } = await sea.document(person, code, printed);
      return [expiresOn, basis, status];
    };
    expect(await expiryOf('MEDICAL', { issuedOn })).toEqual(['2032-03-10', 'default', 'valid']);
    expect(await expiryOf('BST', { issuedOn })).toEqual(['2035-03-10', 'default', 'valid']);
    expect(await expiryOf('AFF', { issuedOn, printedExpiry: '2031-03-01' })).toEqual([
      '2031-03-01',
      'printed',
      'expiring',
    ]);
    expect(await expiryOf('PSCRB', { issuedOn, neverExpires: true })).toEqual([null, 'never', 'valid']);
    expect(await expiryOf('PASSPORT', { issuedOn })).toEqual([null, 'unknown', 'unknown']);
  });

  test('a flag endorsement ends with its certificate, however that ends', async () => {
    const { given, sea } = port;
    const person = await sea.person('MASTER');
    expect(await refusal(sea.document(person, 'FLAG'))).toBe('422 endorsed-certificate-required');
    const competency = await sea.document(person, 'COC-MASTER', { printedExpiry: '2033-05-01' });
    const { id, expiresOn } = await sea.document(person, 'FLAG', { flag: 'Malta', printedExpiry: '2034-01-01' });
    expect(expiresOn).toBe('2033-05-01');

    await given.admin.call(crewDocuments.update, { id: competency.id, printedExpiry: '2036-01-01' });
    expect(await given.admin.call(crewDocuments.get, { id })).toMatchObject({ expiresOn: '2034-01-01' });
    await given.admin.call(crewDocuments.withdraw, { id: competency.id, reason: 'Revoked' });
    expect(await given.admin.call(crewDocuments.get, { id })).toMatchObject({ status: 'withdrawn' });
  });

  test('personal and medical details take their own permission, in the trail, exports and files too', async () => {
    const { given, sea } = port;
    const permissions = ['crew.read', 'crew.write', 'audit.read', 'document.read'] as const;
    const role = await given.admin.call(roles.create, { name: 'Planner', permissions: [...permissions] });
    const planner = await given.member(role.key);
    const { id, code } = await sea.person('AB', { nextOfKin: 'Secret kin', medicalNotes: 'Secret allergy' });
    const medical = await sea.document({ id } as never, 'MEDICAL', { issuedOn: '2030-03-10', note: 'Secret glasses' });
    const scan = await eventually(() =>
      given.admin.upload(documents.create, { fileName: 'scan.txt', recordId: medical.id }, 'Secret scan'),
    );
    const seenBy = async (member) => {
      const paths = [`/crew/${id}`, `/crew?code=${code}&format=csv`, `/crew-documents?crewId=${id}`];
      const trails = [id, medical.id].map((recordId) => `/audit-events?recordId=${recordId}`);
      const answers = await Promise.all([...paths, ...trails].map(async (path) => (await member.fetch(path)).text()));
      return answers.map((answer) => answer.includes('Secret'));
    };

    await eventually(async () => expect(await seenBy(given.admin)).toEqual([true, true, true, true, true]));
    expect(await seenBy(planner)).toEqual([false, false, false, false, false]);
    expect((await planner.call(audit.list, { recordId: id })).items).toMatchObject([{ action: 'created' }]);
    expect(await planner.call(crewDocuments.get, { id: medical.id })).toMatchObject({ expiresOn: '2032-03-10' });
    expect(await refusal(planner.call(documents.get, { id: scan.id }))).toBe('404 not-found');
    expect(await refusal(planner.call(crew.update, { id, phone: '1' }))).toBe('403 forbidden');

    await planner.import(crewImport, await (await planner.fetch(`/crew?code=${code}&format=csv`)).text());
    expect(await given.admin.call(crew.get, { id })).toMatchObject({ nextOfKin: 'Secret kin' });
  });

  test('the matrix shows each state as of any date, a higher certificate does for a lower, and it exports', async () => {
    const { given, sea } = port;
    const mate = await sea.person('MATE', { lastName: 'Matrix' });
    await sea.document(mate, 'COC-MASTER');
    await sea.document(mate, 'MEDICAL', { issuedOn: '2029-03-10' });
    await sea.document(mate, 'PASSPORT', {});
    const statesOn = async (asOf, filters = {}) => {
      const [{ cells }] = (await given.admin.call(certificateMatrix.list, { q: 'Matrix', asOf, ...filters })).items;
      return ['COC-MATE', 'MEDICAL', 'BST', 'PASSPORT', 'AFF'].map((code) => cells[code]?.state ?? 'not-required');
    };
    expect(await statesOn('2030-06-01')).toEqual(['valid', 'valid', 'missing', 'unknown', 'not-required']);
    expect((await statesOn('2031-03-10'))[1]).toBe('expiring');
    expect((await statesOn('2031-03-11'))[1]).toBe('expired');
    expect((await statesOn('2029-03-09'))[1]).toBe('missing');

    const tanker = await sea.vessel({ type: 'tanker' });
    await given.admin.call(requirements.create, {
      typeId: await sea.type('AFF'),
      vesselType: 'tanker',
      mandatory: false,
    });
    await sea.trip(mate, tanker, ['2031-02-10', '2031-02-20'], { overrideReason: 'Course is booked' });
    expect((await statesOn('2031-02-15', { vesselId: tanker.id }))[4]).toBe('missing');
    expect((await statesOn('2031-02-21'))[4]).toBe('not-required');

    const sheet = await given.admin.send(certificateMatrix.export, { q: 'Matrix', asOf: '2031-03-11', as: 'csv' });
    const [header, row] = (await sheet.text()).split('\r\n').map((line) => line.split(','));
    expect(row[header.indexOf('Medical certificate')]).toBe('Expired 2031-03-10');
    expect(row[header.indexOf('Advanced fire fighting')]).toBe('Not required');
  });

  test('500 crew and their documents are imported, and the matrix pages through them all', async () => {
    const { admin } = port.given;
    const codes = Array.from({ length: 500 }, (_, at) => `POOL${at}`);
    const people = codes.map((code) => `${code};Hand;${code};Able seafarer`);
    await admin.import(crewImport, ['Employee number;Forename;Surname;Rank', ...people].join('\n'));
    const papers = [
      'Crew,Type,Issued on',
      ...codes.map((code, at) => `${code},MEDICAL,${at < 125 ? 2028 : 2030}-06-01`),
    ];
    await expect(
      admin.import(crewDocumentImport, [...papers.slice(0, 2), 'NOBODY,BST,'].join('\n')),
    ).rejects.toMatchObject({
      errors: [{ row: 3, column: 'Crew' }],
    });
    expect(await admin.import(crewDocumentImport, papers.join('\n'))).toMatchObject({ created: 500 });

    const rows = await admin.all(certificateMatrix.list, { q: 'POOL' });
    expect(rows).toHaveLength(500);
    expect(rows.filter(({ cells }) => cells.MEDICAL.state === 'expired')).toHaveLength(125);
  });
}
