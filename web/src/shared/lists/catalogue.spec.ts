import { catalogue } from './catalogue';
import { listCatalogue } from './list-catalogue';

const actions = catalogue.bulkWork.flatMap((work) => work.actions);

test('the lists that offer Select are those that have bulk work', () => {
  expect(listCatalogue.selectable.toSorted()).toEqual(catalogue.bulkWork.map(({ list }) => list.path).sort());
});

test('every bulk command takes a version, so that it can refuse a row which has changed', () => {
  const commands = actions.flatMap(({ steps }) => steps.map(({ operation }) => operation));
  expect(commands.filter(({ input }) => !('version' in input.shape)).map(({ subject }) => subject)).toEqual([]);
});

test('every field that an action asks for is one that its command takes', () => {
  const strays = actions.flatMap(({ steps: [{ operation }], fields = [] }) =>
    fields.filter(({ name }) => !(name in operation.input.shape)).map(({ name }) => `${operation.subject} ${name}`),
  );
  expect(strays).toEqual([]);
});
