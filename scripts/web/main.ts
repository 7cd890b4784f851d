// Mounts each widget on every page, including pages reached without a reload.
import { mountCells } from "./cell";
import { mountDrills } from "./drill";
import { mountFigures } from "./figure";
import { mountGlossary } from "./glossary";
import { mountLab } from "./lab";
import { mountLook } from "./look";
import { startNavigation } from "./navigation";
import { onPage } from "./page";
import { mountProgress } from "./progress";
import { mountPython } from "./python/client";
import { mountQuizzes } from "./quiz";
import { startSearch } from "./search";

startNavigation();
startSearch();
onPage(mountLook);
onPage(mountGlossary);
onPage(mountPython);
onPage(mountCells);
onPage(mountDrills);
onPage(mountQuizzes);
onPage(mountFigures);
onPage(mountProgress);
onPage(mountLab);
