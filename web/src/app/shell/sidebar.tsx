import { Button, Flex, HStack, Kbd, Stack, Text } from '@chakra-ui/react';
import { useCompanyClock } from '@fairlead/web-kit';
import { Search } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { LinkMark } from '../device/link-mark';
import { AccountMenu } from './account-menu';
import { Bell } from './bell';
import { CompanyBrand } from './company-brand';
import { HelpButton } from './help-button';
import { Menu } from './menu';

interface SidebarProps {
  /** The button that puts the sidebar away. */
  closer: ReactNode;
  onJump: () => void;
  onNavigate?: () => void;
}

export function Sidebar({ closer, onJump, onNavigate }: SidebarProps): ReactElement {
  const zoneName = useCompanyClock().nameAt();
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
      <Menu onNavigate={onNavigate} />
      {zoneName && (
        <Text px="5" fontSize="xs" color="fg.muted">
          All times are in {zoneName}.
        </Text>
      )}
      <LinkMark wide onNavigate={onNavigate} />
      <HelpButton />
      <AccountMenu onNavigate={onNavigate} />
    </Stack>
  );
}
