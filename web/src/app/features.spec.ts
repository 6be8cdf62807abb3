import { importKinds } from '@fairlead/contracts';
import { matchPath } from 'react-router';
import { features } from './features';

const paths = features.flatMap(({ routes }) => routes.map(({ path }) => path));
const menu = features.flatMap(({ menu = [] }) => menu);
const offers = features.flatMap(({ imports = [] }) => imports);

const repeated = (values) => values.filter((value, at) => values.indexOf(value) !== at);

test('no two routes have one path, and no two entries have one place', () => {
  expect(paths.length).toBeGreaterThan(190);
  expect(repeated(paths)).toEqual([]);
  expect(repeated(menu.map(({ group, order }) => `${group} ${order}`))).toEqual([]);
  expect(repeated(offers.map(({ step, order }) => `${step} ${order}`))).toEqual([]);
});

test('menu entries and import offers lead to a page of their own feature', () => {
  const dead = features.flatMap(({ routes, menu = [], imports = [] }) =>
    [...menu, ...imports].filter((to) => !routes.some(({ path }) => matchPath(path, `/${to.path.split('?')[0]}`))),
  );
  expect(dead).toEqual([]);
});

test('each import offer names a kind of import, once', () => {
  const offered = offers.map(({ kind }) => kind);
  expect(importKinds.map(({ name }) => name)).toEqual(expect.arrayContaining(offered));
  expect(repeated(offered)).toEqual([]);
});
