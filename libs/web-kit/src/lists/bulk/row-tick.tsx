import { Center, chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';

/** What a table needs in order to show and change a selection. */
export interface Ticking<Row> {
  nameOf: (row: Row) => string;
  has: (row: Row) => boolean;
  /** As a range, it takes in the rows since the one that was ticked last. */
  toggle: (row: Row, asRange: boolean) => void;
  page: boolean | 'partly';
  togglePage: () => void;
}

interface RowTickProps {
  label: string;
  isTicked: boolean | 'partly';
  onToggle: (asRange: boolean) => void;
}

/** The browser's own tick box, of which a page can draw hundreds cheaply. */
export function RowTick({ label, isTicked, onToggle }: RowTickProps): ReactElement {
  return (
    <Center as="label" boxSize="8" cursor="pointer">
      <chakra.input
        type="checkbox"
        boxSize="4"
        accentColor="sea.solid"
        cursor="pointer"
        aria-label={label}
        checked={isTicked === true}
        ref={(input: HTMLInputElement | null) => {
          if (input) input.indeterminate = isTicked === 'partly';
        }}
        onChange={({ nativeEvent }) => onToggle(nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)}
      />
    </Center>
  );
}
