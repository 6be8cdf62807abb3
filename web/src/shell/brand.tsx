import { HStack, Span } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import mark from './mark.svg';

export function Brand({ name = 'Fairlead' }: { name?: string }): ReactElement {
  return (
    <HStack gap="2" minW="0">
      <img src={mark} alt="" width={24} height={24} />
      <Span fontWeight="semibold" letterSpacing="tight" truncate>
        {name}
      </Span>
    </HStack>
  );
}
