import type { Session, Tag } from '@fairlead/contracts';
import { configureStore } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { api } from './api';
import {
  type AuthState,
  authStateReducer,
  recoveryStarted,
  sessionChanged,
  sessionReducer,
  userUpdated,
} from './auth-state';
import { personalStorage } from './personal-storage';
import { freshAccessToken, SESSION_CHECK_MS, SESSION_KEY, storedSession } from './session';

export const store = configureStore({
  reducer: { session: sessionReducer, authState: authStateReducer, [api.reducerPath]: api.reducer },
  // An upload's action holds its file.
  middleware: (usual) => usual({ serializableCheck: false }).concat(api.middleware),
});

setSession(storedSession());
setInterval(() => void freshAccessToken(store), SESSION_CHECK_MS);

let known = store.getState().session;

store.subscribe(() => {
  const { session } = store.getState();
  if (session === known) return;
  const isSomeoneElse = session?.user.id !== known?.user.id;
  known = session;

  if (session) personalStorage().setItem(SESSION_KEY, JSON.stringify(session));
  else personalStorage().removeItem(SESSION_KEY);
  if (isSomeoneElse) store.dispatch(api.util.resetApiState());
});

window.addEventListener('storage', ({ key }) => {
  if (key === SESSION_KEY) setSession(storedSession());
});

/** Has the open pages read again what they show under these tags. */
export function invalidate(tags: readonly Tag[]): void {
  store.dispatch(api.util.invalidateTags([...tags]));
}

export function setSession(session: Session | null): void {
  store.dispatch(sessionChanged(session));
}

/** Brings the stored sign-in in step with a profile that has changed. */
export function syncStoredProfile(user: Session['user']): void {
  const stored = storedSession();
  if (stored?.user.id === user.id && stored.user.version < user.version) {
    const { email, firstName, lastName, name, version } = user;
    store.dispatch(userUpdated({ ...stored, user: { ...stored.user, email, firstName, lastName, name, version } }));
  }
}

/** Returns the way out of it. */
export function startRecovery(): () => void {
  store.dispatch(recoveryStarted());
  return () => setSession(storedSession());
}

export function useAuthState(): AuthState {
  return useSelector(({ authState }: ReturnType<typeof store.getState>) => authState);
}

export function useSession(): Session | null {
  return useSelector(({ session }: ReturnType<typeof store.getState>) => session);
}
