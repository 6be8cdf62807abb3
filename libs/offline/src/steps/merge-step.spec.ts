import { mergeStep } from './merge-step';

const byText = { rows: { checklist: { key: ({ text }) => text, name: ({ text }) => text } } };
const list = (oil, belt) => [
  { text: 'Oil', result: oil },
  { text: 'Belt', result: belt },
];

test('a field that only shore changed is not sent, however it was written', () => {
  const sides = {
    base: { title: 'A', hours: '2.5' },
    input: { id: '1', title: 'B', hours: '2.50' },
    ashore: { title: 'A', hours: '4' },
  };
  expect(mergeStep(sides, {})).toEqual({ input: { id: '1', title: 'B' } });
});

test('rows that were answered on different sides are both kept', () => {
  const sides = {
    base: { checklist: list(null, null) },
    input: { checklist: list('done', null) },
    ashore: { checklist: list(null, 'failed') },
  };
  expect(mergeStep(sides, byText)).toEqual({ input: { checklist: list('done', 'failed') } });
});

test('a field that both changed is a conflict, and either choice keeps the rest of the step', () => {
  const sides = {
    base: { title: 'A', findings: null },
    input: { title: 'B', findings: 'Worn' },
    ashore: { title: 'C', findings: null },
  };
  expect(mergeStep(sides, {}).conflict).toEqual({
    fields: [{ label: 'Title', aboard: 'B', ashore: 'C' }],
    base: sides.ashore,
    keepingAboard: sides.input,
    keepingAshore: { findings: 'Worn' },
  });
});
