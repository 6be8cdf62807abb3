import { Button, type ButtonProps } from '@chakra-ui/react';
import {
  importHistory,
  type ImportKind,
  type ImportResult,
  type Permission,
  type ServiceName,
  serviceOf,
  SheetFormat,
} from '@fairlead/contracts';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { download, saveFrom } from '../api/download';
import { useMay } from '../api/profile';

const FORMAT_NAMES = { csv: 'CSV', xlsx: 'Excel' };

export function ownerOf({ upload }: ImportKind): ServiceName {
  return serviceOf(upload) as ServiceName;
}

/** `brief` is for a list of kinds, whose heading says that these are templates. */
export function TemplateButtons({ kind, brief }: { kind: ImportKind; brief?: boolean }): ReactElement[] {
  return SheetFormat.options.map((format) => (
    <Button
      key={format}
      variant="ghost"
      size={brief ? 'xs' : undefined}
      aria-label={brief ? `${FORMAT_NAMES[format]} template for ${kind.title.toLowerCase()}` : undefined}
      onClick={() => void download(kind.template, { format }, `${kind.name}-template.${format}`)}
    >
      <Download /> {FORMAT_NAMES[format]} {!brief && 'template'}
    </Button>
  ));
}

/** For a kind whose list has other rows than its import. The others are exported from their lists. */
export function StoredRowsButton({ kind: { name, export: stored } }: { kind: ImportKind }): ReactElement | null {
  const may = useMay();
  if (!stored || !may(stored.access as Permission)) return null;
  return (
    <Button variant="ghost" onClick={() => void download(stored, { format: 'xlsx' }, `${name}.xlsx`)}>
      <Download /> Export to edit
    </Button>
  );
}

export function ErrorsButton({
  kind,
  runId,
  ...look
}: ButtonProps & { kind: ImportKind; runId: string }): ReactElement {
  const { errors } = importHistory(ownerOf(kind));
  return (
    <Button variant="outline" {...look} onClick={() => void download(errors, { id: runId }, `${kind.name}-errors.csv`)}>
      <Download /> Download errors
    </Button>
  );
}

export function RowsToMendButton({
  kind,
  runId,
  ...look
}: ButtonProps & { kind: ImportKind; runId: string }): ReactElement {
  const { rowsToMend } = importHistory(ownerOf(kind));
  return (
    <Button
      variant="outline"
      {...look}
      onClick={() => void download(rowsToMend, { id: runId }, `${kind.name}-to-mend.xlsx`)}
    >
      <Download /> Download rows to mend
    </Button>
  );
}

/** The server keeps no tokens, so the browser writes this file. A cell that starts like a formula gets an apostrophe. */
export function TokensButton({ tokens }: Required<Pick<ImportResult, 'tokens'>>): ReactElement {
  function save(): void {
    const rows = tokens.map(({ code, token }) => `"${code.replace(/^[=+@-]/, "'$&").replaceAll('"', '""')}",${token}`);
    const href = URL.createObjectURL(new Blob([['\ufeffCode,Token', ...rows, ''].join('\r\n')], { type: 'text/csv' }));
    saveFrom(href, 'device-tokens.csv');
    URL.revokeObjectURL(href);
  }
  return (
    <Button variant="outline" onClick={save}>
      <Download /> Download tokens
    </Button>
  );
}
