import { root } from './prepared.mjs';

/** The faces that PDFs need beside Roboto. Their packages hold nine weights each, so only these files are shipped. */
const fonts = [
  'arabic/400Regular/NotoSansArabic_400Regular',
  'arabic/700Bold/NotoSansArabic_700Bold',
  'hebrew/400Regular/NotoSansHebrew_400Regular',
  'hebrew/700Bold/NotoSansHebrew_700Bold',
  'devanagari/400Regular/NotoSansDevanagari_400Regular',
  'devanagari/700Bold/NotoSansDevanagari_700Bold',
  'thai/400Regular/NotoSansThai_400Regular',
  'thai/700Bold/NotoSansThai_700Bold',
  'sc/400Regular/NotoSansSC_400Regular',
  'jp/400Regular/NotoSansJP_400Regular',
  'kr/400Regular/NotoSansKR_400Regular',
].map((face) => `./node_modules/@expo-google-fonts/noto-sans-${face}.ttf`);

/** The gateway, the services and the libs become one file, and one more for each thread. Packages stay in node_modules. */
export const serverBundle = {
  absWorkingDir: root,
  entryPoints: [
    'scripts/cli/fairlead.ts',
    'scripts/cli/threads/thread.ts',
    'scripts/cli/threads/heavy.ts',
    'scripts/workspace/install-test-programs.ts',
    ...fonts,
  ],
  loader: { '.ttf': 'copy' },
  entryNames: '[name]',
  outdir: 'dist/server',
  tsconfig: 'tsconfig.base.json',
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20.19',
  sourcemap: true,
  sourcesContent: false,
  banner: { js: '#!/usr/bin/env node' },
  logLevel: 'warning',
};
