import { LIVE_PATH } from '@fairlead/contracts';
import { useEffect } from 'react';
import { api } from './api';
import { LiveLink } from './live-link';
import { freshAccessToken } from './session';
import { store } from './store';

/** Keeps every open query current for as long as the calling component is shown. */
export function useLiveUpdates(): void {
  useEffect(() => {
    const link = new LiveLink({
      openSocket: () => new WebSocket(location.origin.replace(/^http/, 'ws') + LIVE_PATH),
      accessToken: () => freshAccessToken(store),
      invalidate: (tags) => store.dispatch(api.util.invalidateTags([...tags])),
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
