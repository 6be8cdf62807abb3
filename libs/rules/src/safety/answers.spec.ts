import { acceptedAnswers, askedOf, failuresOf, faultsIn } from './answers';
import { assertWellBuilt } from './building';
import { checklistOfPermit, checklistOfSteps, firstOpenLine } from './line-checklists';

const questions = [
  { key: 'tows', type: 'yes-no', text: 'She tows' },
  { key: 'gear', type: 'section', text: 'Towing gear', dependsOn: 'tows', dependsOnAnswer: 'yes' },
  { key: 'release', type: 'yes-no', text: 'It releases', failing: ['no'], mayNotApply: true },
  { key: 'why', type: 'text', text: 'Why not', dependsOn: 'release', dependsOnAnswer: 'no' },
  { key: 'rest', type: 'section', text: 'The rest' },
  { key: 'fuel', type: 'number', text: 'Fuel', low: '20', high: '100' },
  { key: 'sea', type: 'choice', text: 'Sea', choices: ['Calm', 'Rough'], failing: ['Rough'], optional: true },
  { key: 'sign', type: 'signature', text: 'Master', optional: true },
];

const given = (values) => Object.entries(values).map(([key, value]) => ({ key, value }));
const keysOf = (lines) => lines.map(({ question }) => question.key);

test('a question or a whole section is asked only after the answer that it depends on', () => {
  expect(keysOf(askedOf(questions, given({ tows: 'yes', release: 'no' })))).toEqual(questions.map(({ key }) => key));
  expect(keysOf(askedOf(questions, given({ tows: 'no', release: 'no' })))).toEqual([
    'tows',
    'rest',
    'fuel',
    'sea',
    'sign',
  ]);
});

test('an answer to what is no longer asked is dropped, and fails nothing', () => {
  const answers = given({ tows: 'no', release: 'no', fuel: '50' });
  expect(acceptedAnswers(questions, answers, true).map(({ key }) => key)).toEqual(['tows', 'fuel']);
  expect(failuresOf(questions, answers)).toEqual([]);
});

test.each([
  [{ fuel: '19.9' }, ['fuel']],
  [{ fuel: '20' }, []],
  [{ fuel: '100' }, []],
  [{ fuel: '100.1' }, ['fuel']],
  [{ sea: 'Rough' }, ['sea']],
  [{ release: 'no' }, ['release']],
  [{ release: 'not-applicable' }, []],
])('of %j, %j fail', (values, failed) => {
  expect(keysOf(failuresOf(questions, given({ tows: 'yes', ...values })))).toEqual(failed);
});

test('a draft may lack answers, and a finished form may not', () => {
  expect(faultsIn(questions, [], false)).toEqual([]);
  expect(keysOf(faultsIn(questions, [], true))).toEqual(['tows', 'fuel']);
});

test.each([{ tows: 'not-applicable' }, { fuel: '1,200' }, { sea: 'Wet' }, { sign: '"/><script>' }, { other: 'yes' }])(
  '%j is refused',
  (values) => {
    expect(() => acceptedAnswers(questions, given(values), false)).toThrow();
  },
);

test.each([
  ['key', { key: 'tows', type: 'text' }],
  ['choices', { type: 'choice', choices: ['One'] }],
  ['high', { type: 'number', low: '2', high: '1' }],
  ['failing', { type: 'yes-no', failing: ['perhaps'] }],
  ['finding', { type: 'yes-no', finding: 'major' }],
  ['dependsOn', { type: 'text', dependsOn: 'later' }],
  ['dependsOnAnswer', { type: 'text', dependsOn: 'sea', dependsOnAnswer: 'Wet' }],
])('a question with a bad %s is not built', (field, question) => {
  expect(() => assertWellBuilt([...questions, { key: 'new', text: 'New', ...question }])).toThrow(
    expect.objectContaining({ errors: [expect.objectContaining({ path: `questions.8.${field}` })] }),
  );
});

test("a work order's steps and a permit's lines are judged as a form's questions are", () => {
  const steps = checklistOfSteps([
    { text: 'Oil', unit: 'bar', low: '2', result: 'done', reading: '1' },
    { text: 'Belt', unit: 'mm', result: 'done' },
  ]);
  expect(keysOf(failuresOf(steps.questions, steps.answers))).toEqual(['checklist.0.reading']);
  expect(firstOpenLine(steps).key).toBe('checklist.1.reading');
  expect(
    firstOpenLine(
      checklistOfPermit([
        { text: 'A', answer: 'not-applicable' },
        { text: 'B', answer: null },
      ]),
    ).text,
  ).toBe('B');
});
