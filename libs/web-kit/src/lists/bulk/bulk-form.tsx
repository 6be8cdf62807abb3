import { Button, Field, Flex, Stack, Text } from '@chakra-ui/react';
import { type ReactElement, useState } from 'react';
import { useHasNoLink } from '../../api/device';
import { Callout } from '../../feedback/states';
import { Select } from '../../forms/select';
import { formatCount } from '../list-operation';
import { TickBox, ValueField } from '../tools/value-field';
import { bulkInput, canBeEmptied, type Typed } from './bulk-input';
import type { BulkAction } from './bulk-work';

const NAMES_SHOWN = 5;

interface BulkFormProps {
  action: BulkAction;
  names: readonly string[];
  onSubmit: (input: Record<string, unknown>) => void;
  onClose: () => void;
}

export function BulkForm({ action, names, onSubmit, onClose }: BulkFormProps): ReactElement {
  const { label, consequence, steps, fields: offered = [], picksField } = action;
  const { operation } = steps[0];
  const [picked, setPicked] = useState(offered[0]?.name ?? '');
  const [typed, setTyped] = useState<Typed>({});
  const [faults, setFaults] = useState<Record<string, string>>({});
  const lacksLink = useHasNoLink() && steps.some((step) => !step.operation.offline);
  const fields = picksField ? offered.filter(({ name }) => name === picked) : offered;
  const more = names.length - NAMES_SHOWN;

  function type(name: string, text: string | null): void {
    setTyped({ ...typed, [name]: text });
    setFaults({});
  }

  return (
    <Stack asChild gap="4" pb="4">
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          const checked = bulkInput(operation, fields, typed);
          setFaults(checked.faults);
          if (Object.keys(checked.faults).length === 0) onSubmit(checked.input);
        }}
      >
        <Text overflowWrap="anywhere">
          {names.slice(0, NAMES_SHOWN).join('; ')}
          {more > 0 && `; and ${formatCount(more)} more`}
        </Text>
        {picksField && (
          <Field.Root gap="1">
            <Field.Label>Field</Field.Label>
            <Select
              value={picked}
              options={offered.map((field) => ({ value: field.name, label: field.label }))}
              onChange={setPicked}
            />
          </Field.Root>
        )}
        {fields.map((field) => (
          <Stack key={field.name} gap="2">
            <ValueField
              field={field}
              value={typed[field.name] ?? ''}
              blank="Choose…"
              fault={faults[field.name]}
              disabled={typed[field.name] === null}
              onChange={(text) => type(field.name, text)}
            />
            {!field.optional && canBeEmptied(operation, field) && (
              <TickBox
                label="Empty this field instead"
                isTicked={typed[field.name] === null}
                onChange={(isTicked) => type(field.name, isTicked ? null : '')}
              />
            )}
          </Stack>
        ))}
        <Text color="fg.muted">
          {consequence} Each is checked by its own rules, and you will see which were refused.
        </Text>
        {lacksLink && (
          <Callout status="info">This needs the server's word, so it can be sent only when there is a link.</Callout>
        )}
        <Flex gap="2" justify="end" wrap="wrap">
          <Button variant="ghost" onClick={onClose}>
            Go back
          </Button>
          <Button type="submit" disabled={lacksLink}>
            {picksField ? 'Change' : label} {formatCount(names.length)}
          </Button>
        </Flex>
      </form>
    </Stack>
  );
}
