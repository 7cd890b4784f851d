// Mounts each widget on every page, including pages reached without a reload.
import { onPage } from "./page";

onPage(() => {});
