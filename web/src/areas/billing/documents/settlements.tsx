import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { inWords, type Invoice, payments, type Settlement } from '@fairlead/contracts';
import { Day, formatDay, Money, Panel, RecordLink, VerbButton } from '@fairlead/web-kit';
import type { ReactElement, ReactNode } from 'react';

function SettlementRow({ settlement, currency }: { settlement: Settlement; currency: string }): ReactElement {
  const { kind, other, date, amount, exchangeDifference, reason, reversedOn, actions } = settlement;
  const difference = Number(exchangeDifference);
  return (
    <Box>
      <Flex justify="space-between" gap="3" textDecoration={reversedOn ? 'line-through' : undefined}>
        {other ? (
          <RecordLink to={other.page}>{other.number}</RecordLink>
        ) : (
          <span>{kind === 'write-off' ? 'Write-off' : inWords(kind)}</span>
        )}
        <Money amount={amount} currency={currency} />
      </Flex>
      <Flex justify="space-between" align="start" gap="3" color="fg.muted" fontSize="xs">
        <Box whiteSpace="pre-line" overflowWrap="anywhere">
          <Day date={date} />
          {reversedOn && `, undone ${formatDay(reversedOn)}`}
          {difference !== 0 && !reversedOn && (
            <Text>
              Exchange {difference < 0 ? 'loss' : 'gain'} of <Money amount={exchangeDifference.replace('-', '')} />
            </Text>
          )}
          {reason && <Text>{reason}</Text>}
        </Box>
        {actions.includes('reverse') && (
          <VerbButton
            operation={payments.undoSettlement}
            record={settlement}
            variant="ghost"
            size="2xs"
            label="Undo"
            done="It is owed again"
            confirm={{
              title: `Undo this ${kind === 'write-off' ? kind : 'allocation'}?`,
              consequence: `The amount is owed again${kind === 'write-off' ? '' : ', and the credit is free to be applied elsewhere'}.`,
              reasonLabel: 'Reason',
            }}
          />
        )}
      </Flex>
    </Box>
  );
}

interface SettlementsProps {
  title: string;
  none: string;
  item: { settlements: Settlement[]; currency: string };
}

export function Settlements({ title, none, item: { settlements, currency } }: SettlementsProps): ReactElement {
  return (
    <Panel title={title}>
      <Stack gap="3">
        {settlements.map((settlement) => (
          <SettlementRow key={settlement.id} settlement={settlement} currency={currency} />
        ))}
        {settlements.length === 0 && <Text color="fg.muted">{none}</Text>}
      </Stack>
    </Panel>
  );
}

export function CreditNotes({ creditNotes, currency }: Pick<Invoice, 'creditNotes' | 'currency'>): ReactNode {
  if (creditNotes.length === 0) return null;
  return (
    <Panel title="Credit notes">
      <Stack gap="2">
        {creditNotes.map(({ id, number, page, total }) => (
          <Flex key={id} justify="space-between" gap="3">
            <RecordLink to={page}>{number}</RecordLink>
            <Money amount={total} currency={currency} />
          </Flex>
        ))}
      </Stack>
    </Panel>
  );
}
