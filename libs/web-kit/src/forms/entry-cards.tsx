import { Button, Flex, IconButton, Stack, Text } from '@chakra-ui/react';
import { Plus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';

interface EntryCardsProps {
  name: string;
  noun: string;
  blank: object;
  /** Said while there are none. */
  none?: string;
  children: (entry: string) => ReactNode;
}

/** A list within a form whose entries have too many fields for a line grid. */
export function EntryCards({ name, noun, blank, none, children }: EntryCardsProps): ReactElement {
  const { fields, append, remove } = useFieldArray({ name });
  return (
    <Stack gap="3">
      {fields.map(({ id }, index) => (
        <Stack
          key={id}
          role="group"
          aria-label={`${noun} ${index + 1}`}
          gap="2"
          p="3"
          pt="2"
          borderWidth="1px"
          rounded="l3"
          bg="bg.subtle"
        >
          <Flex justify="space-between" align="center">
            <Text fontWeight="semibold">
              {noun} {index + 1}
            </Text>
            <IconButton
              aria-label={`Remove ${noun.toLowerCase()} ${index + 1}`}
              size="xs"
              variant="ghost"
              onClick={() => remove(index)}
            >
              <X />
            </IconButton>
          </Flex>
          {children(`${name}.${index}`)}
        </Stack>
      ))}
      {fields.length === 0 && none && <Text color="fg.muted">{none}</Text>}
      <Button variant="outline" alignSelf="start" onClick={() => append(blank)}>
        <Plus /> Add {noun.toLowerCase()}
      </Button>
    </Stack>
  );
}
