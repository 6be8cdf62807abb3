import { tags } from '@fairlead/contracts';
import { LiveLink } from './live-link';

/** A link on the browser's timers and sockets, both under the test's control. */
function openLink() {
  const sockets = [];
  const invalidate = jest.fn();
  const page = { hidden: false };
  const link = new LiveLink({
    openSocket: () => sockets[sockets.push({ send: jest.fn(), close: jest.fn() }) - 1],
    accessToken: async () => 'token',
    invalidate,
    isHidden: () => page.hidden,
  });
  link.open();

  const push = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
  const connect = async () => {
    sockets.at(-1).onopen();
    await jest.advanceTimersByTimeAsync(0);
    push({ type: 'heartbeat' });
  };
  return { link, sockets, invalidate, page, push, connect };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('it sends a heartbeat every 25 seconds, and gives up on one after 10', async () => {
  const { sockets, connect } = openLink();
  await connect();
  const [socket] = sockets;

  await jest.advanceTimersByTimeAsync(24_999);
  expect(socket.send).toHaveBeenCalledTimes(1);
  await jest.advanceTimersByTimeAsync(10_000);
  expect(socket.send).toHaveBeenCalledTimes(2);
  expect(socket.close).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync(1);
  expect(socket.close).toHaveBeenCalled();
});

test('it reconnects after 1, 2, 5, 10 and 10 seconds, and then invalidates everything', async () => {
  const { sockets, invalidate, connect } = openLink();
  await connect();

  for (const delay of [1000, 2000, 5000, 10_000, 10_000]) {
    const before = sockets.length;
    sockets.at(-1).onclose();
    jest.advanceTimersByTime(delay - 1);
    expect(sockets).toHaveLength(before);
    jest.advanceTimersByTime(1);
    expect(sockets).toHaveLength(before + 1);
  }
  await connect();
  jest.advanceTimersByTime(1000);
  expect(invalidate.mock.calls).toEqual([[tags]]);
});

test.each([
  [100, ['Stock']],
  [101, tags],
])('%i pushes to a hidden page are settled once it shows', async (count, stale) => {
  const { link, invalidate, page, push, connect } = openLink();
  await connect();
  page.hidden = true;

  for (let sent = 0; sent < count; sent++) push({ type: 'changed', tags: ['Stock'] });
  jest.advanceTimersByTime(1000);
  expect(invalidate).not.toHaveBeenCalled();

  page.hidden = false;
  link.flush();
  expect(invalidate.mock.calls).toEqual([[stale]]);
});
