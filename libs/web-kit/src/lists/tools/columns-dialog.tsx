import { Button, Flex, HStack, IconButton, Stack, Text } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { Modal } from '../../layout/overlays';
import { arrange, keyOf, moved } from '../columns/arrange';
import type { ToolProps } from './tool-props';
import { TickBox } from './value-field';

const MOVES = [
  { by: -1, word: 'up', Icon: ArrowUp },
  { by: 1, word: 'down', Icon: ArrowDown },
] as const;

/** A column keeps its place in this list as it is ticked, so that nothing moves under the pointer. */
export function ColumnsDialog({ columns, onClose }: ToolProps): ReactElement {
  const { offered, shown } = columns;
  const [order, setOrder] = useState(() => [...new Set([...shown, ...offered].map(keyOf))]);
  const [ticked, setTicked] = useState(() => shown.map(keyOf));

  function choose(keys: readonly string[]): void {
    columns.choose(keys);
    onClose();
  }

  function move(button: HTMLElement, key: string, by: -1 | 1): void {
    // A row that the browser moves loses the keyboard.
    flushSync(() => setOrder(moved(order, key, by)));
    button.focus();
  }

  return (
    <Modal title="Columns" onClose={onClose}>
      <Text color="fg.muted">Tick those to show, and put them in order. The first one stays where it is.</Text>
      <Stack as="ol" gap="0">
        {arrange(offered, order).map((column, at) => {
          const key = keyOf(column);
          return (
            <HStack as="li" key={key} minH="8" gap="0.5">
              <TickBox
                label={column.header}
                isTicked={ticked.includes(key)}
                disabled={at === 0}
                onChange={(isTicked) => setTicked(isTicked ? [...ticked, key] : ticked.filter((each) => each !== key))}
              />
              {at > 0 &&
                MOVES.map(({ by, word, Icon }) => (
                  <IconButton
                    key={word}
                    size="xs"
                    variant="ghost"
                    ms={by < 0 ? 'auto' : undefined}
                    aria-label={`Move ${column.header} ${word}`}
                    onClick={({ currentTarget }) => move(currentTarget, key, by)}
                  >
                    <Icon />
                  </IconButton>
                ))}
            </HStack>
          );
        })}
      </Stack>
      <Flex gap="2" justify="end" pb="4">
        <Button variant="ghost" onClick={() => choose([])}>
          Use the usual columns
        </Button>
        <Button onClick={() => choose(order.filter((key) => ticked.includes(key)))}>Apply</Button>
      </Flex>
    </Modal>
  );
}
