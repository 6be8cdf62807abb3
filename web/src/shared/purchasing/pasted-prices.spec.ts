import { readPastedPrices } from './pasted-prices';

const seal = { itemName: 'Seal', makerPartNumber: '712-0450', quantity: '10' };
const impeller = { itemName: 'Impeller', makerPartNumber: null, quantity: '2' };

function pasted(text, lines = [seal, impeller], first = 0) {
  const { prices, problem } = readPastedPrices(text, lines, first);
  return [...lines.map((_line, at) => prices.find((price) => price.at === at)?.unitPrice), problem];
}

test.each([
  ['a column', '200\r\n100\r\n'],
  ['a column under its heading', 'Unit price\n200\n100'],
  ['rows in another order', 'impeller\t100\t3\n712 0450\t200\t5'],
  ['a whole table', 'No.\tPart\tQty\tTotal price\tPrice\n1\t7120450\t10\t2000\t200\n2\tImpeller\t2\t200\t100'],
])('%s gives each line its price', (_kind, text) => {
  expect(pasted(text)).toEqual(['200', '100', undefined]);
});

test.each([
  ['a column with an unknown heading', 'Prijs\n200\n100', /3 rows/],
  ['quantities before the prices', '712-0450\t10\t200\nImpeller\t2\t100', /not clear/],
  ['totals after the prices', '712-0450\t200\t2000.00', /not clear/],
  ['four columns', '712-0450\tSeal\t10\t200', /not clear/],
])('%s fills nothing, and says why', (_kind, text, problem) => {
  expect(pasted(text)).toEqual([undefined, undefined, expect.stringMatching(problem)]);
});

test('the days come from the column that is headed so', () => {
  expect(readPastedPrices('Part\tLead time\tPrice\nSeal\t5\t200', [seal], 0).prices).toEqual([
    { at: 0, unitPrice: '200', leadDays: '5' },
  ]);
});

test('a part that is asked for twice is priced twice', () => {
  expect(pasted('Seal\t200', [seal, seal])).toEqual(['200', '200', undefined]);
  expect(pasted('Seal\t200\nSeal\t190', [seal, seal])).toEqual(['200', '190', undefined]);
});

test('a row that matches no line is named', () => {
  expect(pasted('Seal\t200\nGasket\t4')).toEqual(['200', undefined, 'These match no line: Gasket 4']);
});
