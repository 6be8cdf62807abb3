import type { Session } from '@fairlead/contracts';
import { createAction, createReducer, type UnknownAction } from '@reduxjs/toolkit';

export type AuthState = 'signed-out' | 'signed-in' | 'token-refreshed' | 'password-recovery' | 'user-updated';

/** A sign-in or a sign-out, in this tab or another. */
export const sessionChanged = createAction<Session | null>('auth/sessionChanged');
export const tokenRefreshed = createAction<Session>('auth/tokenRefreshed');
export const userUpdated = createAction<Session>('auth/userUpdated');
export const recoveryStarted = createAction('auth/recoveryStarted');

export const sessionReducer = createReducer<Session | null>(null, (builder) => {
  for (const action of [sessionChanged, tokenRefreshed, userUpdated]) {
    builder.addCase(action, (_before, { payload }) => payload);
  }
});

export function authStateReducer(before: AuthState = 'signed-out', action: UnknownAction): AuthState {
  if (sessionChanged.match(action)) return action.payload ? 'signed-in' : 'signed-out';
  if (recoveryStarted.match(action) || before === 'password-recovery') return 'password-recovery';
  if (tokenRefreshed.match(action)) return 'token-refreshed';
  return userUpdated.match(action) ? 'user-updated' : before;
}
