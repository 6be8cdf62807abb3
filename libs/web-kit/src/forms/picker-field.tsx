import { Button, Wrap } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { type FieldProps, InLineGrid, Labelled } from './fields';
import type { Choice } from './form-values';
import { Picker, type PickerSource } from './picker';

/** What the form that adds a missing record is given. It closes with the new record, or with none. */
export interface Adding {
  text: string;
  onClose: (added?: Choice) => void;
}

interface PickerFieldProps extends FieldProps {
  source: PickerSource;
  first?: readonly Choice[];
  placeholder?: string;
  renderAdd?: (adding: Adding) => ReactNode;
}

export function PickerField({ source, first, placeholder, renderAdd, ...field }: PickerFieldProps): ReactElement {
  const [text, setText] = useState<string>();
  return (
    <Labelled<Choice | null> {...field}>
      {({ value, onChange, ref }) => (
        <>
          <Picker
            source={source}
            first={first}
            value={value}
            onChange={onChange}
            onAdd={renderAdd && setText}
            placeholder={placeholder}
            inputRef={ref}
          />
          {text !== undefined && (
            <InLineGrid value={false}>
              {renderAdd?.({
                text,
                onClose: (added) => {
                  setText(undefined);
                  if (added) onChange(added);
                },
              })}
            </InLineGrid>
          )}
        </>
      )}
    </Labelled>
  );
}

/** Any number of records. */
export function MultiPickerField({ source, ...field }: FieldProps & { source: PickerSource }): ReactElement {
  return (
    <Labelled<Choice[]> {...field}>
      {({ value: chosen, onChange, ref }) => {
        const without = ({ id }: Choice): Choice[] => chosen.filter((choice) => choice.id !== id);
        return (
          <>
            <Picker
              source={source}
              value={null}
              onChange={(added) => added && onChange([...without(added), added])}
              inputRef={ref}
            />
            <Wrap gap="1">
              {chosen.map((choice) => (
                <Button
                  key={choice.id}
                  size="2xs"
                  variant="subtle"
                  aria-label={`Remove ${choice.label}`}
                  onClick={() => onChange(without(choice))}
                >
                  {choice.label} <X />
                </Button>
              ))}
            </Wrap>
          </>
        );
      }}
    </Labelled>
  );
}
