// Stock Pyodide in a worker, used as its documentation suggests.
import { loadPyodide } from "./pyodide.mjs";

const PLOT = `
import io
svg = io.StringIO()
plt.savefig(svg, format="svg")
svg.getvalue()
`;

async function run(code) {
  let html = "";
  const [pyodide, cars] = await Promise.all([
    loadPyodide({ env: { MPLBACKEND: "svg" }, stdout: (line) => (html += line) }),
    fetch("cars.csv").then((response) => response.text()),
  ]);
  pyodide.FS.mkdir("data");
  pyodide.FS.writeFile("data/cars.csv", cars);
  await pyodide.loadPackagesFromImports(code, { messageCallback() {} });
  pyodide.runPython(code);
  return code.includes("plt.") ? pyodide.runPython(PLOT) : html;
}

addEventListener("message", async ({ data }) => postMessage(await run(data).catch(String)));
