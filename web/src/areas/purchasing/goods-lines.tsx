import { Box, HStack, IconButton } from '@chakra-ui/react';
import type { Item, OrderLine } from '@fairlead/contracts';
import { filled, type LineColumn, TextField } from '@fairlead/web-kit';
import { List, PencilLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { itemChoice, type ItemLine } from '../../shared/inventory/item-lines';
import { useSparesFirst } from '../../shared/inventory/spares-first';
import { MasterField } from '../../shared/masters/master-field';
import { itemKind } from '../../shared/masters/master-kinds';

/** A line that names an item, or else describes what is wanted. */
export interface GoodsLine extends ItemLine {
  /** Null while the line is from the catalogue. */
  description: string | null;
}

export function goodsOf(
  line: Pick<OrderLine, 'itemId' | 'itemCode' | 'itemName' | 'unitCode' | 'quantity'>,
): GoodsLine {
  const { itemId: id, itemCode, itemName: label, unitCode, quantity } = line;
  if (!id) return { itemId: null, description: label, quantity };
  return { itemId: { id, label, detail: itemCode ?? '', unitCode }, description: null, quantity };
}

export function isBlankGoods({ itemId, description, quantity }: GoodsLine): boolean {
  return itemId === null && !description && quantity === '';
}

/** Empty lines at the end, as Enter leaves one, are not part of the document. */
export function withoutBlankGoods<Values extends { lines: GoodsLine[] }>(values: Values): Values {
  return { ...values, lines: filled(values.lines, { isBlank: isBlankGoods }, { keep: 1 }) };
}

function GoodsField({ line }: { line: string }): ReactElement {
  const { setValue, getFieldState } = useFormContext();
  const formState = useFormState({ name: `${line}.itemId` });
  const spares = useSparesFirst();
  const isText = typeof useWatch({ name: `${line}.description` }) === 'string';

  function switchOver(): void {
    setValue(`${line}.itemId`, null);
    setValue(`${line}.description`, isText ? null : '');
  }

  const label = isText ? 'Choose from the catalogue' : 'Describe it in free text';
  return (
    <HStack gap="1" align="start">
      <Box flex="1" minW="0">
        {isText ? (
          <TextField
            name={`${line}.description`}
            label="Description"
            placeholder="What is needed"
            hint={getFieldState(`${line}.itemId`, formState).error?.message}
          />
        ) : (
          <MasterField<Item>
            kind={itemKind}
            name={`${line}.itemId`}
            label="Item"
            placeholder="Code or name"
            toChoice={itemChoice}
            first={spares}
          />
        )}
      </Box>
      <IconButton
        aria-label={label}
        title={label}
        variant="ghost"
        color="fg.muted"
        mt={{ mdDown: '6' }}
        onClick={switchOver}
      >
        {isText ? <List /> : <PencilLine />}
      </IconButton>
    </HStack>
  );
}

export const goodsColumn: LineColumn = {
  header: 'Item or free text',
  width: 'minmax(0, 1fr)',
  cell: (line) => <GoodsField line={line} />,
};
