import { documents, drillKinds, drills, manual, pages, safetyLessons, safetyReports } from '@fairlead/contracts';
import { eventually, inDays, pick } from '@fairlead/testing';
import { answerTo, field, fill, press, sees, send, sendDialog } from '../browser/steps';
import { journey } from './journey';
import { masterJourney } from './master-journey';
import { PICTURE } from './safety-steps';
import { admin, given, page, sea } from './set-up';
import { choose, inDialog, row, tick } from './steps';

const { create, addPhoto, update, sendLesson, close, reopen, withdraw } = safetyReports;

journey(
  'a report is filed with a photo and no name, investigated, shared, closed and withdrawn',
  [create, addPhoto, update, sendLesson, close, reopen, withdraw],
  async () => {
    const vessel = await sea.vessel();
    await page.goto(pages.safetyReport(`new?vesselId=${vessel.id}`));
    await fill(page, { 'What happened': 'Line parted' });
    // What was typed for an injury goes out of sight with that kind.
    await choose('Kind', 'injury');
    await fill(page, { 'Who was hurt': 'Ola' });
    await choose('Kind', 'near-miss');
    await field(page, 'Photos').setInputFiles(PICTURE);
    await tick('File it without my name');
    const report = await send(page, 'File the report');
    expect(report).toMatchObject({ anonymous: true, reportedBy: null, injuredName: null });
    await eventually(async () =>
      expect(await admin.all(documents.list, { recordId: report.id })).toMatchObject([
        { fileName: 'Photo.jpg', owner: { name: 'Anonymous' } },
      ]),
    );

    await row('Line parted').getByRole('link').first().click();
    await inDialog('Edit', { Where: 'Aft deck' }, 'Save');
    await inDialog('Write it up', { 'Root cause': 'No rule for retiring lines', Lesson: 'Count their jobs' }, 'Save');
    await inDialog('Send a lesson', {}, 'Send to the fleet');
    expect(await admin.all(safetyLessons.list, {})).toMatchObject([
      { title: 'Line parted', lesson: 'Count their jobs' },
    ]);
    expect(await send(page, 'Close report')).toMatchObject({ status: 'closed', location: 'Aft deck' });
    await inDialog('Reopen', { Reason: 'It is the same as another' });
    expect(await inDialog('Withdraw', { Reason: 'Filed twice' })).toMatchObject({ status: 'withdrawn' });
  },
);

async function crewed() {
  const vessel = await sea.vessel();
  const people = [await sea.qualified('AB'), await sea.qualified('AB')];
  for (const person of people) await sea.trip(person, vessel, [inDays(-9), inDays(9)], { status: 'signed-on' });
  return { vessel, people };
}

journey(
  'a drill is recorded late, corrected and withdrawn',
  [drills.create, drills.update, drills.withdraw],
  async () => {
    const {
      vessel,
      people: [one, other],
    } = await crewed();
    await page.goto(pages.drill(`new?vesselId=${vessel.id}&kind=abandon-ship`));
    await tick(one.name);
    await fill(page, { 'Held at': `${inDays(-2)}T10:00` });
    expect(await send(page, 'Record the drill')).toMatchObject({
      kind: 'abandon-ship',
      heldOn: inDays(-2),
      crewIds: [one.id],
    });

    await press(page, 'Edit');
    await tick(other.name);
    expect((await sendDialog(page, 'Save')).crewIds.sort()).toEqual([one.id, other.id].sort());
    expect(await inDialog('Withdraw', { Reason: 'It was only planned' })).toMatchObject({ withdrawn: true });
  },
);

masterJourney({
  noun: 'kind',
  operations: drillKinds,
  address: pages.drillKind,
  async enter() {
    await fill(page, { 'Every, in months': '6' });
    return { everyMonths: 6, joiningDays: 0 };
  },
});

journey(
  'a document of the manual is written, approved, acknowledged, and given a draft that is dropped',
  [manual.create, manual.update, manual.revise, manual.approve, manual.acknowledge, manual.discard],
  async () => {
    const [
      {
        vessel,
        people: [reader],
      },
      ashore,
    ] = [await crewed(), await given.member('crewing')];
    await page.goto(pages.manualDocument('new'));
    await fill(page, { Code: 'SMS-1', Name: 'Policy', Text: 'Anyone may stop a job.' });
    await pick(page, 'Vessels', vessel.name);
    const { id } = await send(page, 'Add the document');
    expect(await inDialog('Edit', { Name: 'Safety policy' }, 'Save')).toMatchObject({
      name: 'Safety policy',
      vessels: [{ id: vessel.id }],
    });
    await inDialog('Discard the draft');

    await ashore.call(manual.revise, { id, text: 'Anyone may stop any job.' });
    await inDialog('Approve');
    await send(page, `${reader.name} has read it`);
    await sees(page, '1 of 2 have');

    await press(page, 'Write a revision');
    await answerTo(page, () => page.getByRole('dialog').locator('input[type=file]').setInputFiles(PICTURE));
    expect(await sendDialog(page, 'Save the draft')).toMatchObject({
      revision: 1,
      draft: { text: 'Anyone may stop any job.', file: { fileName: PICTURE.name } },
    });
  },
);
