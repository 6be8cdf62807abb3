import { Box, Button, Flex, HStack, Kbd, Stack } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { NavLink } from 'react-router';
import { Bell } from '../records/notifications/bell';
import { AccountMenu } from './account-menu';
import { CompanyBrand } from './company-brand';
import { useNavigationGroups } from './navigation';

interface SidebarProps {
  /** The button that puts the sidebar away. */
  closer: ReactNode;
  onJump: () => void;
  onNavigate?: () => void;
}

const linkLook = {
  h: { base: '9', lg: '7' },
  px: '2',
  rounded: 'l2',
  _hover: { bg: 'bg.muted', color: 'fg' },
  _currentPage: { bg: 'sea.muted', color: 'fg', fontWeight: 'medium' },
};

export function Sidebar({ closer, onJump, onNavigate }: SidebarProps): ReactElement {
  return (
    <Stack h="full" gap="2" py="3" bg="bg.sidebar">
      <Flex ps="4" pe="2" align="center" justify="space-between">
        <CompanyBrand />
        {closer}
      </Flex>
      <HStack ps="3" pe="2" gap="1">
        <Button
          variant="outline"
          size="xs"
          flex="1"
          color="fg.muted"
          fontWeight="normal"
          justifyContent="start"
          onClick={onJump}
        >
          <Search /> Jump to
          <Kbd size="sm" variant="plain" ms="auto" hideBelow="lg">
            Ctrl+K
          </Kbd>
        </Button>
        {!onNavigate && <Bell />}
      </HStack>
      <Stack as="nav" aria-label="Main" flex="1" gap="2" px="3" py="1" overflowY="auto">
        {useNavigationGroups().map(({ label, to, icon: Icon, pages }) => (
          <Box key={to}>
            <HStack asChild {...linkLook} fontWeight="medium">
              <NavLink to={to} end onClick={onNavigate}>
                <Icon size={16} /> {label}
              </NavLink>
            </HStack>
            {pages.map((page) => (
              <HStack asChild key={page.to} {...linkLook} ps="8" color="fg.muted">
                <NavLink to={page.to} onClick={onNavigate}>
                  {page.label}
                </NavLink>
              </HStack>
            ))}
          </Box>
        ))}
      </Stack>
      <AccountMenu onNavigate={onNavigate} />
    </Stack>
  );
}
