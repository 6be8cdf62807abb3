import './safety/findings';
import './safety/reports';
import './safety/drills';
import './safety/forms';
import './safety/audits-and-risks';
import './safety/manual';
import './safety/imports';
import './safety/reach';
// It takes the database back to an earlier release, so it comes last.
import './safety/upgrade';
