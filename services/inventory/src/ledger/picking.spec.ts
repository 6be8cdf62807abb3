import { earliestFirst, merged, without } from './lot-parts';
import { availableOn } from './picking';

const lot = (number, expiresOn, quantity) => ({ number, expiresOn, quantity });
const lots = [lot('LATE', '2026-09-01', '3'), lot('KEEPS', null, '3'), lot('OLD', '2026-01-31', '4')];

function room(shelf, date = '2026-02-01') {
  const { free, usable } = availableOn({ onHand: '10', lots, heldByOthers: [], ...shelf }, date);
  return [free.toFixed(), usable.toFixed()];
}

test('what expires first goes first, and what never does goes last', () => {
  expect(earliestFirst(lots, '7.5')).toEqual([lots[2], lots[0], lot('KEEPS', null, '0.5')]);
});

test('lots are told apart by number, in any case', () => {
  expect(without(lots, [lot('old', null, '4'), lot('Late', null, '1')])).toEqual([
    lot('LATE', '2026-09-01', '2'),
    lots[1],
  ]);
  expect(merged([lots[1], lot('keeps', null, '2')])).toEqual([lot('KEEPS', null, '5')]);
});

test('a lot is usable through its last day', () => {
  expect(room({}, '2026-01-31')).toEqual(['10', '10']);
  expect(room({})).toEqual(['10', '6']);
});

test('a hold for use is a claim on the good lots, and a hold on an expired lot is not', () => {
  expect(room({ heldByOthers: [{ quantity: '5', lots: [] }] })).toEqual(['5', '1']);
  expect(room({ heldByOthers: [{ quantity: '4', lots: [lots[2]] }] })).toEqual(['6', '6']);
});

test('when lots expire under two holders, the first to come gets its own', () => {
  const hold = { quantity: '5', lots: [] };
  expect(room({ heldByOthers: [hold], own: hold })).toEqual(['5', '5']);
  expect(room({ heldByOthers: [hold, hold] })).toEqual(['0', '0']);
});

test('all that is free of an untracked item is usable', () => {
  expect(room({ lots: null, heldByOthers: [{ quantity: '2.5', lots: [] }] })).toEqual(['7.5', '7.5']);
});
