import { Button, Center, Menu, Span } from '@chakra-ui/react';
import { switchColourMode, useProfile } from '@fairlead/web-kit';
import { BookOpen, ChevronsUpDown, LogOut, SunMoon, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { signOut } from '../../shared/sign-in/sign-out';

export function AccountMenu({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const { name, firstName, lastName } = useProfile();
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
          <Menu.Item value="profile" asChild>
            <Link to="/dashboard/profile" onClick={onNavigate}>
              <UserRound size={14} /> My profile
            </Link>
          </Menu.Item>
          <Menu.Item value="theme" onSelect={switchColourMode}>
            <SunMoon size={14} /> Switch light and dark
          </Menu.Item>
          <Menu.Item value="api" asChild>
            <a href="/api/docs" target="_blank" rel="noreferrer">
              <BookOpen size={14} /> API reference
            </a>
          </Menu.Item>
          <Menu.Item value="sign-out" onSelect={() => void signOut()}>
            <LogOut size={14} /> Sign out
          </Menu.Item>
        </Menu.Content>
      </Menu.Positioner>
    </Menu.Root>
  );
}
