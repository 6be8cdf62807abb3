import { Box, Flex, HStack, Span } from '@chakra-ui/react';
import { type Activity, inWords, type JobLogRow, type LogStatus } from '@fairlead/contracts';
import { type Column, Day, formatQuantity, Quantity, Status, type Tone } from '@fairlead/web-kit';
import type { ReactElement } from 'react';

const STATES: Record<LogStatus, [Tone, string]> = {
  draft: ['neutral', 'Draft'],
  submitted: ['waiting', 'To approve'],
  approved: ['moving', 'Approved'],
  invoiced: ['good', 'Invoiced'],
};

export const ACTIVITY_COLOURS: Record<Activity, string> = {
  working: 'sea.solid',
  transit: 'sea.400',
  standby: 'sea.200',
  weather: 'purple.300',
  'in-port': 'gray.400',
  maintenance: 'orange.400',
  breakdown: 'red.500',
  idle: 'gray.300',
};

export function LogState({ status }: { status: LogStatus }): ReactElement {
  const [tone, words] = STATES[status];
  return <Status tone={tone}>{words}</Status>;
}

export function formatMinutes(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`].filter(Boolean).join(' ');
}

/** The day's activities in their order, each as long as it took. */
export function DayBar({
  log,
  h = '2',
}: {
  log: Pick<JobLogRow, 'activities' | 'dayMinutes'>;
  h?: string;
}): ReactElement {
  const words = log.activities.map(({ activity, minutes }) => `${inWords(activity)} ${formatMinutes(minutes)}`);
  return (
    <Flex
      role="img"
      aria-label={words.join(', ') || 'Nothing logged'}
      h={h}
      rounded="l1"
      bg="bg.muted"
      overflow="hidden"
    >
      {log.activities.map(({ activity, minutes }, at) => (
        <Box
          key={at}
          title={words[at]}
          bg={ACTIVITY_COLOURS[activity]}
          style={{ width: `${(100 * minutes) / log.dayMinutes}%` }}
        />
      ))}
    </Flex>
  );
}

export const logColumn = {
  date: { header: 'Day', sort: 'date', cell: ({ date }) => <Day date={date} /> },
  asset: { header: 'Vessel or asset', sort: 'asset', cell: ({ assetName }) => assetName },
  jobs: { header: 'Jobs', from: 'lg', cell: ({ jobNumbers }) => jobNumbers },
  day: {
    header: 'Activities',
    from: 'md',
    cell: (log) => (
      <HStack>
        <Box w="28">
          <DayBar log={log} />
        </Box>
        <Span fontSize="xs" color="fg.muted" whiteSpace="nowrap">
          {formatQuantity(log.workingHours)} h working
        </Span>
      </HStack>
    ),
  },
  burnt: {
    header: 'Burnt',
    align: 'end',
    from: 'xl',
    cell: ({ fuelBurnt }) => fuelBurnt && <Quantity value={fuelBurnt} unit="L" />,
  },
  closing: {
    header: 'On board',
    align: 'end',
    from: 'xl',
    cell: ({ fuelClosing }) => fuelClosing && <Quantity value={fuelClosing} unit="L" />,
  },
  state: { header: 'Status', cell: ({ status }) => <LogState status={status} /> },
} satisfies Record<string, Column<JobLogRow>>;
