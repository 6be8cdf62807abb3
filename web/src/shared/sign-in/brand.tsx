import { HStack, Image, Span } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import mark from './mark.svg';

export function Brand({ name = 'Fairlead', logo }: { name?: string; logo?: string | null }): ReactElement {
  return (
    <HStack gap="2" minW="0">
      <Image src={logo ?? mark} alt="" h="6" minW="6" maxW="16" fit="contain" flexShrink="0" />
      <Span fontWeight="semibold" letterSpacing="tight" truncate>
        {name}
      </Span>
    </HStack>
  );
}
