// The journeys share one product and one signed-in page, which their set-up starts.
import '../journeys/masters';
import '../journeys/purchasing';
import '../journeys/requisitions';
import '../journeys/approvals';
import '../journeys/inventory';
import '../journeys/scrap';
import '../journeys/quotes';
import '../journeys/spares';
import '../journeys/projects';
