import { Box, Button, Flex, Input, Stack, Text } from '@chakra-ui/react';
import {
  assets,
  crew,
  customers,
  divisions,
  type ImportKind,
  inWords,
  items,
  type Operation,
  type Permission,
  ranks,
  sites,
  units,
  type UnknownValue,
  type ValueMatches,
  vendors,
  vessels,
  warehouses,
} from '@fairlead/contracts';
import { type ReactElement, useState } from 'react';
import { write } from '../api/operations';
import { useMay } from '../api/profile';
import { notifyOfProblem } from '../feedback/notices';
import type { Choice } from '../forms/form-values';
import { Picker, type PickerSource } from '../forms/picker';
import { Select } from '../forms/select';
import { Panel } from '../layout/panel';
import type { ListOperation } from '../lists/list-operation';

interface Register {
  source: PickerSource;
  /** Only for a record that needs no more than a code and a name. */
  create?: Operation;
}

/** A choice's id is its code, which is what a file names it by. */
function register(list: ListOperation, create?: Operation): Register {
  const toChoice = (row: unknown): Choice => {
    const { code, name } = row as { code: string; name: string };
    return { id: code, label: name, detail: code };
  };
  return { source: { list, toChoice }, create };
}

const REGISTERS: Partial<Record<string, Register>> = {
  asset: register(assets.list, assets.create),
  customer: register(customers.list, customers.create),
  division: register(divisions.list),
  item: register(items.list),
  person: register(crew.list),
  rank: register(ranks.list, ranks.create),
  site: register(sites.list, sites.create),
  unit: register(units.list, units.create),
  vendor: register(vendors.list, vendors.create),
  vessel: register(vessels.list),
  warehouse: register(warehouses.list, warehouses.create),
};

interface MeaningProps {
  unknown: UnknownValue;
  meant: Choice | null;
  onChange: (meant: Choice | null) => void;
}

function Meaning({ unknown: { value, noun = '', choices }, meant, onChange }: MeaningProps): ReactElement {
  const may = useMay();
  const [isAdding, setIsAdding] = useState(false);
  const { source, create } = REGISTERS[noun] ?? {};
  const label = `Read ${value} as`;
  const choose = (id: string): void => onChange(id ? { id, label: id } : null);

  function add(operation: Operation): void {
    setIsAdding(true);
    void write(operation, { code: value, name: value })
      .then(() => choose(value), notifyOfProblem)
      .finally(() => setIsAdding(false));
  }

  if (choices) {
    const options = [{ value: '', label: 'Choose' }, ...choices.map((word) => ({ value: word, label: inWords(word) }))];
    return <Select label={label} value={meant?.id ?? ''} options={options} onChange={choose} />;
  }
  if (!source || !may(source.list.access as Permission)) {
    return (
      <Input
        size="sm"
        aria-label={label}
        placeholder="Its code here"
        value={meant?.id ?? ''}
        onChange={({ target }) => choose(target.value)}
      />
    );
  }
  return (
    <>
      <Picker source={source} label={label} placeholder={`Find the ${noun}`} value={meant} onChange={onChange} />
      {create && may(create.access as Permission) && (
        <Button
          size="sm"
          variant="outline"
          aria-label={`Add ${value} as a new ${noun}`}
          loading={isAdding}
          disabled={meant !== null}
          onClick={() => add(create)}
        >
          Add as new
        </Button>
      )}
    </>
  );
}

interface UnknownValuesProps {
  kind: ImportKind;
  unknownValues: UnknownValue[];
  onMatched: (values: ValueMatches) => void;
}

/** Asks what the codes and words of another system stand for here. */
export function UnknownValues({ kind, unknownValues, onMatched }: UnknownValuesProps): ReactElement {
  const [meanings, setMeanings] = useState<Partial<Record<number, Choice | null>>>({});
  // One that was added under its own code needs no match.
  const matches = unknownValues.flatMap(({ field, value }, at): ValueMatches => {
    const meant = meanings[at]?.id;
    return meant && meant !== value ? [[field, value, meant]] : [];
  });
  return (
    <Panel title="What do these stand for?">
      <Stack gap="3">
        {unknownValues.map((unknown, at) => (
          <Flex key={at} gap="2" align="center" wrap="wrap">
            <Box flex="1 1 10rem" overflowWrap="anywhere">
              <Text fontWeight="medium">{unknown.value}</Text>
              <Text color="fg.muted" fontSize="xs">
                {kind.columns.find(({ field }) => field === unknown.field)?.header}, in{' '}
                {unknown.rows === 1 ? '1 row' : `${unknown.rows} rows`}
              </Text>
            </Box>
            <Flex flex="2 1 16rem" gap="2">
              <Meaning
                unknown={unknown}
                meant={meanings[at] ?? null}
                onChange={(meant) => setMeanings((others) => ({ ...others, [at]: meant }))}
              />
            </Flex>
          </Flex>
        ))}
        <Button alignSelf="end" disabled={!Object.values(meanings).some(Boolean)} onClick={() => onMatched(matches)}>
          Check again
        </Button>
      </Stack>
    </Panel>
  );
}
