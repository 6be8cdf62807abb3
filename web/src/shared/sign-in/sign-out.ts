import { auth } from '@fairlead/contracts';
import { deviceCopy, setSession, store, write } from '@fairlead/web-kit';
import { notices } from './notices';

export async function signOut(): Promise<void> {
  const { session } = store.getState();
  if (!session) return;
  await deviceCopy()?.leave();
  await write(auth.signOut, { refreshToken: session.refreshToken }).then(notices.signedOut, notices.signOutFailed);
  // Even without the server's word, the next person at this device must not be signed in.
  setSession(null);
}
