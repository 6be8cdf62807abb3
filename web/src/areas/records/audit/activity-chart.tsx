import { Box } from '@chakra-ui/react';
import type { Tally } from '@fairlead/contracts';
import { axisLook, colourOf, formatDate, tooltipLook } from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';

export function ActivityChart({ days, linkTo }: { days: Tally[]; linkTo: (day: string) => string }): ReactElement {
  const navigate = useNavigate();
  const bars = days.map(({ key, count }) => ({
    count,
    day: formatDate(key, { day: 'numeric', month: 'short' }),
  }));
  return (
    <Box h="52">
      <BarChart responsive width="100%" height="100%" data={bars} title="Entries on each day">
        <CartesianGrid vertical={false} stroke={colourOf('border.muted')} />
        <XAxis dataKey="day" minTickGap={24} {...axisLook} />
        <YAxis allowDecimals={false} width="auto" {...axisLook} />
        <Tooltip {...tooltipLook} />
        <Bar
          dataKey="count"
          name="Entries"
          fill={colourOf('sea.solid')}
          radius={[2, 2, 0, 0]}
          cursor="pointer"
          isAnimationActive={false}
          onClick={(bar) => void navigate(linkTo(days[bar.originalDataIndex]?.key ?? ''))}
        />
      </BarChart>
    </Box>
  );
}
