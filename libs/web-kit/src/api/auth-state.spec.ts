import { authStateReducer, recoveryStarted, sessionChanged, tokenRefreshed, userUpdated } from './auth-state';

test('each event leads to its state, and a refresh does not interrupt a recovery', () => {
  const session = { accessToken: 'a' };
  const story = [
    [sessionChanged(session), 'signed-in'],
    [tokenRefreshed(session), 'token-refreshed'],
    [userUpdated(session), 'user-updated'],
    [recoveryStarted(), 'password-recovery'],
    [tokenRefreshed(session), 'password-recovery'],
    [sessionChanged(null), 'signed-out'],
  ];

  let state;
  expect(story.map(([action]) => (state = authStateReducer(state, action)))).toEqual(story.map(([, after]) => after));
});
