import { OnDemandLoop } from './on-demand-loop';

const bus = { onAnnouncement: () => undefined, onReconnect: () => undefined };

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a quiet loop runs twice a minute, and otherwise only when it is nudged', async () => {
  const [start, ranAfter] = [Date.now(), []];
  const loop = new OnDemandLoop('Looking', 1000, () => Promise.resolve(ranAfter.push((Date.now() - start) / 1000) < 0));
  loop.start(bus, []);
  await jest.advanceTimersByTimeAsync(60_500);
  loop.nudge();
  await jest.advanceTimersByTimeAsync(1000);
  loop.nudge(start + 70_000);
  await jest.advanceTimersByTimeAsync(20_000);
  await loop.stop();

  expect(ranAfter).toEqual([0, 30, 60, 61, 70]);
});
