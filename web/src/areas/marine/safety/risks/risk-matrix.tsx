import { Center, Grid, Span, Stack, Text } from '@chakra-ui/react';
import { bandOf, type RiskBand } from '@fairlead/rules';
import { Subline } from '@fairlead/web-kit';
import { Fragment, type ReactElement } from 'react';

export const LIKELIHOODS = ['Rare', 'Unlikely', 'Possible', 'Likely', 'Almost certain'];
export const SEVERITIES = ['Slight', 'Minor', 'Serious', 'Major', 'Catastrophic'];

const PALETTES: Record<RiskBand, string> = { low: 'green', medium: 'orange', high: 'red' };
const SCORES = [1, 2, 3, 4, 5];

/** Each hazard's number stands in the cell of its likelihood and severity. */
export function RiskMatrix({
  title,
  scores,
}: {
  title: string;
  scores: [likelihood: number, severity: number][];
}): ReactElement {
  const inCell = (likelihood: number, severity: number): string =>
    scores.flatMap(([one, other], at) => (one === likelihood && other === severity ? at + 1 : [])).join(' ');
  const inWordsToo = scores
    .map(([likelihood, severity], at) => `hazard ${at + 1} scores ${likelihood} by ${severity}`)
    .join(', ');
  return (
    <Stack gap="1.5" flex="1" minW="56" maxW="xs">
      <Text fontWeight="medium">{title}</Text>
      <Grid
        role="img"
        aria-label={`${title}: ${inWordsToo}`}
        templateColumns="1rem repeat(5, minmax(0, 1fr))"
        gap="0.5"
        fontSize="xs"
        textAlign="center"
      >
        {SCORES.toReversed().map((likelihood) => (
          <Fragment key={likelihood}>
            <Center color="fg.muted">{likelihood}</Center>
            {SCORES.map((severity) => (
              <Center
                key={severity}
                minH="9"
                rounded="l1"
                fontWeight="bold"
                colorPalette={PALETTES[bandOf(likelihood * severity)]}
                bg="colorPalette.muted"
                color="fg"
              >
                {inCell(likelihood, severity)}
              </Center>
            ))}
          </Fragment>
        ))}
        <span />
        {SCORES.map((severity) => (
          <Span key={severity} color="fg.muted">
            {severity}
          </Span>
        ))}
      </Grid>
      <Subline>Likelihood upwards, severity across</Subline>
    </Stack>
  );
}
