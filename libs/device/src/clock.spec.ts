import { DeviceClock } from './clock';

test("it shows the server's time, and runs on from where it was when a flat battery resets the device's", () => {
  const kept = new Map();
  let deviceMs = Date.parse('2026-03-01T05:00:00Z');
  const clock = new DeviceClock(
    { getItem: (key) => kept.get(key) ?? null, setItem: (key, value) => kept.set(key, value) },
    () => deviceMs,
  );
  clock.hear('2026-03-01T00:00:00Z');
  deviceMs += 3_600_000;
  expect([clock.now(), clock.wasPutBack]).toEqual(['2026-03-01T01:00:00.000Z', false]);

  deviceMs = 0;
  clock.now();
  deviceMs += 60_000;
  expect([clock.now(), clock.wasPutBack]).toEqual(['2026-03-01T01:01:00.000Z', true]);
});
