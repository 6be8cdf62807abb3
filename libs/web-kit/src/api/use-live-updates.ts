import { LIVE_PATH, SESSION_ENDED } from '@fairlead/contracts';
import { useEffect } from 'react';
import { deviceCopy } from './device';
import { LiveLink } from './live-link';
import { freshAccessToken } from './session';
import { invalidate, store } from './store';

function openSocket(): WebSocket {
  const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + LIVE_PATH);
  // The profile is then refused, which signs this device out with its page still open.
  socket.addEventListener('close', ({ code }) => {
    if (code === SESSION_ENDED) invalidate(['Access']);
  });
  return socket;
}

/** Keeps every open query current for as long as the calling component is shown. */
export function useLiveUpdates(): void {
  useEffect(() => {
    const link = new LiveLink({
      openSocket,
      accessToken: () => freshAccessToken(store),
      invalidate: (tags) => {
        deviceCopy()?.noteStale(tags);
        invalidate(tags);
      },
      isHidden: () => document.hidden,
    });
    const flush = (): void => link.flush();
    link.open();
    document.addEventListener('visibilitychange', flush);

    return () => {
      link.close();
      document.removeEventListener('visibilitychange', flush);
    };
  }, []);
}
