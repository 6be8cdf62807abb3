import { documents, filledForms, formTemplates, nonConformities, pages } from '@fairlead/contracts';
import { eventually } from '@fairlead/testing';
import { field, fill, press, sees, send } from '../browser/steps';
import { journey } from './journey';
import { answer, PICTURE, sign } from './safety-steps';
import { admin, given, page, sea } from './set-up';
import { choose, inDialog, line } from './steps';

const forms = formTemplates;

journey(
  'a form is built, published, changed and taken out of use',
  [forms.create, forms.update, forms.publish, forms.deactivate, forms.activate],
  async () => {
    await page.goto(pages.formTemplate('new'));
    await fill(page, { Code: 'CRANE', Name: 'Crane check' });
    await press(page, 'Add question');
    await fill(page, { Question: 'The brake holds' });
    await choose('A failure raises', 'major');
    await press(page, 'Add question');
    await fill(page, { Question: 'It slips by' });
    await choose('Takes', 'number');
    await fill(page, { Unit: 'mm', 'At most': '5' });
    await choose('Asked only after', { label: 'The brake holds' });
    await choose('Is answered', 'no');
    const { questions } = await send(page, 'Save');
    expect(questions).toEqual([
      { key: expect.any(String), type: 'yes-no', text: 'The brake holds', failing: ['no'], finding: 'major' },
      {
        key: expect.any(String),
        type: 'number',
        text: 'It slips by',
        unit: 'mm',
        high: '5',
        dependsOn: questions[0].key,
        dependsOnAnswer: 'no',
      },
    ]);
    expect(await inDialog('Publish')).toMatchObject({ publishedVersion: 1 });

    await press(page, 'Add section');
    await fill(page, { Heading: 'Winch' });
    await press(line(3, 'Section'), 'Move up');
    await press(line(2, 'Section'), 'Move up');
    expect(await send(page, 'Save')).toMatchObject({
      questions: [{ type: 'section', text: 'Winch' }, ...questions],
      published: questions,
      hasChanges: true,
    });
    expect(await send(page, 'Deactivate')).toMatchObject({ active: false });
    expect(await send(page, 'Activate')).toMatchObject({ active: true });
  },
);

const filled = filledForms;

journey(
  'a form is filled in part, finished beside a colleague, corrected and withdrawn',
  [filled.create, filled.update, filled.reopen, filled.withdraw],
  async () => {
    const [vessel, fitter] = [await sea.vessel(), await given.member('maintainer')];
    const questions = [
      { key: 'dry', type: 'yes-no', text: 'It is dry', failing: ['no'], finding: 'minor' },
      { key: 'photo', type: 'photo', text: 'Show it', dependsOn: 'dry', dependsOnAnswer: 'no' },
      { key: 'level', type: 'number', text: 'Level', unit: 'cm', high: '10' },
      { key: 'sign', type: 'signature', text: 'Engineer' },
    ];
    const { id: formId } = await admin.call(
      forms.publish,
      await admin.call(forms.create, { code: 'BILGE', name: 'Bilge round', questions }),
    );
    await page.goto(pages.filledForm(`new?vesselId=${vessel.id}`));
    await page.getByRole('link', { name: 'Bilge round' }).click();
    await answer(page, 'It is dry', 'No');
    await fill(page, { 'What is wrong': 'Stern gland drips' });
    await press(page, 'Finish');
    await sees(page, '"Level" has no answer yet.');
    await field(page, 'Photos').setInputFiles([{ ...PICTURE, name: 'Blank.png', buffer: Buffer.alloc(0) }, PICTURE]);
    await sees(page, 'Blank.png was not added');
    const { id, ...begun } = await send(page, 'Save progress');
    expect(begun).toMatchObject({
      formId,
      status: 'draft',
      answers: [
        { value: 'no', note: 'Stern gland drips' },
        { key: 'photo', value: '1' },
      ],
    });
    await sees(page, 'Failed: It is dry');
    expect(await admin.all(documents.list, { recordId: id })).toMatchObject([{ title: 'Show it', category: 'photo' }]);
    await admin.call(documents.delete, (await admin.all(documents.list, { recordId: id }))[0]);
    await sees(page, '1 photo of this form has not arrived');

    await sign(page);
    await fitter.call(filled.update, { id, answers: [...begun.answers, { key: 'level', value: '4' }] });
    await eventually(async () => expect(await field(page, 'In cm').inputValue()).toBe('4'));
    expect(await send(page, 'Finish')).toMatchObject({
      status: 'finished',
      answers: [{ value: 'no' }, { value: '1' }, { value: '4' }, { value: expect.stringMatching(/^M\d+ \d+L/) }],
    });

    await inDialog('Correct', { Reason: 'It was only rain' });
    await answer(page, 'It is dry', 'Yes');
    expect(await send(page, 'Finish')).toMatchObject({
      failures: 0,
      answers: [{ value: 'yes', note: null }, { key: 'level' }, { key: 'sign' }],
    });
    expect(await admin.all(nonConformities.list, { originId: id })).toMatchObject([{ status: 'cancelled' }]);
    expect(await inDialog('Withdraw', { Reason: 'Done twice' })).toMatchObject({ status: 'withdrawn' });
  },
);
