import { auth, type Session } from '@fairlead/contracts';
import { type Dispatch, nanoid } from '@reduxjs/toolkit';
import { sessionChanged, tokenRefreshed } from './auth-state';
import { deviceCopy, presentInstant } from './device';
import { personalStorage } from './personal-storage';
import { type ApiRequest, type Outcome, readJson, send } from './request';

export const SESSION_KEY = 'fairlead.session';
export const SESSION_CHECK_MS = 30_000;
const REFRESH_AHEAD_MS = 3 * SESSION_CHECK_MS;

export function storedSession(): Session | null {
  return JSON.parse(personalStorage().getItem(SESSION_KEY) ?? 'null') as Session | null;
}

export interface SessionStore {
  getState: () => { session: Session | null };
  dispatch: Dispatch;
}

const REFRESH_KEY = 'fairlead.refresh-key';

let refreshing: Promise<void> | undefined;

/** When an answer is lost, the next try repeats the request, also after a reload, and so does not pass for a stolen token. */
function keyOfRefresh(): string {
  const key = personalStorage().getItem(REFRESH_KEY) ?? nanoid();
  personalStorage().setItem(REFRESH_KEY, key);
  return key;
}

async function exchangeRefreshToken(store: SessionStore, { refreshToken }: Session): Promise<void> {
  // Another tab may have refreshed or signed out, before or meanwhile, and then its word stands.
  const isOutdated = (): boolean => storedSession()?.refreshToken !== refreshToken;
  const request = { operation: auth.refresh, input: { refreshToken }, idempotencyKey: keyOfRefresh() };
  const outcome = !isOutdated() && (await readJson<Session>(await send(request)));

  if (outcome && 'data' in outcome) personalStorage().removeItem(REFRESH_KEY);
  if (!outcome || isOutdated()) store.dispatch(sessionChanged(storedSession()));
  else if ('data' in outcome) store.dispatch(tokenRefreshed(outcome.data));
  else if (outcome.error.status === 401 && !deviceCopy()?.outlastsSession()) store.dispatch(sessionChanged(null));
}

/** Requests that find the token old at the same moment share one refresh, since a refresh token works once. */
function refresh(store: SessionStore, session: Session): Promise<void> {
  refreshing ??= exchangeRefreshToken(store, session).finally(() => (refreshing = undefined));
  return refreshing;
}

export async function freshAccessToken(store: SessionStore): Promise<string | undefined> {
  const { session } = store.getState();
  if (session && Date.parse(session.expiresAt) - Date.parse(presentInstant()) <= REFRESH_AHEAD_MS)
    await refresh(store, session);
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
