import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { customFieldsOf, customisedBy, lackingFor } from '@fairlead/contracts';
import { type ReactElement, useState } from 'react';
import { useProfile } from '../../api/profile';
import { useCustomFields } from '../../custom-fields/use-custom-fields';
import { FieldRow } from '../../forms/form';
import { Modal } from '../../layout/overlays';
import type { AskedField } from '../asked-field';
import type { Filters } from '../use-list';
import { customFiltersOf } from './custom-fields';
import { filterFieldsOf } from './filter-fields';
import { TAKES_FIRST_FOCUS, type ToolProps } from './tool-props';
import { ValueField } from './value-field';

/** Every filter that the list takes. A row must pass all that are set. */
export function FiltersDialog({ list, catalogue, onClose }: ToolProps): ReactElement {
  const profile = useProfile();
  const [typed, setTyped] = useState<Filters>(list.filters);
  const [faults, setFaults] = useState<Filters>({});
  const own = filterFieldsOf(list.operation, list.fixed ?? {}, catalogue).filter(
    (field) => field.kind !== 'record' || !lackingFor(field.reference.source.list, profile),
  );
  // A saved view may still filter by a field that has been retired since.
  const retired = customFieldsOf(profile, customisedBy(list.operation))
    .flatMap((field) => (field.retired ? customFiltersOf({ ...field, label: `${field.label} (retired)` }) : []))
    .filter(({ name }) => list.filters[name]);
  const fields = [...own, ...useCustomFields(list.operation).fields.flatMap(customFiltersOf), ...retired];

  function apply(): void {
    const changes: Filters = Object.fromEntries(fields.map(({ name }) => [name, typed[name]?.trim()]));
    const found = fields.flatMap(({ name, schema }): [string, string][] => {
      const fault = changes[name] && schema?.safeParse(changes[name]).error?.issues[0]?.message;
      return fault ? [[name, fault]] : [];
    });
    setFaults(Object.fromEntries(found));
    if (found.length > 0) return;
    list.set(changes);
    onClose();
  }

  const show = (field: AskedField): ReactElement => (
    <ValueField
      key={field.name}
      field={field}
      value={typed[field.name] ?? ''}
      blank="Any"
      fault={faults[field.name]}
      onChange={(value) => setTyped((earlier) => ({ ...earlier, [field.name]: value }))}
    />
  );

  return (
    <Modal title="Filters" wide onClose={onClose}>
      <Stack asChild gap="4" pb="4">
        <form
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            apply();
          }}
        >
          <Text color="fg.muted" {...TAKES_FIRST_FOCUS}>
            {fields.length > 0 ? 'A row must match every filter that you set.' : 'This list has no further filters.'}
          </Text>
          <FieldRow>{fields.filter(({ kind }) => kind !== 'tick').map(show)}</FieldRow>
          <Flex gapX="6" gapY="2" wrap="wrap" _empty={{ display: 'none' }}>
            {fields.filter(({ kind }) => kind === 'tick').map(show)}
          </Flex>
          <Flex gap="2" justify="end">
            <Button
              variant="ghost"
              onClick={() => {
                list.clearFilters();
                onClose();
              }}
            >
              Clear all
            </Button>
            <Button type="submit">Apply</Button>
          </Flex>
        </form>
      </Stack>
    </Modal>
  );
}
