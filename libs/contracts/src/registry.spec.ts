import { allRecordTypes, fieldWordings, noticeTemplates, operations } from './index';

const declared = (field) => allRecordTypes.flatMap((type) => Object.keys(type[field] ?? {}));

test.each([
  ['record type', allRecordTypes.map(({ name }) => name)],
  ['import', allRecordTypes.flatMap(({ imports }) => imports)],
  ['permission', declared('permissions')],
  ['number series', declared('numberSeries')],
  ['subject', operations.map(({ subject }) => subject)],
  ['notice', noticeTemplates.map(({ name }) => name)],
  [
    'wording',
    fieldWordings.flatMap(({ of, fields }) => of.flatMap((type) => Object.keys(fields).map((field) => type + field))),
  ],
])('no %s is declared twice', (_what, names) => {
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
