import { Flex, Stack } from '@chakra-ui/react';
import type { Permission } from '@fairlead/contracts';
import { useMay } from '@fairlead/web-kit';
import { Boxes, Ellipsis, type LucideIcon, NotebookPen, Sunrise, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router';

const PLACES: { label: string; to: string; icon: LucideIcon; needs?: Permission }[] = [
  { label: 'Today', to: '/dashboard', icon: Sunrise },
  { label: 'Work', to: '/dashboard/assets/work-orders?unfinished=true', icon: Wrench, needs: 'work-order.read' },
  { label: 'Logs', to: '/dashboard/job-logs', icon: NotebookPen, needs: 'job-log.read' },
  { label: 'Stores', to: '/dashboard/inventory/stock-by-warehouse', icon: Boxes, needs: 'stock.read' },
];

const look = {
  flex: '1',
  minW: '0',
  gap: '0.5',
  align: 'center',
  justify: 'center',
  fontSize: 'xs',
  color: 'fg.muted',
  _currentPage: { color: 'sea.fg', fontWeight: 'semibold' },
};

/** On a phone, for those aboard: what they open all day, under the thumb. */
export function BottomBar({ onMore }: { onMore: () => void }): ReactElement {
  const may = useMay();
  return (
    <Flex
      as="nav"
      aria-label="Aboard"
      data-bottom-bar
      hideFrom="lg"
      position="sticky"
      bottom="0"
      zIndex="docked"
      h="14"
      flexShrink="0"
      borderTopWidth="1px"
      bg="bg.sidebar"
      _print={{ display: 'none' }}
    >
      {PLACES.filter(({ needs }) => !needs || may(needs)).map(({ label, to, icon: Icon }) => (
        <Stack asChild key={to} {...look}>
          <NavLink to={to} end={to === '/dashboard'}>
            <Icon size={20} /> {label}
          </NavLink>
        </Stack>
      ))}
      <Stack asChild {...look}>
        <button type="button" onClick={onMore}>
          <Ellipsis size={20} /> More
        </button>
      </Stack>
    </Flex>
  );
}
