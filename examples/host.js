// Lists what the game reports, and passes the buttons on to it.
const game = document.querySelector("iframe")?.contentWindow;

addEventListener("message", ({ source, data }) => {
  if (source !== game || data?.protocol !== "bayou-club") return;
  const line = document.createElement("li");
  line.textContent = JSON.stringify(data);
  document.querySelector("ol")?.append(line);
});

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => game?.postMessage({ protocol: "bayou-club", version: 1, type: button.value }, "*"));
}
