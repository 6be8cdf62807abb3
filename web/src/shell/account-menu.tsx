import { Button, Center, Menu, Span } from '@chakra-ui/react';
import { auth } from '@fairlead/contracts';
import {
  notify,
  notifyOfProblem,
  setSession,
  switchColourMode,
  useProfile,
  useSession,
  write,
} from '@fairlead/web-kit';
import { BookOpen, ChevronsUpDown, LogOut, SunMoon } from 'lucide-react';
import type { ReactElement } from 'react';

async function signOut(refreshToken: string): Promise<void> {
  try {
    await write(auth.signOut, { refreshToken });
    notify('Signed Out', 'You have been successfully signed out.');
  } catch (error) {
    notifyOfProblem(error, 'Sign Out Error');
  }
  // Even without the server's word, the next person at this device must not be signed in.
  setSession(null);
}

export function AccountMenu(): ReactElement {
  const { name, firstName, lastName } = useProfile();
  const session = useSession();
  return (
    <Menu.Root lazyMount positioning={{ placement: 'top', sameWidth: true }}>
      <Menu.Trigger asChild>
        <Button variant="ghost" mx="3" px="1.5" color="fg">
          <Center
            boxSize="6"
            rounded="full"
            bg="sea.solid"
            color="sea.contrast"
            fontSize="2xs"
            flexShrink="0"
            aria-hidden
          >
            {`${firstName.charAt(0)}${lastName.charAt(0)}`.toUpperCase()}
          </Center>
          <Span truncate me="auto">
            {name}
          </Span>
          <ChevronsUpDown />
        </Button>
      </Menu.Trigger>
      <Menu.Positioner>
        <Menu.Content>
          <Menu.Item value="theme" onSelect={switchColourMode}>
            <SunMoon size={14} /> Switch light and dark
          </Menu.Item>
          <Menu.Item value="api" asChild>
            <a href="/api/docs" target="_blank" rel="noreferrer">
              <BookOpen size={14} /> API reference
            </a>
          </Menu.Item>
          <Menu.Item value="sign-out" onSelect={() => session && void signOut(session.refreshToken)}>
            <LogOut size={14} /> Sign out
          </Menu.Item>
        </Menu.Content>
      </Menu.Positioner>
    </Menu.Root>
  );
}
