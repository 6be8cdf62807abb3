import { Flex, Heading, HStack, Stack } from '@chakra-ui/react';
import { pages, purchaseOrders } from '@fairlead/contracts';
import { Day, Empty, Loaded, Money, Page, Queue, QueueEntry, RecordLink, useRead } from '@fairlead/web-kit';
import { CheckCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { OrderLines } from './order-lines';
import { ApprovalTrail, DecisionButtons, OrderFacts } from './order-parts';

/** What is waiting for my signature? The oldest comes first. */
export function ApprovalsPage(): ReactElement {
  const waiting = useRead(purchaseOrders.list, { waitingOnMe: true, sort: 'date', limit: 100 });
  return (
    <Page title="My approvals">
      <Queue
        query={waiting}
        entry={({ number, vendorName, total, currency, date }) => (
          <QueueEntry
            title={vendorName}
            figure={<Money amount={total} currency={currency} />}
            detail={number}
            age={<Day date={date} />}
          />
        )}
        preview={({ id }, moveOn) => <Preview id={id} onDecided={moveOn} />}
        empty={
          <Empty icon={CheckCheck} title="Nothing is waiting on you">
            An order appears here as soon as it reaches a level that you sign.
          </Empty>
        }
      />
    </Page>
  );
}

function Preview({ id, onDecided }: { id: string; onDecided: () => void }): ReactElement {
  return (
    <Loaded query={useRead(purchaseOrders.get, { id })}>
      {(order) => (
        <Stack gap="4">
          <Flex justify="space-between" align="center" gap="3" wrap="wrap">
            <Heading as="h2" size="lg">
              <RecordLink quiet to={pages.purchaseOrder(id)}>
                {order.number}
              </RecordLink>
            </Heading>
            <HStack>
              <DecisionButtons order={order} onDone={onDecided} />
            </HStack>
          </Flex>
          <OrderFacts order={order} />
          <OrderLines order={order} />
          <ApprovalTrail order={order} />
        </Stack>
      )}
    </Loaded>
  );
}
