import { Box, type SystemStyleObject } from '@chakra-ui/react';
import {
  type certificateMatrix,
  inWords,
  type MatrixCell,
  type MatrixRow,
  type Output,
  pages,
} from '@fairlead/contracts';
import { formatDay, formatMonth } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Link } from 'react-router';

type Matrix = Output<typeof certificateMatrix.list>;
export type MatrixColumn = Matrix['types'][number];

interface GridProps {
  matrix: Matrix;
  onOpen: (row: MatrixRow, type: MatrixColumn) => void;
}

const tinted = (palette: string): SystemStyleObject => ({ bg: `${palette}.subtle`, color: `${palette}.fg` });

/** Thousands of cells are plain elements under one set of styles, which keeps the grid quick. */
const LOOK: SystemStyleObject = {
  '& table': { w: 'full', borderCollapse: 'separate', borderSpacing: '0', fontSize: 'xs' },
  '& th, & td': { borderBottomWidth: '1px', borderColor: 'border.muted', p: '0.5' },
  '& thead th': { position: 'sticky', top: '0', zIndex: '1', bg: 'bg.subtle', color: 'fg.muted', fontWeight: 'medium' },
  '& thead th span': { display: 'block', minW: '16', px: '0.5', py: '1', lineHeight: 'shorter' },
  '& tr > th:first-of-type': {
    position: 'sticky',
    left: '0',
    px: '4',
    minW: { base: '32', md: '52' },
    textAlign: 'start',
  },
  '& thead tr > th:first-of-type': { zIndex: '2' },
  '& tbody th': { bg: 'bg.panel', fontSize: 'sm', fontWeight: 'medium', lineHeight: 'shorter' },
  '& small': { display: 'block', fontSize: '2xs', fontWeight: 'normal' },
  '& tbody th small': { color: 'fg.muted', fontSize: 'xs' },
  '& button': {
    w: 'full',
    h: '9',
    px: '1',
    rounded: 'l1',
    cursor: 'pointer',
    color: 'fg.muted',
    lineHeight: 'shorter',
  },
  '& button:hover': { outline: '1px solid {colors.sea.border}' },
  '& [data-need][data-state=valid]': tinted('green'),
  '& [data-need][data-state=expiring], & [data-need=advisory]:not([data-state=valid])': tinted('orange'),
  '& [data-need=mandatory]:is([data-state=expired], [data-state=missing], [data-state=unknown])': tinted('red'),
};

function describe(cell: MatrixCell | undefined): string {
  if (!cell) return 'not required';
  const shown = cell.expiresOn ? `${cell.state} ${formatMonth(cell.expiresOn, 'short')}` : cell.state;
  return `${shown}, ${cell.need ?? 'not required'}`;
}

export function MatrixGrid({ matrix: { items, types }, onOpen }: GridProps): ReactElement {
  return (
    <Box
      css={LOOK}
      overflow="auto"
      maxH="calc(100dvh - 15.5rem)"
      minH="40"
      tabIndex={0}
      role="group"
      aria-label="Matrix"
    >
      <table>
        <thead>
          <tr>
            <th scope="col">Name</th>
            {types.map(({ id, name }) => (
              <th key={id} scope="col">
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((row) => (
            <tr key={row.id}>
              <th scope="row">
                <Link to={pages.crewMember(row.id)}>
                  {row.name}
                  <small>{[row.rankName, row.vesselName].filter(Boolean).join(', ')}</small>
                </Link>
              </th>
              {types.map((type) => {
                const cell = row.cells[type.code];
                return (
                  <td key={type.id}>
                    <button
                      type="button"
                      title={cell?.expiresOn ? `Valid through ${formatDay(cell.expiresOn)}` : undefined}
                      data-state={cell?.state}
                      data-need={cell?.need ?? undefined}
                      aria-label={`${row.name}, ${type.name}: ${describe(cell)}`}
                      onClick={() => onOpen(row, type)}
                    >
                      {cell ? inWords(cell.state) : '–'}{' '}
                      {cell?.expiresOn && <small>{formatMonth(cell.expiresOn, 'short')}</small>}
                    </button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Box>
  );
}
