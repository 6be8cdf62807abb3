import { Button, Flex, Span } from '@chakra-ui/react';
import { type DeviceStatus, formatDate, useCompanyClock, useDeviceStatus, useToday } from '@fairlead/web-kit';
import { CloudCheck, CloudDownload, CloudExclamationPoint, CloudOff, CloudUpload, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useIsShortOfSpace } from './use-space';

function markOf(
  { link, mustSignIn, waiting, refused, isReady }: DeviceStatus,
  isShortOfSpace: boolean,
): [LucideIcon, string, string] {
  if (refused > 0) return [CloudExclamationPoint, `${refused} refused`, 'fg.error'];
  if (isShortOfSpace) return [CloudExclamationPoint, 'Short of space', 'fg.error'];
  if (mustSignIn) return [CloudExclamationPoint, 'Sign in to send', 'fg.warning'];
  if (waiting > 0) return [link === 'down' ? CloudOff : CloudUpload, `${waiting} waiting`, 'fg.warning'];
  if (link === 'down') return [CloudOff, 'No link', 'fg.muted'];
  if (!isReady) return [CloudDownload, 'Copying', 'fg.muted'];
  return [CloudCheck, link === 'slow' ? 'Slow link' : 'All sent', 'fg.muted'];
}

/** What is waiting or refused, and when shore was last heard from. It leads to the outbox. */
export function LinkMark({ wide = false, onNavigate }: { wide?: boolean; onNavigate?: () => void }): ReactNode {
  const status = useDeviceStatus();
  const clock = useCompanyClock();
  const today = useToday();
  const isShortOfSpace = useIsShortOfSpace();
  if (!status) return null;

  const [Icon, words, color] = markOf(status, isShortOfSpace);
  const { heardAt } = status;
  const heard =
    heardAt &&
    (clock.dayOf(heardAt) === today
      ? clock.timeOf(heardAt)
      : formatDate(clock.dayOf(heardAt), { day: 'numeric', month: 'short' }));
  return (
    <Button
      asChild
      variant="ghost"
      size="xs"
      px="2"
      gap={wide ? '3' : '1.5'}
      color={color}
      flexShrink="0"
      {...(wide && { mx: '3', px: '2.5', justifyContent: 'start' })}
    >
      <Link
        to="/dashboard/outbox"
        onClick={onNavigate}
        aria-label={`Outbox: ${words}${heard ? `, heard ${heard}` : ''}`}
      >
        <Icon />
        <Flex direction={wide ? 'row' : 'column'} columnGap="1.5" align="baseline" lineHeight="1.15">
          {words}
          <Span fontSize="2xs" fontWeight="normal" color="fg.muted">
            {heard && `heard ${heard}`}
          </Span>
        </Flex>
      </Link>
    </Button>
  );
}
