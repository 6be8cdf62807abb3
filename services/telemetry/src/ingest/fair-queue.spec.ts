import { FairQueue } from './fair-queue';

test("a message behind another sender's backlog is in the next group, and each sender's order holds", () => {
  const queue = new FairQueue();
  for (const name of ['a1', 'a2', 'a3', 'a4', 'a5', 'b1', 'c1', 'b2']) queue.add(name[0], { name, bytes: 10 });
  const take = (items, bytes) => queue.take(items, bytes).map(({ name }) => name);

  expect(take(2, 1000)).toEqual(['a1', 'b1']);
  expect(take(100, 30)).toEqual(['c1', 'a2', 'b2']);
  expect(take(100, 1000)).toEqual(['a3', 'a4', 'a5']);
  expect(queue.isEmpty).toBe(true);
});
