import { cleanupOutdatedCaches, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** The build puts the list of the app's files in place of `__WB_MANIFEST`. */
declare const self: Pick<Window, 'addEventListener'> & {
  __WB_MANIFEST: Parameters<typeof precacheAndRoute>[0];
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

// It keeps the app's own files and nothing else. Users' data is stored by the pages, encrypted.
precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), {
    denylist: [/^\/(api|assets)\//, /^\/(healthz|readyz)/],
  }),
);

self.addEventListener('activate', () => void self.clients.claim());
self.addEventListener('message', ({ data }: MessageEvent<{ type?: string } | null>) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
