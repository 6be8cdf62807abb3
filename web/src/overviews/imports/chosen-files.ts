import { type ListedFile, MAX_DOCUMENT_BYTES, MAX_FILES_ATTACHED } from '@fairlead/contracts';
import { unzipSync } from 'fflate';

const MAX_ZIP_BYTES = 1000 * 2 ** 20;
/** What macOS and Windows leave in folders. */
const LITTER = /(^|\/)(\.|__MACOSX\/|Thumbs\.db$|desktop\.ini$)|\/$/i;

export interface ChosenFile {
  path: string;
  size: number;
  /** A file in a zip is unpacked only when it is sent. */
  open: () => File;
}

/** A file with the record that a list names for it. One that the list names and the folder lacks has no `chosen`. */
export interface Pairing {
  path: string;
  chosen?: ChosenFile;
  record?: string;
  /** Why it can't be attached, whatever its record. */
  fault?: string;
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

async function filesInZip(zip: File): Promise<ChosenFile[]> {
  if (zip.size > MAX_ZIP_BYTES) throw new Error(`${zip.name} is over 1,000 MB. Unpack it, and choose the folder.`);
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const files: ChosenFile[] = [];
  const unpack = (wanted: string): Uint8Array<ArrayBuffer> =>
    unzipSync(bytes, { filter: ({ name }) => name === wanted })[wanted] as Uint8Array<ArrayBuffer>;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize: size }) {
        const path = name.replaceAll('\\', '/');
        files.push({ path, size, open: () => new File([unpack(name)], nameOf(path)) });
        return false;
      },
    });
  } catch {
    throw new Error(`${zip.name} can't be read as a zip. Unpack it, and choose the folder.`);
  }
  return files;
}

/** A zip is unpacked if it is all that was chosen. */
export async function filesIn(chosen: File[]): Promise<ChosenFile[]> {
  const [first] = chosen;
  const all =
    chosen.length === 1 && first && /\.zip$/i.test(first.name)
      ? await filesInZip(first)
      : chosen.map((file) => ({ path: file.webkitRelativePath || file.name, size: file.size, open: () => file }));
  const files = all.filter(({ path }) => !LITTER.test(path)).sort((a, b) => a.path.localeCompare(b.path));
  if (files.length === 0) throw new Error('There are no files in that.');
  if (files.length > MAX_FILES_ATTACHED) throw new Error(`Attach at most ${MAX_FILES_ATTACHED} files at a time.`);
  return files;
}

function pairing(chosen: ChosenFile, record?: string): Pairing {
  const fault = chosen.size === 0 ? 'It is empty' : chosen.size > MAX_DOCUMENT_BYTES ? 'It is over 100 MB' : undefined;
  return { path: chosen.path, chosen, record, fault };
}

/** A list may give a file's bare name, or a path that begins further up than the folder that was chosen. */
export function paired(files: ChosenFile[], list?: ListedFile[]): Pairing[] {
  if (!list) return files.map((file) => pairing(file));
  const plain = (path: string): string => `/${path.replaceAll('\\', '/').normalize().toLowerCase()}`;
  const paths = files.map((file) => ({ file, path: plain(file.path) }));

  const listed = list.map(({ file, record }): Pairing => {
    const wanted = plain(file);
    const [found, rival] = paths.filter(({ path }) => path.endsWith(wanted) || wanted.endsWith(path));
    if (found && !rival) return pairing(found.file, record);
    return {
      path: file,
      fault: rival ? 'Several files have this name. List its folder too' : 'It is not among the files',
    };
  });
  const named = new Set(listed.map(({ chosen }) => chosen));
  const unlisted = files
    .filter((file) => !named.has(file))
    .map(({ path }) => ({ path, fault: 'The list does not name it' }));
  return [...listed, ...unlisted];
}
