import { ensureBuild } from './prepared.mjs';

ensureBuild();
