import { Link as ChakraLink } from '@chakra-ui/react';
import { Callout, type DeviceStatus, Status } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { ReturnPage } from '../../sign-in/return-page';
import { environment } from '../browser-environment';
import type { OpenDevice } from '../open-device';
import { useIsShortOfSpace } from '../use-space';

export function LinkStatus({ status }: { status: DeviceStatus }): ReactElement {
  if (status.link === 'down') return <Status tone="neutral">No link</Status>;
  return status.link === 'slow' ? <Status tone="waiting">Slow link</Status> : <Status tone="good">Good link</Status>;
}

/** What stands in the way of sending, or puts the steps at risk. */
export function Warnings({ status, open }: { status: DeviceStatus; open: OpenDevice }): ReactElement {
  const isShortOfSpace = useIsShortOfSpace();
  const { trouble } = open.contacts;
  return (
    <>
      {status.mustSignIn && (
        <Callout status="warning" title="Your sign-in has run out">
          You can go on working. To send your steps and get the latest from shore,{' '}
          <ChakraLink asChild variant="underline" color="inherit">
            <Link to="/auth" state={{ from: '/dashboard/outbox', isRenewal: true } satisfies ReturnPage}>
              sign in again
            </Link>
          </ChakraLink>
          .
        </Callout>
      )}
      {trouble && <Callout status="warning">{trouble} Fairlead keeps trying.</Callout>}
      {isShortOfSpace && (
        <Callout status="warning" title="This device is short of space">
          Free some, or a step may soon not be stored. Save the outbox to a file until you have.
        </Callout>
      )}
      {environment.clock.wasPutBack && (
        <Callout status="warning" title="This device's clock has been put back">
          Fairlead corrects the times of your steps when it next hears from shore. Until then, check the dates that its
          forms suggest.
        </Callout>
      )}
    </>
  );
}
