import { Input, InputGroup } from '@chakra-ui/react';
import { ScanBarcode } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type Ref, useRef } from 'react';

/** A scanner is a keyboard that types faster than any person, and ends with Enter. */
const MAX_GAP_MS = 50;
const MIN_LENGTH = 8;

interface Scan<Before> {
  code: string;
  /** What `remember` gave as the first character arrived. */
  before: Before;
}

/** Gives a function that watches keys, and returns the scan that an Enter completes. */
export function useScans<Before>(
  remember: (event: KeyboardEvent) => Before,
): (event: KeyboardEvent) => Scan<Before> | undefined {
  const burst = useRef<Scan<Before> & { lastAt: number }>(undefined);

  return (event) => {
    const { key, timeStamp, repeat } = event;
    if (key === 'Shift') return undefined;
    const running = burst.current && timeStamp - burst.current.lastAt <= MAX_GAP_MS ? burst.current : undefined;
    burst.current = undefined;

    if (key === 'Enter')
      return running && running.code.length >= MIN_LENGTH && !running.code.includes(' ') ? running : undefined;
    if (key.length === 1 && !repeat) {
      const { code, before } = running ?? { code: '', before: remember(event) };
      burst.current = { code: code + key, before, lastAt: timeStamp };
    }
    return undefined;
  };
}

/** Takes a code of any length, scanned or typed. */
export function ScanBox({ onScan, ref }: { onScan: (code: string) => void; ref: Ref<HTMLInputElement> }): ReactElement {
  function finish(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const code = event.currentTarget.value.trim();
    event.currentTarget.value = '';
    if (code) onScan(code);
  }

  return (
    <InputGroup startElement={<ScanBarcode size={14} />} w="48" flexShrink="0">
      <Input ref={ref} aria-label="Scan a barcode" placeholder="Scan a barcode" autoComplete="off" onKeyDown={finish} />
    </InputGroup>
  );
}
