import { Box, Grid, HStack, Span } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';

/** How far a document has come. `reached` is the number of stages that are behind it. */
export function StatusPath({ stages, reached }: { stages: string[]; reached: number }): ReactElement {
  return (
    <Grid as="ol" aria-label="Progress" autoFlow="column" autoColumns="minmax(0, 1fr)" gap="1.5">
      {stages.map((stage, index) => (
        <Box as="li" key={stage} aria-current={index === reached ? 'step' : undefined}>
          <Box h="1" rounded="full" bg={index < reached ? 'sea.solid' : index === reached ? 'sea.border' : 'border'} />
          <HStack gap="1" mt="1.5" fontSize="xs" color={index <= reached ? 'fg' : 'fg.muted'}>
            {index < reached && <Check size={12} aria-label="Done" />}
            <Span fontWeight={index === reached ? 'semibold' : 'normal'}>{stage}</Span>
          </HStack>
        </Box>
      ))}
    </Grid>
  );
}
