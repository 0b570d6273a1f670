// Keeps the player's progress for a frame that has no storage, and follows when they are playing.
const game = document.querySelector("iframe")?.contentWindow;
const notice = document.querySelector("[role=status]");

addEventListener("message", ({ source, data }) => {
  if (source !== game || data?.protocol !== "bayou-club") return;
  if (data.type === "ready") {
    game?.postMessage({ protocol: "bayou-club", version: 1, type: "load-progress", progress: localStorage.getItem("cards") }, "*");
  } else if (data.type === "save-progress") {
    localStorage.setItem("cards", data.progress);
  } else if (notice && data.type.startsWith("play-")) {
    notice.textContent = data.type === "play-started" ? "Partie en cours" : "Entre deux mains";
  }
});
