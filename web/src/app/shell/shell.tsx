import '@fontsource-variable/inter';
import { Box, Drawer, Flex, IconButton, Portal } from '@chakra-ui/react';
import { auth } from '@fairlead/contracts';
import {
  deviceUse,
  Failed,
  GuardContext,
  ListCatalogueContext,
  MayOpenContext,
  notifyOfFailure,
  prepareNotices,
  ProfileContext,
  syncStoredProfile,
  UnsavedGuard,
  useIsAboard,
  useLiveUpdates,
  useRead,
  useSession,
  Waiting,
  WithSignedInFormParts,
} from '@fairlead/web-kit';
import { Menu, PanelLeft, X } from 'lucide-react';
import { type ComponentType, lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { type Location, Navigate, Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router';
import { listCatalogue } from '../../shared/lists/list-catalogue';
import { VesselPanelsContext } from '../../shared/routing/vessel-panels';
import { KeepsVessels, WithCopyOpen } from '../device/device-gate';
import { LinkMark } from '../device/link-mark';
import { features } from '../features';
import type { ReturnPage } from '../sign-in/return-page';
import { AccessGate } from './access-gate';
import { Bell } from './bell';
import { BottomBar } from './bottom-bar';
import { CompanyBrand } from './company-brand';
import { HelpIcon } from './help-button';
import { useMayOpen } from './navigation';
import { Sidebar } from './sidebar';

/** Fetched when it is first opened. With the link lost it could search nothing, and must not take the page down. */
const JumpBox = lazy<ComponentType<{ onClose: () => void }>>(() =>
  import('./jump-box').then(
    ({ JumpBox }) => ({ default: JumpBox }),
    () => {
      notifyOfFailure("Search didn't load", 'Reload the page once the link is back.');
      return { default: () => null };
    },
  ),
);

const LockPage = lazy(async () => ({ default: (await import('../device/lock-page')).LockPage }));

const vesselPanels = features
  .flatMap((feature) => feature.vesselPanels ?? [])
  .sort((a, b) => a.order - b.order)
  .map((panel) => ({ ...panel, Component: lazy(panel.load) }));

const UNPRINTED = { _print: { display: 'none' } };

const COLLAPSED_KEY = 'fairlead.sidebar-collapsed';

/** The router gives one key to all pages that are opened by their address, which would then open at each other's place. */
function placeKeyOf({ key, pathname, search }: Location): string {
  return key === 'default' ? pathname + search : key;
}

/** Everything under /dashboard. A visitor who is signed out comes back here after signing in. */
export function Shell(): ReactElement {
  const session = useSession();
  const { pathname, search, hash } = useLocation();
  const [isLocked] = useState(() => deviceUse() === 'shared' && !session);
  const [userId] = useState(session?.user.id);
  const returnPage: ReturnPage = { from: pathname + search + hash, userId };
  if (session && (isLocked || session.user.id === userId)) {
    return (
      <WithCopyOpen key={session.user.id} userId={session.user.id}>
        <SignedIn />
      </WithCopyOpen>
    );
  }
  if (session || deviceUse() !== 'shared') return <Navigate to="/auth" replace state={returnPage} />;
  return (
    <Suspense fallback={<Waiting label="Loading..." fullScreen />}>
      <LockPage returnPage={returnPage} />
    </Suspense>
  );
}

function SignedIn(): ReactElement {
  const { data: profile, problem, retry } = useRead(auth.me, {});
  useLiveUpdates();
  useEffect(prepareNotices, []);
  useEffect(() => profile && syncStoredProfile(profile), [profile]);

  if (!profile) return problem ? <Failed problem={problem} retry={retry} /> : <Waiting label="Loading..." fullScreen />;
  return (
    <ProfileContext value={profile}>
      <WithSignedInFormParts>
        <AccessGate>
          <GuardContext value={<UnsavedGuard />}>
            <KeepsVessels>
              <VesselPanelsContext value={vesselPanels}>
                <Frame />
              </VesselPanelsContext>
            </KeepsVessels>
          </GuardContext>
        </AccessGate>
      </WithSignedInFormParts>
    </ProfileContext>
  );
}

function Frame(): ReactElement {
  const isLoadingPage = useNavigation().state === 'loading';
  const mayOpen = useMayOpen();
  const isAboard = useIsAboard();
  const [overlay, setOverlay] = useState<'menu' | 'jump'>();
  const [isCollapsed, setIsCollapsed] = useState(() => localStorage.getItem(COLLAPSED_KEY) === 'true');
  const closeOverlay = (): void => setOverlay(undefined);
  const jump = (): void => setOverlay('jump');

  useEffect(() => localStorage.setItem(COLLAPSED_KEY, String(isCollapsed)), [isCollapsed]);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      setOverlay('jump');
    }
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  const collapser = (
    <IconButton
      aria-label={isCollapsed ? 'Show the sidebar' : 'Hide the sidebar'}
      size="xs"
      variant="ghost"
      onClick={() => setIsCollapsed(!isCollapsed)}
    >
      <PanelLeft />
    </IconButton>
  );
  const menuCloser = (
    <IconButton aria-label="Close the menu" variant="ghost" onClick={closeOverlay}>
      <X />
    </IconButton>
  );

  return (
    <Flex direction={{ base: 'column', lg: 'row' }} minH="100dvh">
      <Box
        as="aside"
        {...UNPRINTED}
        hideBelow="lg"
        position="sticky"
        top="0"
        h="100dvh"
        w={isCollapsed ? '12' : '56'}
        flexShrink="0"
        borderEndWidth="1px"
        bg="bg.sidebar"
      >
        {isCollapsed ? (
          <Box px="2" py="3">
            {collapser}
            <Bell />
            <HelpIcon />
          </Box>
        ) : (
          <Sidebar closer={collapser} onJump={jump} />
        )}
      </Box>
      <Flex
        as="header"
        {...UNPRINTED}
        hideFrom="lg"
        h="12"
        px="2"
        gap="1"
        align="center"
        borderBottomWidth="1px"
        bg="bg.sidebar"
      >
        <IconButton aria-label="Open the menu" variant="ghost" onClick={() => setOverlay('menu')}>
          <Menu />
        </IconButton>
        <CompanyBrand />
        <Flex ms="auto" me="1" align="center">
          <LinkMark />
          <HelpIcon />
          <Bell />
        </Flex>
      </Flex>

      <Box as="main" flex="1" minW="0">
        <MayOpenContext value={mayOpen}>
          <ListCatalogueContext value={listCatalogue}>
            {isLoadingPage ? <Waiting label="Loading page..." /> : <Outlet />}
          </ListCatalogueContext>
        </MayOpenContext>
      </Box>

      {isAboard && <BottomBar onMore={() => setOverlay('menu')} />}

      {overlay === 'menu' && (
        <Drawer.Root open placement="start" onOpenChange={closeOverlay}>
          <Portal>
            <Drawer.Backdrop />
            <Drawer.Positioner>
              <Drawer.Content aria-label="Menu" maxW="72">
                <Sidebar closer={menuCloser} onJump={jump} onNavigate={closeOverlay} />
              </Drawer.Content>
            </Drawer.Positioner>
          </Portal>
        </Drawer.Root>
      )}
      <Suspense>{overlay === 'jump' && <JumpBox onClose={closeOverlay} />}</Suspense>
      <ScrollRestoration getKey={placeKeyOf} />
    </Flex>
  );
}
