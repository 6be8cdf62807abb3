import type { Session } from '@fairlead/contracts';
import { configureStore } from '@reduxjs/toolkit';
import { useSelector } from 'react-redux';
import { api } from './api';
import { SESSION_KEY, sessionChanged, sessionSlice, storedSession } from './session';

export const store = configureStore({
  reducer: { session: sessionSlice.reducer, [api.reducerPath]: api.reducer },
  // An upload's action holds its file.
  middleware: (usual) => usual({ serializableCheck: false }).concat(api.middleware),
});

let known = store.getState().session;

store.subscribe(() => {
  const { session } = store.getState();
  if (session === known) return;
  const isSomeoneElse = session?.user.id !== known?.user.id;
  known = session;

  if (session) localStorage.setItem(SESSION_KEY, JSON.stringify(session));
  else localStorage.removeItem(SESSION_KEY);
  if (isSomeoneElse) store.dispatch(api.util.resetApiState());
});

window.addEventListener('storage', ({ key }) => {
  if (key === SESSION_KEY) setSession(storedSession());
});

export function setSession(session: Session | null): void {
  store.dispatch(sessionChanged(session));
}

export function useSession(): Session | null {
  return useSelector(({ session }: ReturnType<typeof store.getState>) => session);
}
