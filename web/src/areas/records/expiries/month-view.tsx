import { Badge, Span } from '@chakra-ui/react';
import { expiries, type ExpiryRow, pages } from '@fairlead/contracts';
import { type List, ListPreview, MonthPanel, useRead } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { expiryColumns, urgencyOf } from '../../../shared/records/expiry-parts';

const PALETTES = { bad: 'red', waiting: 'orange', neutral: 'sea' };

export function MonthView({ month, list }: { month: string; list: List<typeof expiries.list> }): ReactElement {
  const overdue = { ...list.filters, overdue: true };
  const hasOverdue = Boolean(useRead(expiries.list, { ...overdue, limit: 1 }).data?.total);

  return (
    <>
      {hasOverdue && (
        <ListPreview
          title="Overdue"
          list={expiries.list}
          filters={overdue}
          all={pages.expiryCalendar}
          columns={expiryColumns}
          rowLink={({ page }) => page}
          none=""
        />
      )}
      <MonthPanel
        month={month}
        path={pages.expiryCalendar}
        query={list.query}
        entriesOn={chipsOn}
        none="Nothing runs out in this month."
      />
    </>
  );
}

/** A window shows where it opens, where it closes, and at the start of each week between. */
function chipsOn(items: ExpiryRow[], day: string, startsWeek: boolean): ReactElement[] {
  return items
    .filter(
      ({ opensOn, expiresOn }) =>
        day === expiresOn || day === opensOn || (startsWeek && opensOn !== null && opensOn < day && day < expiresOn),
    )
    .map((expiry) => <Chip key={expiry.id} expiry={expiry} day={day} />);
}

function prefixOf({ opensOn, expiresOn, daysLeft }: ExpiryRow, day: string): string {
  if (daysLeft < 0) return 'Overdue: ';
  if (opensOn === null) return '';
  if (day === expiresOn) return 'Closes: ';
  return day === opensOn ? 'Opens: ' : 'Open: ';
}

function Chip({ expiry, day }: { expiry: ExpiryRow; day: string }): ReactElement {
  return (
    <Badge asChild colorPalette={PALETTES[urgencyOf(expiry)]} minH="6" title={expiry.title}>
      <Link to={expiry.page}>
        <Span truncate>
          {prefixOf(expiry, day)}
          {expiry.title}
        </Span>
      </Link>
    </Badge>
  );
}
