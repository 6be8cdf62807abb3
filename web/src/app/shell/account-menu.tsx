import { Button, Center, Menu, Span } from '@chakra-ui/react';
import { switchColourMode, useDeviceStatus, useHasNoLink, useProfile } from '@fairlead/web-kit';
import { BookOpen, ChevronsUpDown, LogOut, SunMoon, UserRound, UsersRound } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import { signOut } from '../../shared/sign-in/sign-out';
import { SignOutDialog } from '../device/sign-out-dialog';

export function AccountMenu({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const { name, firstName, lastName } = useProfile();
  const device = useDeviceStatus();
  const needsWarning = useHasNoLink() || Boolean(device?.ownUnsent);
  const [isWarning, setIsWarning] = useState(false);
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
          {device?.isShared && (
            <Menu.Item
              value="hand-over"
              onSelect={() => void import('../device/device-session').then(({ lock }) => lock())}
            >
              <UsersRound size={14} /> Hand over this device
            </Menu.Item>
          )}
          <Menu.Item value="sign-out" onSelect={() => (needsWarning ? setIsWarning(true) : void signOut())}>
            <LogOut size={14} /> Sign out
          </Menu.Item>
        </Menu.Content>
      </Menu.Positioner>
      {isWarning && <SignOutDialog onClose={() => setIsWarning(false)} />}
    </Menu.Root>
  );
}
