import { safeFileName } from './safe-file-name';

test.each([
  ['Zeugnis für Kran 2.pdf', 'Zeugnis für Kran 2.pdf'],
  ['Survey 3/2026: hull?.pdf', 'Survey 3_2026_ hull_.pdf'],
  ['..\\plans\\a.dwg', '.._plans_a.dwg'],
  ['..', '._'],
  [`${'検'.repeat(200)}.pdf`, `${'検'.repeat(28)}…${'検'.repeat(24)}.pdf`],
])('%s is unpacked as %s', (name, safe) => expect(safeFileName(name)).toBe(safe));
