import { Box, Center, IconButton, Menu, Portal, Text } from '@chakra-ui/react';
import { notifications, pages } from '@fairlead/contracts';
import { useRead, withDaysInWords } from '@fairlead/web-kit';
import { Bell as BellIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { markRead } from '../../shared/records/mark-read';

const SHOWN = 6;

export function Bell(): ReactElement {
  const { data, problem } = useRead(notifications.list, { read: false, limit: SHOWN });
  const unread = data?.total ?? 0;
  return (
    <Menu.Root lazyMount unmountOnExit>
      <Menu.Trigger asChild>
        <IconButton aria-label={`Notifications, ${unread} unread`} size="xs" variant="ghost">
          <BellIcon />
          {unread > 0 && (
            <Center
              position="absolute"
              top={{ base: '1', md: '-0.5' }}
              insetEnd={{ base: '1', md: '-0.5' }}
              h="4"
              minW="4"
              px="1"
              rounded="full"
              bg="sea.solid"
              color="sea.contrast"
              fontSize="2xs"
            >
              {unread > 99 ? '99+' : unread}
            </Center>
          )}
        </IconButton>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content w="80">
            {data?.items.map((notification) => (
              <Menu.Item asChild key={notification.id} value={notification.id}>
                <Link to={notification.page} onClick={() => markRead(notification)}>
                  <Box minW="0">
                    <Text overflowWrap="anywhere">{notification.title}</Text>
                    <Text color="fg.muted" fontSize="xs" truncate>
                      {withDaysInWords(notification.detail)}
                    </Text>
                  </Box>
                </Link>
              </Menu.Item>
            ))}
            {unread === 0 && (
              <Text px="2" py="1.5" color="fg.muted">
                {problem?.detail ?? 'Nothing new.'}
              </Text>
            )}
            <Menu.Separator />
            <Menu.Item asChild value="inbox" color="sea.fg">
              <Link to={pages.notifications}>Open the inbox</Link>
            </Menu.Item>
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
