/** The entry script of a page that has no behaviour of its own. */

import { setUpPage } from "../lib/page.js";

setUpPage();
