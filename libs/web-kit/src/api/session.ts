import { auth, type Session } from '@fairlead/contracts';
import { createSlice, type Dispatch, type PayloadAction } from '@reduxjs/toolkit';
import { type ApiRequest, type Outcome, readJson, send } from './request';

export const SESSION_KEY = 'fairlead.session';
const REFRESH_AHEAD_MS = 90_000;

export function storedSession(): Session | null {
  return JSON.parse(localStorage.getItem(SESSION_KEY) ?? 'null') as Session | null;
}

export const sessionSlice = createSlice({
  name: 'session',
  initialState: storedSession,
  reducers: { sessionChanged: (_before, { payload }: PayloadAction<Session | null>) => payload },
});

export const { sessionChanged } = sessionSlice.actions;

export interface SessionStore {
  getState: () => { session: Session | null };
  dispatch: Dispatch;
}

let refreshing: Promise<void> | undefined;

/** Requests that find the token old at the same moment share one refresh, since a refresh token works once. */
function refresh(store: SessionStore, { refreshToken }: Session): Promise<void> {
  refreshing ??= send({ operation: auth.refresh, input: { refreshToken } })
    .then((outcome) => readJson<Session>(outcome))
    .then((outcome) => {
      // Another tab may have refreshed or signed out meanwhile, and then its word stands.
      const stored = storedSession();
      if (stored?.refreshToken !== refreshToken) store.dispatch(sessionChanged(stored));
      else if ('data' in outcome) store.dispatch(sessionChanged(outcome.data));
      else if (outcome.error.status === 401) store.dispatch(sessionChanged(null));
    })
    .finally(() => (refreshing = undefined));
  return refreshing;
}

export async function freshAccessToken(store: SessionStore): Promise<string | undefined> {
  const { session } = store.getState();
  if (session && Date.parse(session.expiresAt) - Date.now() < REFRESH_AHEAD_MS) await refresh(store, session);
  return store.getState().session?.accessToken;
}

export async function sendSignedIn(store: SessionStore, request: ApiRequest): Promise<Outcome<Response>> {
  if (request.operation.access === 'public') return send(request);

  const outcome = await send(request, await freshAccessToken(store));
  const { session } = store.getState();
  if ('data' in outcome || outcome.error.status !== 401 || !session) return outcome;

  // This device's clock may be behind, or the session may have been ended.
  await refresh(store, session);
  const renewed = store.getState().session;
  return renewed ? send(request, renewed.accessToken) : outcome;
}
