// The server puts this in every page: a reader who presses Run as soon as it works.
let pressed = false;
const observer = new MutationObserver(() => {
  const cell = document.querySelector("[data-cell][data-ready]");
  if (cell && !pressed) {
    pressed = true;
    cell.querySelector("[data-action=run]").click();
  }
  if (!["done", "error"].includes(cell?.dataset.state)) return;
  observer.disconnect();
  requestAnimationFrame(() => {
    const report = {
      seconds: performance.now() / 1000,
      output: cell.querySelector("[data-output]").innerHTML,
      start: document.documentElement.dataset.pythonStart,
    };
    // A reader looks at the result for a moment before leaving.
    fetch("/report", { method: "POST", body: JSON.stringify(report) }).then(() =>
      setTimeout(() => location.replace("/wait"), 1500),
    );
  });
});
observer.observe(document, { subtree: true, childList: true, attributes: true });
