import { Box, type SystemStyleObject } from '@chakra-ui/react';
import { inWords, type RestDay, type Watch } from '@fairlead/contracts';
import { formatQuantity, useIsUnsent, useToday } from '@fairlead/web-kit';
import { TriangleAlert } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type PointerEvent, type ReactElement, useRef, useState } from 'react';
import { dayName } from './day-options';
import { HALF_HOURS, hoursOf, isWorked, timeOf } from './half-hours';

/** The days that were changed and not yet saved. Null makes a day blank again. */
export type Changes = Record<string, Watch[] | null | undefined>;

/** What each way of entering hours is given: the days that have come, and what is changed so far. */
export interface Editing {
  days: RestDay[];
  changes: Changes;
  onChange: (more: Changes) => void;
}

export function workOn({ date, work }: RestDay, changes: Changes): Watch[] | null {
  return date in changes ? (changes[date] ?? null) : work;
}

interface GridProps {
  crewId: string;
  days: RestDay[];
  changes: Changes;
  /** Left out for someone who may only look. */
  onPaint?: (date: string, slot: number, worked: boolean) => void;
}

const STEPS: Record<string, [days: number, slots: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Some 1,500 cells are plain elements under one set of styles. */
const LOOK: SystemStyleObject = {
  '& table': {
    w: 'full',
    minW: '62rem',
    tableLayout: 'fixed',
    borderCollapse: 'separate',
    borderSpacing: '0',
    fontSize: 'xs',
  },
  '& thead th': {
    position: 'sticky',
    top: '0',
    zIndex: '1',
    h: '8',
    bg: 'bg.subtle',
    color: 'fg.muted',
    fontWeight: 'medium',
    textAlign: 'start',
  },
  '& tr > th:first-of-type': { position: 'sticky', left: '0', w: '20', ps: '4', textAlign: 'start' },
  '& thead th:first-of-type, & thead [data-hours]': { zIndex: '2' },
  '& tbody th': { bg: 'bg.panel', fontWeight: 'medium' },
  '& tbody [data-hours]': { bg: 'bg.panel' },
  '& tbody th, & td': { h: { base: '11', md: '7' }, borderTopWidth: '1px', borderColor: 'border.muted' },
  '& [data-slot]': { borderStartWidth: '1px', userSelect: 'none', touchAction: 'manipulation' },
  '& [data-slot]:nth-of-type(4n + 1)': { borderStartColor: 'border.emphasized' },
  '& [data-slot][tabindex]': { cursor: 'cell' },
  '& [data-blank] [data-slot]': { bg: 'bg.muted', borderColor: 'border' },
  '& [data-ahead] [data-slot][tabindex]': { cursor: 'not-allowed', opacity: 0.4 },
  '& tbody th svg': { display: 'inline', ms: '1', color: 'fg.error', verticalAlign: '-1px' },
  '& tr [aria-selected=true]': { bg: 'sea.solid' },
  '& [data-slot]:focus-visible': { outline: '2px solid {colors.orange.solid}', outlineOffset: '-2px' },
  '& [data-hours]': {
    position: 'sticky',
    right: '0',
    w: '16',
    pe: '3',
    textAlign: 'end',
    fontVariantNumeric: 'tabular-nums',
  },
  '& [data-remark]': { w: '32', ps: '2' },
  '& [data-remark=fault]': { color: 'fg.error', fontWeight: 'medium' },
  '& [data-remark=note]': { color: 'fg.muted' },
};

function Remark({ crewId, day, isChanged }: { crewId: string; day: RestDay; isChanged: boolean }): ReactElement {
  const isUnsent = useIsUnsent(`${crewId} ${day.date}`);
  const failing = [...new Set(day.breaches.map(({ rule }) => inWords(rule)))].join(', ');
  const fault = !isChanged && (day.missing ? 'Missing' : failing);
  if (fault)
    return (
      <td data-remark="fault">
        {fault}
        {isUnsent && ', not sent'}
      </td>
    );
  return <td data-remark="note">{isChanged ? 'Not saved' : isUnsent ? 'Not sent' : !day.vesselName && 'Ashore'}</td>;
}

function focusInPlace(event: MouseEvent<HTMLElement>): void {
  event.preventDefault();
  event.currentTarget.focus({ preventScroll: true });
}

/** Drag over half hours, or move with the arrows and press the space bar. With Shift, the arrows paint too. */
export function RestGrid({ crewId, days, changes, onPaint }: GridProps): ReactElement {
  const [focus, setFocus] = useState({ row: 0, slot: 12 });
  const brush = useRef<boolean>(undefined);
  const table = useRef<HTMLTableElement>(null);
  const today = useToday();

  function paint(row: number, slot: number, worked?: boolean): boolean {
    const day = days[row];
    const painted = worked ?? !isWorked((day && workOn(day, changes)) ?? [], slot);
    if (day && day.date <= today) onPaint?.(day.date, slot, painted);
    return painted;
  }

  function press(event: KeyboardEvent, row: number, slot: number): void {
    const step = STEPS[event.key];
    if (step ?? event.key === ' ') event.preventDefault();
    if (event.key === ' ') brush.current = paint(row, slot);
    if (!step) return;
    const [down, along] = step;
    const next = table.current?.tBodies[0]?.rows[row + down]?.querySelector<HTMLElement>(
      `[data-slot="${slot + along}"]`,
    );
    next?.focus();
    if (next && event.shiftKey) paint(row + down, slot + along, brush.current ?? true);
  }

  /** A finger that drags is scrolling, so it changes a half hour only with a tap. */
  function point(event: PointerEvent, row: number, slot: number): void {
    const isTouch = event.pointerType === 'touch';
    if (event.type === (isTouch ? 'pointerup' : 'pointerdown')) brush.current = paint(row, slot);
    else if (!isTouch && event.type === 'pointerenter' && event.buttons === 1) paint(row, slot, brush.current ?? true);
  }

  const editing = (row: number, slot: number): object | undefined =>
    onPaint && {
      tabIndex: focus.row === row && focus.slot === slot ? 0 : -1,
      onFocus: () => setFocus({ row, slot }),
      onKeyDown: (event: KeyboardEvent) => press(event, row, slot),
      // Taking the focus would scroll a half hour that is partly hidden from under the finger.
      onMouseDown: focusInPlace,
      onPointerDown: (event: PointerEvent) => point(event, row, slot),
      onPointerEnter: (event: PointerEvent) => point(event, row, slot),
      onPointerUp: (event: PointerEvent) => point(event, row, slot),
    };

  return (
    <Box css={LOOK} overflow="auto" maxH={{ base: '60dvh', md: 'none' }} tabIndex={0} role="group" aria-label="Hours">
      <table ref={table} role="grid" aria-label="Half hours of work" aria-multiselectable aria-readonly={!onPaint}>
        <thead>
          <tr>
            <th scope="col">Day</th>
            {HALF_HOURS.filter((slot) => slot % 4 === 0).map((slot) => (
              <th key={slot} scope="col" colSpan={4}>
                {timeOf(slot).slice(0, 2)}
              </th>
            ))}
            <th scope="col" data-hours style={{ textAlign: 'end' }}>
              Work
            </th>
            <th scope="col" data-remark>
              Rules that fail
            </th>
          </tr>
        </thead>
        <tbody>
          {days.map((day, row) => {
            const work = workOn(day, changes);
            const name = dayName(day.date);
            const isChanged = day.date in changes;
            return (
              <tr key={day.date} data-blank={work === null || undefined} data-ahead={day.date > today || undefined}>
                <th scope="row">
                  {name}
                  {!isChanged && (day.missing || day.breaches.length > 0) && <TriangleAlert size={12} />}
                </th>
                {HALF_HOURS.map((slot) => (
                  <td
                    key={slot}
                    data-slot={slot}
                    aria-label={`${name}, ${timeOf(slot)}`}
                    aria-selected={isWorked(work ?? [], slot)}
                    {...editing(row, slot)}
                  />
                ))}
                <td data-hours>
                  {work && `${formatQuantity(isChanged ? hoursOf(work).toFixed(2) : day.workHours)} h`}
                </td>
                <Remark crewId={crewId} day={day} isChanged={isChanged} />
              </tr>
            );
          })}
        </tbody>
      </table>
    </Box>
  );
}
