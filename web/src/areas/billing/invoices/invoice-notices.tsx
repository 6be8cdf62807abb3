import { List, Span, Text } from '@chakra-ui/react';
import { type DraftChanges, type Invoice, type InvoiceLine, invoices } from '@fairlead/contracts';
import { Callout, formatMoney, formatQuantity, useRead } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

const MAX_SHOWN = 5;

/** Nothing until it is known, and for what was not worked out from a contract. */
export function useDraftChanges({
  id,
  status,
  origin,
}: Invoice): (DraftChanges & { isOutOfDate: boolean }) | undefined {
  const changes = useRead(invoices.changes, status === 'draft' && origin !== 'hand' ? { id } : undefined).currentData;
  return changes && { ...changes, isOutOfDate: changes.was.length + changes.now.length > 0 };
}

export function useUblObstacle({ id, status }: Invoice): string | null | undefined {
  return useRead(invoices.ublCheck, status === 'void' ? undefined : { id }).currentData?.obstacle;
}

function ChangedLines({
  word,
  lines,
  currency,
}: {
  word: string;
  lines: InvoiceLine[];
  currency: string;
}): ReactElement {
  return (
    <>
      {lines.slice(0, MAX_SHOWN).map(({ id, description, net, taxRate }) => (
        <List.Item key={id} display="block">
          <Span fontWeight="medium">{word}</Span> {description}: {formatMoney(net, currency)} at{' '}
          {formatQuantity(taxRate)}% tax
        </List.Item>
      ))}
      {lines.length > MAX_SHOWN && <List.Item>And {lines.length - MAX_SHOWN} more.</List.Item>}
    </>
  );
}

/** What stands between a draft and its issue. */
export function DraftNotices({ invoice }: { invoice: Invoice }): ReactNode {
  const changes = useDraftChanges(invoice);
  if (!changes) return null;
  return (
    <>
      {changes.isOutOfDate && (
        <Callout status="warning" title="What this draft bills has changed">
          <Text>
            {changes.nothingLeft
              ? 'Nothing on it is left to bill, so void it.'
              : "It can't be issued until it is refreshed."}
          </Text>
          <List.Root variant="plain" mt="1">
            <ChangedLines word="Was" lines={changes.was} currency={invoice.currency} />
            <ChangedLines word="Now" lines={changes.now} currency={invoice.currency} />
          </List.Root>
        </Callout>
      )}
      {changes.gaps.length > 0 && (
        <Callout status="warning" title="Check this work before it is invoiced">
          {changes.gaps.slice(0, MAX_SHOWN).join(' ')}
          {changes.gaps.length > MAX_SHOWN && ` And ${changes.gaps.length - MAX_SHOWN} more.`}
        </Callout>
      )}
    </>
  );
}

/** For before an invoice is issued or mailed. */
export function UblNotice({ invoice }: { invoice: Invoice }): ReactNode {
  const obstacle = useUblObstacle(invoice);
  return (
    obstacle && (
      <Callout status="info" title="It will have no electronic invoice (UBL)">
        {obstacle}
      </Callout>
    )
  );
}
