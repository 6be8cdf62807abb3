import { existsSync } from 'node:fs';
import { aptInstall, cannotInstall, findProgram, installWith } from './programs';

const DEBIANS_JAR = '/usr/share/java/Saxon-HE.jar';

/** For tests: the XSLT 2 processor that the official EN 16931 rules need. Resolves to its jar, which Java runs. */
export async function ensureSaxon(): Promise<string> {
  const jar = process.env.SAXON_JAR ?? DEBIANS_JAR;
  const hasJava = findProgram('java') !== undefined;
  if (existsSync(jar) && hasJava) return jar;
  if (jar !== DEBIANS_JAR || !findProgram('apt-get')) {
    throw cannotInstall('Java and Saxon-HE', 'export SAXON_JAR=<the path of Saxon-HE.jar, with java on the PATH>');
  }
  const packages = hasJava ? 'libsaxonhe-java' : 'libsaxonhe-java default-jre-headless';
  await installWith('Saxon-HE', aptInstall(`--no-install-recommends ${packages}`));
  return jar;
}
