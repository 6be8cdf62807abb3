import { DecimalField, TextField } from './fields';
import type { LineColumn } from './line-grid';

export function decimalColumn(field: string, header: string, width: string, placeholder?: string): LineColumn {
  return {
    header,
    width,
    align: 'end',
    cell: (line) => <DecimalField name={`${line}.${field}`} label={header} placeholder={placeholder} />,
  };
}

export function typedColumn(field: string, header: string, width = 'minmax(0, 1fr)'): LineColumn {
  return { header, width, cell: (line) => <TextField name={`${line}.${field}`} label={header} /> };
}
