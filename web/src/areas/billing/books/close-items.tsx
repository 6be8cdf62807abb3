import { Box, Flex, Text } from '@chakra-ui/react';
import { type MonthEndStep } from '@fairlead/contracts';
import { formatQuantity, Money, RemedyLink, Status, type Tone, withDaysInWords } from '@fairlead/web-kit';
import { type ReactElement, type ReactNode } from 'react';

interface ItemProps {
  title: string;
  detail: ReactNode;
  status: ReactNode;
  children?: ReactNode;
}

export function Item({ title, detail, status, children }: ItemProps): ReactElement {
  return (
    <Flex
      role="group"
      aria-label={title}
      px="4"
      py="3"
      gap="3"
      align="center"
      wrap="wrap"
      borderColor="border.muted"
      _notLast={{ borderBottomWidth: '1px' }}
    >
      <Box flex="1 1 14rem" minW="0">
        <Text fontWeight="medium">{title}</Text>
        <Box color="fg.muted" fontSize="xs">
          {detail}
        </Box>
      </Box>
      {children}
      {status}
    </Flex>
  );
}

export function OpenItem({
  count,
  to,
  ...item
}: Omit<ItemProps, 'status'> & { count: number | null; to?: string }): ReactElement {
  const status =
    count === 0 ? (
      <Status tone="good">None</Status>
    ) : (
      <Status tone="waiting">{count === null ? 'Not known just now' : `${formatQuantity(count)} open`}</Status>
    );
  return (
    <Item {...item} status={status}>
      {to && count !== 0 && <RemedyLink to={to}>See them</RemedyLink>}
    </Item>
  );
}

const STATES: Record<MonthEndStep['state'], [Tone, string]> = {
  nothing: ['good', 'Nothing to post'],
  due: ['waiting', 'Not run'],
  done: ['good', 'Posted'],
  outdated: ['waiting', 'Changed since it was run'],
  blocked: ['bad', "Can't be run"],
};

export const isOpen = ({ state }: MonthEndStep): boolean => state !== 'done' && state !== 'nothing';

export function Step({
  step,
  detail,
  title,
  children,
}: Omit<ItemProps, 'status'> & { step: MonthEndStep }): ReactElement {
  const [tone, label] = STATES[step.state];
  return (
    <Item
      title={title}
      detail={step.obstacle ? withDaysInWords(step.obstacle) : detail}
      status={<Status tone={tone}>{label}</Status>}
    >
      {Number(step.amount) !== 0 && <Money amount={step.amount} />}
      {children}
    </Item>
  );
}
