import { Box } from '@chakra-ui/react';
import type { LotPart } from '@fairlead/contracts';
import { type LineColumn, LineFact, NameAndCode, Quantity, Subline } from '@fairlead/web-kit';
import type { ReactNode } from 'react';
import { EarlierLots } from './lot-fields';
import { lotsInWords } from './stock-columns';

interface SourceLine {
  itemName: string;
  itemCode: string | null;
  lots?: LotPart[];
}

interface FollowUpColumns<Line> {
  item: LineColumn;
  lots: LineColumn;
  fact: (header: string, figure: (line: Line) => [value: string, unit: string]) => LineColumn;
  about: (show: (line: Line, name: string, index: number) => ReactNode) => LineColumn['cell'];
}

/** The columns of a grid whose lines answer those of an earlier document, as a receipt answers an order. */
export function followUpColumns<Line extends SourceLine>(
  lineAt: (index: number) => Line | undefined,
): FollowUpColumns<Line> {
  const about: FollowUpColumns<Line>['about'] = (show) => (name, index) => {
    const line = lineAt(index);
    return line && show(line, name, index);
  };
  return {
    about,
    item: {
      header: 'Item',
      width: 'minmax(0, 1fr)',
      cell: about(({ itemName, itemCode, lots = [] }) => (
        <Box py={{ md: '2' }} fontWeight="medium">
          <NameAndCode name={itemName} code={itemCode} />
          <Subline>{lotsInWords(lots)}</Subline>
        </Box>
      )),
    },
    lots: {
      header: 'Lot or serial numbers',
      width: '13rem',
      fullOnPhone: true,
      cell: about(({ lots = [] }, name) => <EarlierLots line={name} lots={lots} />),
    },
    fact: (header, figure) => ({
      header,
      width: '7rem',
      align: 'end',
      cell: about((line) => {
        const [value, unit] = figure(line);
        return (
          <LineFact label={header}>
            <Quantity value={value} unit={unit} />
          </LineFact>
        );
      }),
    }),
  };
}

/** Whether any line has lots to choose among. */
export function offersLots(lines: readonly SourceLine[]): boolean {
  return lines.some(({ lots = [] }) => lots.length > 1);
}
