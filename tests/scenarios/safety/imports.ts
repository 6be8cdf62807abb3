import {
  formQuestionImport,
  formTemplates,
  manual,
  manualImport,
  riskAssessments,
  riskLibraryImport,
  safetyAuditImport,
  safetyAudits,
  safetyReportImport,
  safetyReports,
} from '@fairlead/contracts';
import { eventually, inDays } from '@fairlead/testing';
import { admin, ashore, fitter, inboxOf, sea, shipped } from './set-up';

const file = (...rows) => rows.join('\n');
const errorsOf = (importing) =>
  importing.then(
    () => [],
    ({ errors }) => errors.map(({ row, column }) => `${row} ${column}`),
  );

describe('a file of safety reports', () => {
  const header = 'Vessel,Kind,Title,Date,Status,Outcome,Root cause';

  test('comes in once, on its own days, and tells nobody', async () => {
    const vessel = await sea.soundVessel();
    const reports = file(
      header,
      `${vessel.code},Injury,Crushed thumb,2024-02-01,Closed,Lost time,No gloves`,
      `${vessel.code},Pollution,Sheen astern,2024-03-04 14:30,,,`,
    );
    expect(await admin.import(safetyReportImport, reports)).toMatchObject({ created: 2 });
    expect(await admin.import(safetyReportImport, reports)).toMatchObject({ created: 0, updated: 2 });
    expect(await admin.all(safetyReports.list, { vesselId: vessel.id })).toMatchObject([
      { at: '2024-03-04T14:30:00.000Z', status: 'open', serious: true, version: 1, reportedBy: null },
      { number: expect.stringContaining('2024'), status: 'closed', injuryOutcome: 'lost-time', version: 1 },
    ]);

    await admin.call(safetyReports.create, {
      vesselId: vessel.id,
      kind: 'damage',
      serious: true,
      title: 'Filed today',
    });
    const told = async () => (await inboxOf(ashore)).filter((title) => title.endsWith(vessel.name));
    await eventually(async () => expect(await told()).toEqual([`Damage reported on ${vessel.name}`]));

    expect(await errorsOf(admin.import(safetyReportImport, reports.replace('No gloves', 'Haste')))).toHaveLength(1);
    const asExported = await (await fitter.fetch(`/safety-reports?format=csv&vesselId=${vessel.id}`)).text();
    expect(await fitter.import(safetyReportImport, asExported)).toMatchObject({ updated: 2, skipped: 1 });
  });

  test('follows the rules of the page', async () => {
    const { code } = await sea.soundVessel();
    const rows = [
      `${code},Pollution,A,2024-02-01,Closed,,`,
      `${code},Hazard,B,${inDays(2)},,,`,
      `${code},Injury,C,2024-02-01,,,`,
    ];
    expect(await errorsOf(fitter.import(safetyReportImport, file(header, ...rows)))).toEqual([
      '2 Root cause',
      '3 Happened at',
      '4 Kind',
    ]);
  });
});

test('an imported internal audit sets when the next is due, and a plan for later is refused', async () => {
  const vessel = await sea.soundVessel();
  const audits = (planned) =>
    file(
      'Vessel,Kind,Planned on,Done on',
      `${vessel.code},Internal audit,,${inDays(-300)}`,
      `${vessel.code},Internal audit,${inDays(planned)},`,
    );
  expect(await errorsOf(admin.import(safetyAuditImport, audits(90)))).toEqual(['3 Planned on']);
  expect(await admin.import(safetyAuditImport, audits(30))).toMatchObject({ created: 2 });
  expect(await admin.import(safetyAuditImport, audits(30))).toMatchObject({ created: 0, updated: 2 });
  expect((await admin.all(safetyAudits.due, {})).find(({ vesselId }) => vesselId === vessel.id)).toMatchObject({
    lastDoneOn: inDays(-300),
    plannedOn: inDays(30),
  });
});

test("a library's high remaining risk waits for approval, and a wrong score is named on its row", async () => {
  const header = 'Work,Reviewed on,Hazard,Likelihood,Severity,Controls,Likelihood after,Severity after';
  const library = (after) =>
    file(header, 'Diving,2024-03-04,Cold,2,2,Dry suit,1,2', `Diving,,Propeller,4,5,Lock out,${after},5`);
  expect(await errorsOf(admin.import(riskLibraryImport, library(5)))).toEqual(['3 Likelihood after']);
  await admin.import(riskLibraryImport, library(3));
  await admin.import(riskLibraryImport, library(3));
  expect(await admin.all(riskAssessments.list, { q: 'Diving' })).toMatchObject([
    {
      inLibrary: true,
      riskBefore: 20,
      riskAfter: 15,
      status: 'awaiting-approval',
      reviewDueOn: '2025-03-04',
      version: 1,
    },
  ]);
});

describe('a file of questions', () => {
  const header = 'Form,Name,Question,Type,Choices,Fails on,Finding,Key,Depends on,If answered';
  const rows = [
    'TOW,Before a tow,Is a gog wire rigged?,,,,,gog,,',
    'TOW,,Does it run free?,,,No,Major,,gog,Yes',
    'TOW,,State of the line,Choice,"Good | Worn, but usable","worn, but usable",,,,',
  ];

  test('is a working copy, whose questions keep their keys when the file comes again with more', async () => {
    await admin.import(formQuestionImport, file(header, ...rows));
    const { id, questions, publishedVersion } = await shipped('TOW');
    expect({ publishedVersion, questions }).toMatchObject({
      publishedVersion: 0,
      questions: [
        { key: 'gog', type: 'yes-no' },
        { key: 'q1', failing: ['no'], finding: 'major', dependsOn: 'gog', dependsOnAnswer: 'yes' },
        { key: 'q2', choices: ['Good', 'Worn, but usable'], failing: ['Worn, but usable'] },
      ],
    });
    await admin.call(formTemplates.publish, { id });

    await admin.import(formQuestionImport, file(header, 'TOW,,Deck,Section,,,,,,', ...rows));
    const changed = await shipped('TOW');
    expect(changed.questions.map(({ key }) => key)).toEqual(['q3', 'gog', 'q1', 'q2']);
    expect(changed).toMatchObject({ published: questions, hasChanges: true });
  });

  test('changes no form that comes back as it was exported', async () => {
    const before = await admin.all(formTemplates.list, {});
    await admin.import(formQuestionImport, await (await admin.send(formQuestionImport.export, {})).text());
    expect(await admin.all(formTemplates.list, {})).toEqual(before);
  });

  test('names the row of a question that could not be answered', async () => {
    const spoilt = file(header, ...rows).replace('gog,Yes', 'gog,Maybe');
    expect(await errorsOf(admin.import(formQuestionImport, spoilt))).toEqual(['3 If answered']);
  });
});

test("a file's text for the manual is a draft for someone else to approve, and an empty cell keeps its readers", async () => {
  const vessel = await sea.soundVessel();
  const send = (vessels, text) =>
    admin.import(manualImport, `Code,Name,Vessels,Text\nIMP-1,Anchoring,${vessels},${text}`);
  await send(vessel.code, 'Let go slowly');
  const [{ id }] = await admin.all(manual.list, { code: 'IMP-1' });
  await expect(admin.call(manual.approve, { id })).rejects.toMatchObject({ code: 'own-revision' });
  await ashore.call(manual.approve, { id });

  await send('', 'Let go slowly');
  expect(await admin.call(manual.get, { id })).toMatchObject({
    vessels: [{ id: vessel.id }],
    revision: 1,
    draft: null,
  });
  await send('All', 'Walk it back');
  expect(await admin.call(manual.get, { id })).toMatchObject({
    vessels: [],
    current: { text: 'Let go slowly' },
    draft: { text: 'Walk it back' },
  });
});
