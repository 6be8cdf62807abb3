import { Box, Grid, HStack, Text } from '@chakra-ui/react';
import { approvalRules, items, purchaseOrders, units, users, vendors, warehouses } from '@fairlead/contracts';
import { type ListOperation, Muted, Panel, useRead } from '@fairlead/web-kit';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

function useCount(list: ListOperation): number | undefined {
  return useRead(list, { limit: 1 }).data?.total;
}

/** The way from an empty company to its first order. It goes once every step is taken. */
export function FirstSteps(): ReactNode {
  const steps = [
    { title: 'Add units', why: 'Each, litre, metre', to: 'uom', count: useCount(units.list) },
    { title: 'Import items', why: 'What you buy and keep', to: 'items', count: useCount(items.list) },
    { title: 'Add a warehouse', why: 'Where goods arrive', to: 'warehouses', count: useCount(warehouses.list) },
    { title: 'Add vendors', why: 'Whom you buy from', to: 'vendors', count: useCount(vendors.list) },
    {
      title: 'Add colleagues',
      why: 'Buyer, approver, storekeeper',
      to: 'admin/users',
      count: useCount(users.list),
      over: 1,
    },
    {
      title: 'Set an approval rule',
      why: 'Who signs which amounts',
      to: 'admin/approval-matrix',
      count: useCount(approvalRules.list),
    },
    {
      title: 'Raise an order',
      why: 'Then approve and receive it',
      to: 'create-po',
      count: useCount(purchaseOrders.list),
    },
  ].map(({ count, over = 0, ...step }) => ({ ...step, isDone: count === undefined ? undefined : count > over }));

  const done = steps.filter(({ isDone }) => isDone).length;
  if (done === steps.length || steps.some(({ isDone }) => isDone === undefined)) return null;
  return (
    <Panel title="First steps" action={<Muted>{`${done} of ${steps.length} done`}</Muted>}>
      <Grid as="ol" templateColumns="repeat(auto-fill, minmax(14rem, 1fr))" gap="1" m="-2">
        {steps.map(({ title, why, to, isDone }) => (
          <li key={to}>
            <HStack asChild p="2" gap="3" rounded="l2" _hover={{ bg: 'bg.muted' }}>
              <Link to={`/dashboard/${to}`}>
                <Box color={isDone ? 'fg.success' : 'fg.muted'}>
                  {isDone ? <CircleCheck size={18} aria-label="Done" /> : <Circle size={18} />}
                </Box>
                <Box>
                  <Text fontWeight="medium">{title}</Text>
                  <Text fontSize="xs" color="fg.muted">
                    {why}
                  </Text>
                </Box>
              </Link>
            </HStack>
          </li>
        ))}
      </Grid>
    </Panel>
  );
}
