// The journeys share one product and one signed-in page, which their set-up starts.
import '../journeys/checklists';
import '../journeys/equipment-stops';
import '../journeys/findings';
import '../journeys/marine-stops';
import '../journeys/safety-reports';
