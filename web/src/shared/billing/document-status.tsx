import { Text } from '@chakra-ui/react';
import type { BillRow, InvoiceRow } from '@fairlead/contracts';
import { formatDayCount, Money, Status, type Tone } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

type Document = InvoiceRow | BillRow;

const STATES: Record<Document['status'], [Tone, string]> = {
  draft: ['neutral', 'Draft'],
  pending: ['waiting', 'Waiting for approval'],
  held: ['bad', 'Held: differs from order'],
  issued: ['moving', 'Awaiting payment'],
  open: ['moving', 'To pay'],
  'partly-paid': ['moving', 'Partly paid'],
  paid: ['good', 'Paid'],
  credited: ['neutral', 'Credited'],
  'written-off': ['neutral', 'Written off'],
  void: ['neutral', 'Void'],
};

export function DocumentStatus({
  document: { status, creditFor, balance, daysOverdue },
}: {
  document: Document;
}): ReactElement {
  if (creditFor) {
    return Number(balance) > 0 ? (
      <Status tone="waiting">Credit to apply</Status>
    ) : (
      <Status tone="neutral">Credit applied</Status>
    );
  }
  if (daysOverdue > 0 && status !== 'held') {
    return <Status tone="bad">{formatDayCount(daysOverdue)} overdue</Status>;
  }
  const [tone, label] = STATES[status];
  return <Status tone={tone}>{label}</Status>;
}

/** A credit note counts against the account. */
export function signed({ creditFor }: Document, amount: string): string {
  return creditFor && Number(amount) !== 0 ? `-${amount}` : amount;
}

/** A list's status cell. On a phone it also gives the total, whose own column is left out there. */
export function StatusCell({ document }: { document: Document }): ReactElement {
  return (
    <>
      <DocumentStatus document={document} />
      <Text hideFrom="sm" fontSize="xs" color="fg.muted" mt="0.5">
        <Money amount={signed(document, document.total)} currency={document.currency} />
      </Text>
    </>
  );
}
