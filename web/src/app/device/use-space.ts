import { useDeviceStatus } from '@fairlead/web-kit';
import { useEffect, useState } from 'react';

const ENOUGH_BYTES = 50 * 1024 * 1024;

/** Whether the browser will let this device store little more. */
export function useIsShortOfSpace(): boolean {
  const [isShort, setIsShort] = useState(false);
  const waiting = useDeviceStatus()?.waiting;
  useEffect(() => {
    if (waiting !== undefined)
      void navigator.storage
        .estimate()
        .then(({ quota = Infinity, usage = 0 }) => setIsShort(quota - usage < ENOUGH_BYTES));
  }, [waiting]);
  return isShort;
}
