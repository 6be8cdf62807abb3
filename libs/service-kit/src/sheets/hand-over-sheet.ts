import { type Sheet, sheetContentTypes, type SheetFormat, type StoredFile } from '@fairlead/contracts';
import type { FileStore } from '../files/file-store';
import { type Pages, writeSheet } from './write-sheet';

/** Writes a sheet where the gateway can send it from, under the sheet's name. */
export async function handOverSheet(
  files: FileStore,
  sheet: Sheet,
  format: SheetFormat,
  pages: Pages,
): Promise<StoredFile> {
  return {
    key: await files.put('temporary', writeSheet(sheet, format, pages)),
    name: `${sheet.name}.${format}`,
    contentType: sheetContentTypes[format],
    temporary: true,
  };
}
