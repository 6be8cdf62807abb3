import { Box, Flex, HStack, Span } from '@chakra-ui/react';
import type { Column } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import type { Figures } from './breakdown';
import { type Figure, shades } from './figures';

/** A chart within a table: a bar on each row. */
export interface RowBars<Field extends string = string> {
  header: string;
  parts: Figure<Field>[];
  /** Bars are drawn against the longest on the page. `share` adds the row's part of the total, and `whole` fills each. */
  kind?: 'share' | 'whole';
}

const sizeOf = (figures: Figures, { field }: Figure): number => Math.max(Number(figures[field]), 0);

function lengthOf(figures: Figures, parts: Figure[]): number {
  return parts.reduce((length, part) => length + sizeOf(figures, part), 0);
}

interface StackedBarProps {
  of: Figures;
  parts: Figure[];
  /** What a full bar stands for. The sum of its own parts, when left out. */
  full?: number;
}

/** It repeats figures that stand beside it, so screen readers pass it over. */
export function StackedBar({ of, parts, full = lengthOf(of, parts) }: StackedBarProps): ReactElement {
  return (
    <Flex h="2" w="full" rounded="xs" overflow="hidden" aria-hidden>
      {parts
        .filter((part) => sizeOf(of, part) > 0)
        .map((part) => (
          <Box
            key={part.field}
            bg={part.colour ?? shades.first}
            minW="0.5"
            style={{ width: `${(100 * sizeOf(of, part)) / full}%` }}
          />
        ))}
    </Flex>
  );
}

export function barColumn({ header, parts, kind }: RowBars, rows: Figures[], totals: Figures): Column<Figures> {
  const longest = Math.max(...rows.map((row) => lengthOf(row, parts)));
  const total = lengthOf(totals, parts);
  const percent = new Intl.NumberFormat(undefined, { style: 'percent' });
  return {
    header,
    from: 'lg',
    cell: (row) => (
      <HStack gap="2" w={{ lg: '32', xl: '44' }}>
        {kind === 'share' && total > 0 && (
          <Span
            w="9"
            whiteSpace="nowrap"
            flexShrink="0"
            fontSize="xs"
            color="fg.muted"
            textAlign="end"
            fontVariantNumeric="tabular-nums"
          >
            {percent.format(lengthOf(row, parts) / total)}
          </Span>
        )}
        <StackedBar of={row} parts={parts} full={kind === 'whole' ? undefined : longest} />
      </HStack>
    ),
  };
}
