import { Box, Button, type ButtonProps, Flex, Stack, Text } from '@chakra-ui/react';
import { type Item, type StockLevel, stockLevels } from '@fairlead/contracts';
import {
  DecimalField,
  DialogButton,
  FieldRow,
  Form,
  formatQuantity,
  FormButtons,
  Loaded,
  notify,
  Panel,
  RecordLink,
  TickField,
  useMay,
  useOperationForm,
  useRead,
  VerbButton,
} from '@fairlead/web-kit';
import type { ReactElement } from 'react';
import { ItemField } from '../../../shared/inventory/item-lines';
import { MasterField } from '../../../shared/masters/master-field';
import { warehouseKind } from '../../../shared/masters/master-kinds';

export const LEVELS_PATH = '/dashboard/inventory/levels';

const SHOWN = 12;

interface LevelProps {
  /** What is settled already. The form asks for the rest. */
  itemId?: string;
  level?: StockLevel;
}

export function LevelButton({
  itemId,
  level,
  ...look
}: LevelProps & Pick<ButtonProps, 'size' | 'variant'>): ReactElement {
  const mayAdd = useMay()('item.write');
  return (
    <DialogButton
      {...look}
      label={level ? 'Change' : 'Set levels'}
      title={level ? `${level.itemName} in ${level.warehouseName}` : 'Set a minimum and a maximum'}
      offered={level?.actions.includes('edit') ?? mayAdd}
    >
      {(close) => <LevelForm itemId={level?.itemId ?? itemId} level={level} onDone={close} />}
    </DialogButton>
  );
}

function LevelForm({ itemId, level, onDone }: LevelProps & { onDone: () => void }): ReactElement {
  const form = useOperationForm({
    operation: stockLevels.set,
    edits: true,
    values: {
      itemId: itemId ?? null,
      warehouseId: level?.warehouseId ?? null,
      minimum: level?.minimum ?? '',
      maximum: level?.maximum ?? '',
      critical: level?.critical ?? false,
    },
    onDone: ({ warehouseName }) => {
      notify(`Levels saved for ${warehouseName}`);
      onDone();
    },
  });
  return (
    <Form form={form} guarded={false}>
      {!itemId && <ItemField name="itemId" existingOnly />}
      {!level && <MasterField kind={warehouseKind} name="warehouseId" label="Warehouse" existingOnly />}
      <FieldRow>
        <DecimalField name="minimum" label="Minimum" hint="At or below it, stock is low." />
        <DecimalField name="maximum" label="Maximum" hint="A reorder fills up to it." />
      </FieldRow>
      <TickField name="critical" label="Critical spare" hint="Below the minimum, it warns on its vessel's readiness." />
      <FormButtons submit="Save levels">
        {level && (
          <Box me="auto">
            <VerbButton
              operation={stockLevels.remove}
              record={level}
              label="Remove"
              done="Levels removed"
              onDone={onDone}
            />
          </Box>
        )}
        <Button variant="ghost" onClick={onDone}>
          Go back
        </Button>
      </FormButtons>
    </Form>
  );
}

export function ItemLevels({ item }: { item: Item }): ReactElement {
  const query = useRead(stockLevels.list, { itemId: item.id, sort: 'warehouse', limit: SHOWN });
  return (
    <Panel title="Minimum and maximum" action={<LevelButton itemId={item.id} />}>
      <Loaded query={query}>
        {({ items, total }) => (
          <Stack gap="3">
            {total === 0 && <Text color="fg.muted">No warehouse has levels of its own for this item.</Text>}
            {items.map((level) => (
              <Flex key={level.id} justify="space-between" align="center" gap="3">
                <Box minW="0">
                  <Text fontWeight="medium">{level.warehouseName}</Text>
                  <Text color="fg.muted" fontSize="xs">
                    {level.maximum === null
                      ? `At least ${formatQuantity(level.minimum)}`
                      : `${formatQuantity(level.minimum)} to ${formatQuantity(level.maximum)}`}{' '}
                    {level.unitCode}
                    {level.critical && ', critical'}
                  </Text>
                </Box>
                <LevelButton level={level} />
              </Flex>
            ))}
            {total > SHOWN && <RecordLink to={`${LEVELS_PATH}?itemId=${item.id}`}>See all {total}</RecordLink>}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
